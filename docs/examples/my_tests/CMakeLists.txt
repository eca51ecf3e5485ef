cmake_minimum_required(VERSION 3.22)
project(my_tests CXX)
set(CMAKE_CXX_STANDARD 20)
find_package(banrye 1.0 REQUIRED)

add_library(my_library my_library.cpp)
banrye_instrument(my_library)          # sanitizers and coverage for the code under test
banrye_add_tests(my_tests tests.cpp)   # a GoogleTest program; each test is a CTest test
target_link_libraries(my_tests PRIVATE my_library)
