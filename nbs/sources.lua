-- nbdev prints a heading, a signature and a docstring for each exported name. Where the page also shows
-- that name's source, they would say it twice, so only the anchor is kept for links to land on.
local function sources_shown(page)
  local shown = {}
  page:walk({
    CodeBlock = function(code)
      if code.attributes["code-summary"] == "Exported source" then
        for _, keyword in ipairs({ "def", "class" }) do
          for name in ("\n" .. code.text):gmatch("\n" .. keyword .. " ([%w_]+)") do
            shown[name] = true
          end
        end
      end
    end,
  })
  return shown
end

local function is_docstring(block)
  return block and block.t == "Para" and #block.content == 1 and block.content[1].t == "Emph"
end

function Pandoc(page)
  local shown = sources_shown(page)
  return page:walk({
    Blocks = function(blocks)
      local kept, i = pandoc.Blocks({}), 1
      while blocks[i] do
        local heading = blocks[i + 2] -- After a rule and the link to the source
        if blocks[i].t == "HorizontalRule" and heading and heading.t == "Header"
            and shown[pandoc.utils.stringify(heading)] then
          kept:insert(pandoc.Div({}, { id = heading.identifier }))
          i = i + (is_docstring(blocks[i + 4]) and 5 or 4)
        else
          kept:insert(blocks[i])
          i = i + 1
        end
      end
      return kept
    end,
  })
end
