cmake_minimum_required(VERSION 3.22)
project(my_move CXX)

find_package(banrye 1.0 REQUIRED)
banrye_add_tests(my_move my_move.cpp)
