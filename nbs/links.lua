-- README.md is rendered from nbs/index.ipynb but stands one folder up, so its relative links need a prefix.
local function from_root(path)
  if FORMAT:match("html") or path:match("^%a+:") or path:match("^#") then
    return path
  end
  return "nbs/" .. path:gsub("^%./", "")
end

function Link(link)
  if link.target:match("^/?blob/") then
    return {} -- nbdev's "source" links lead nowhere until settings.ini has a git_url
  end
  link.target = from_root(link.target)
  return link
end

function Image(image)
  image.src = from_root(image.src)
  return image
end
