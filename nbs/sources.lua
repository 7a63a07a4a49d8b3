-- nbdev prints a heading, a signature and a docstring for each exported name. Where the page also shows
-- that name's source, they would say it twice, so only the anchor is kept for links to land on.
function Pandoc(page)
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
  return page:walk({
    Blocks = function(blocks)
      local kept, i = pandoc.Blocks({}), 1
      while blocks[i] do
        local heading = blocks[i + 1]
        if blocks[i].t == "HorizontalRule" and heading and heading.t == "Header"
            and shown[pandoc.utils.stringify(heading)] then
          kept:insert(pandoc.Div({}, { id = heading.identifier }))
          i = i + 4 -- The rule, the heading, the signature and the docstring
        else
          kept:insert(blocks[i])
          i = i + 1
        end
      end
      return kept
    end,
  })
end
