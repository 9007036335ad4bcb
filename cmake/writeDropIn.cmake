# The script that writes the drop-in runtime, all but include/, into OUTPUT. It takes the runtime's
# SOURCES, the FOLDERS that their private headers lie in, VERSION, the include folders FLATBUFFERS and
# XXHASH, and the file APACHE_LICENSE.
cmake_minimum_required(VERSION 3.22)
set(include_line "#[ ]*include \"([^\"]+)\"")

# The names in the quoted #include lines of `text`.
function(included_by result text)
  string(REGEX MATCHALL "${include_line}" names "${text}")
  list(TRANSFORM names REPLACE "${include_line}" "\\1")
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

# Copies a header and the FlatBuffers headers that it includes. They reach each other by relative
# paths, so that they neither shadow a game's own copies nor give way to them.
function(vendor folder name)
  if(EXISTS "${OUTPUT}/third_party/${name}")
    return()
  endif()
  file(READ "${folder}/${name}" text)
  included_by(names "${text}")
  list(FILTER names INCLUDE REGEX "^flatbuffers/")
  string(REPLACE "include \"flatbuffers/" "include \"" text "${text}")
  file(WRITE "${OUTPUT}/third_party/${name}"
       "// Changed for atlasbin: this preamble is new, and includes are relative.\n"
       "#ifdef __GNUC__\n#pragma GCC system_header\n#endif\n${text}")
  foreach(next IN LISTS names)
    vendor("${folder}" "${next}")
  endforeach()
endfunction()

# Appends a file to atlasbin.cpp, after those of its private headers that are not there yet.
function(append path)
  file(READ "${path}" text)
  included_by(names "${text}")
  list(FILTER names EXCLUDE REGEX "^(atlasbin|flatbuffers)/")
  foreach(name IN LISTS names)
    string(REPLACE "#include \"${name}\"\n" "" text "${text}")
    get_property(appended GLOBAL PROPERTY "appended ${name}")
    if(NOT appended)
      set_property(GLOBAL PROPERTY "appended ${name}" ON)
      unset(header)
      find_file(header "${name}" PATHS ${FOLDERS} NO_DEFAULT_PATH NO_CACHE REQUIRED)
      append("${header}")
    endif()
  endforeach()
  string(REPLACE "#pragma once\n" "" text "${text}")
  string(REPLACE "#include <xxhash.h>" "#include \"third_party/xxhash.h\"" text "${text}")
  string(REPLACE "#include \"flatbuffers/" "#include \"third_party/flatbuffers/" text "${text}")
  cmake_path(GET path FILENAME name)
  file(APPEND "${OUTPUT}/atlasbin.cpp" "\n// ---- ${name} ----\n${text}")
endfunction()

# Appends each source. One that is for a single system brings its twin, and the preprocessor chooses.
function(append_sources)
  foreach(source IN LISTS ARGN)
    if(source MATCHES "^(.*)_(posix|windows)\\.cpp$")
      set(stem "${CMAKE_MATCH_1}")
      file(APPEND "${OUTPUT}/atlasbin.cpp" "\n#ifdef _WIN32\n")
      append("${stem}_windows.cpp")
      file(APPEND "${OUTPUT}/atlasbin.cpp" "#else\n")
      append("${stem}_posix.cpp")
      file(APPEND "${OUTPUT}/atlasbin.cpp" "#endif\n")
    else()
      append("${source}")
    endif()
  endforeach()
endfunction()

# The comment that a header opens with.
function(notice_of result header)
  file(READ "${header}" text LIMIT 4096)
  string(FIND "${text}" "*/" end)
  string(SUBSTRING "${text}" 0 ${end} text)
  string(REGEX REPLACE "(^/|\n )\\* ?" "\n" text "${text}")
  string(STRIP "${text}" text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE "${OUTPUT}")
vendor("${FLATBUFFERS}" flatbuffers/flatbuffers.h)
vendor("${XXHASH}" xxhash.h)

file(WRITE "${OUTPUT}/atlasbin.cpp"
     "// The whole runtime of atlasbin ${VERSION}, generated from its sources. NOTICES.txt credits others' code.\n"
     "//   c++ -std=c++20 -O3 -I include atlasbin.cpp game.cpp -lzstd\n\n"
     "// A game may link another release of FlatBuffers, whose inline functions must not replace these.\n"
     "#define flatbuffers atlasbin_flatbuffers\n")
# The C API comes last, since its using-directives must not reach the system's headers.
set(c_sources ${SOURCES})
list(FILTER c_sources INCLUDE REGEX "^src/c/")
list(REMOVE_ITEM SOURCES ${c_sources})
append_sources(${SOURCES} ${c_sources})

notice_of(xxhash "${XXHASH}/xxhash.h")
notice_of(flatbuffers "${FLATBUFFERS}/flatbuffers/flatbuffers.h")
file(WRITE "${OUTPUT}/NOTICES.txt"
     "The atlasbin runtime contains code from xxHash and FlatBuffers.\n\n"
     "==== xxHash ====\n\n${xxhash}\n\n==== FlatBuffers ====\n\n${flatbuffers}\n")
if(APACHE_LICENSE)
  file(READ "${APACHE_LICENSE}" license)
  file(APPEND "${OUTPUT}/NOTICES.txt" "${license}")
else()
  message(WARNING "NOTICES.txt lacks the text of the Apache License 2.0; set ATLASBIN_APACHE_LICENSE to a copy.")
endif()
