-- README.md is rendered from nbs/index.ipynb but stands one folder up, so its relative links need a prefix.
local function from_root(path)
  return (path:match("^%a+:") or path:match("^#")) and path or "nbs/" .. path:gsub("^%./", "")
end

function Link(link)
  link.target = from_root(link.target)
  return link
end

function Image(image)
  image.src = from_root(image.src)
  return image
end
