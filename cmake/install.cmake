# Install rules and packages. Every installed path is relative, so the prefix can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/atlasbin")

install(TARGETS atlasbin_runtime EXPORT atlasbinTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY runtime/include/ TYPE INCLUDE)
install(FILES schema/atlasbin.fbs DESTINATION "${CMAKE_INSTALL_DATADIR}/atlasbin")
install(FILES runtime/csharp/Atlasbin.cs DESTINATION "${CMAKE_INSTALL_DATADIR}/atlasbin/csharp")
install(DIRECTORY runtime/example/renderer DESTINATION "${CMAKE_INSTALL_DATADIR}/atlasbin")
install(DIRECTORY runtime/tutorial/art DESTINATION "${CMAKE_INSTALL_DATADIR}/atlasbin/tutorial")
include(cmake/dropIn.cmake)
if(ATLASBIN_BUILD_BAKER)
  install(TARGETS atlasbin_baker EXPORT atlasbinTargets)
endif()

install(EXPORT atlasbinTargets NAMESPACE atlasbin:: DESTINATION "${package_folder}")
write_basic_package_version_file(atlasbinConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
  "${PROJECT_BINARY_DIR}/atlasbinConfigVersion.cmake"
  cmake/atlasbinBake.cmake
  cmake/atlasbinConfig.cmake
  cmake/atlasbinDiffTest.cmake
  cmake/atlasbinLibraries.cmake
  cmake/atlasbinRunDiff.cmake
  DESTINATION "${package_folder}")

file(RELATIVE_PATH include_from_pkgconfig "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
set(thread_flag "")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(thread_flag " -pthread")
endif()
configure_file(cmake/atlasbin.pc.in atlasbin.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/atlasbin.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  if(ATLASBIN_PORTABLE)
    include(cmake/portable.cmake)
  endif()
  set(CPACK_PACKAGE_CONTACT "The atlasbin project")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libzstd-dev)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
