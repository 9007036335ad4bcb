# Two programs that print the same of any baked file. cmake/cross.sh runs them on other platforms.
cmake_minimum_required(VERSION 3.22)
project(survey C CXX)
find_package(atlasbin REQUIRED)
link_libraries(atlasbin::runtime)
add_executable(survey survey.cpp)
add_executable(survey_in_c survey.c)
