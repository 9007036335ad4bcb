# The installed package: atlasbin::runtime, atlasbin::baker if it was built, and the functions.
include("${CMAKE_CURRENT_LIST_DIR}/atlasbinLibraries.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/atlasbinTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/atlasbinBake.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/atlasbinDiffTest.cmake")
