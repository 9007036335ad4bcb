# The archive that portable.sh makes. Its baker has these Debian packages' code inside, so their notices go with it.
set(linked_packages libboost1.74-dev libdeflate-dev libflatbuffers-dev libfmt-dev libfreetype-dev libgif-dev
    libharfbuzz-dev libjpeg62-turbo-dev liblodepng-dev libstb-dev libutf8proc-dev libwebp-dev libxxhash-dev libzstd-dev
    nlohmann-json3-dev)
if(TARGET atlasbin::astcenc)
  list(APPEND linked_packages libastcenc-dev)
  # That notice only points to the licence's text.
  install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION "${CMAKE_INSTALL_DOCDIR}/baker-notices")
endif()
if(WIN32)
  set(CPACK_GENERATOR ZIP)
  list(APPEND linked_packages gcc-mingw-w64-base mingw-w64-common)
else()
  set(CPACK_GENERATOR TGZ)
  list(APPEND linked_packages libc6-dev libstdc++6)
endif()
foreach(package IN LISTS linked_packages)
  file(REAL_PATH /usr/share/doc/${package}/copyright notice)
  install(FILES "${notice}" RENAME ${package}.txt DESTINATION "${CMAKE_INSTALL_DOCDIR}/baker-notices")
endforeach()
