cmake_minimum_required(VERSION 3.22)
project(app CXX)

find_package(banrye 1.0 REQUIRED)
add_executable(app main.cpp)
target_link_libraries(app banrye::core banrye::reference)
