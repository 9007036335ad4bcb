# Puts each HTML report into the program as one string: page.html around its own parts.
set(page_folder "${CMAKE_CURRENT_LIST_DIR}")

function(_atlasbin_read_parts variable)
  set(text "")
  foreach(file IN LISTS ARGN)
    file(READ "${page_folder}/${file}" part)
    string(APPEND text "${part}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page_folder}/${file}")
  endforeach()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# The modules become one, in the order given. So each import takes one line, and no two modules
# declare the same name.
function(_atlasbin_embed_page name)
  _atlasbin_read_parts(frame page.html)
  _atlasbin_read_parts(body ${name}.html)
  _atlasbin_read_parts(style page.css ${name}.css)
  _atlasbin_read_parts(script page.js stage.js player.js ${ARGN} ${name}.js)
  string(REGEX REPLACE "\nimport [^\n]*" "" script "${script}")
  string(CONFIGURE "${frame}" text @ONLY)
  # MSVC takes a long string only in pieces of under 16 KB.
  string(REPLACE "\n\n" "\n)page\" R\"page(\n" text "${text}")
  set(${name}_page "${text}" PARENT_SCOPE)
endfunction()

_atlasbin_embed_page(diff diff_data.js diff_figures.js diff_cards.js diff_filter.js diff_overview.js diff_groups.js
  diff_place.js)
_atlasbin_embed_page(viewer viewer_data.js viewer_search.js viewer_list.js viewer_overlay.js viewer_sheet.js
  viewer_facts.js viewer_faces.js viewer_player.js viewer_details.js)
configure_file("${page_folder}/page_text.hpp.in" page_text.hpp @ONLY)
