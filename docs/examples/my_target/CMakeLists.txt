cmake_minimum_required(VERSION 3.22)
project(my_target CXX)

find_package(banrye 1.0 REQUIRED)
banrye_add_target(my_target my_target.cpp)
