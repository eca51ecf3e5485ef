cmake_minimum_required(VERSION 3.22)
project(banrye VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Finds the smallest input on which a solution and its reference differ")

include(CMakeDependentOption)
include(GNUInstallDirs)

# A project that embeds banrye gets the libraries. Core and the reference need only Highway's headers.
option(BANRYE_HARNESS "Build the command and the fuzz targets (needs clang)" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(BANRYE_TESTS "Build tests, properties and benchmarks" ON BANRYE_HARNESS OFF)
option(BANRYE_WERROR "Treat warnings as errors" OFF)
option(BANRYE_COVERAGE "Record source coverage" OFF)
option(BANRYE_SANITIZE "Build the harness itself with ASan and UBSan" OFF)
option(BANRYE_UNITY "Compile each folder of the harness as one file, which is far quicker" ON)
set(BANRYE_FUZZING_ENGINE "" CACHE STRING
    "An outside engine's link flags. Builds the targets alone, with the given CXXFLAGS as they are")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT BANRYE_FUZZING_ENGINE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(BANRYE_HARNESS AND NOT BANRYE_FUZZING_ENGINE AND NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  message(WARNING "libFuzzer needs clang, so only core and reference are built. "
                  "For everything, use: cmake --preset default")
  set(BANRYE_HARNESS OFF)
  set(BANRYE_TESTS OFF)
endif()

include(cmake/targets.cmake)
include(cmake/banrye-add-target.cmake)

# Several folders use these.
if(BANRYE_HARNESS AND NOT BANRYE_FUZZING_ENGINE)
  find_package(nlohmann_json 3.10 REQUIRED)
  if(BANRYE_TESTS)
    find_package(GTest REQUIRED)
  endif()
endif()

add_subdirectory(core)
add_subdirectory(reference)
if(BANRYE_HARNESS)
  add_subdirectory(fuzz)
elseif(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(fuzz EXCLUDE_FROM_ALL)
endif()
if(BANRYE_HARNESS AND NOT BANRYE_FUZZING_ENGINE)
  add_subdirectory(cli)
  if(BANRYE_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(properties)
  endif()
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT BANRYE_FUZZING_ENGINE)
  add_executable(banrye_replay tests/replay.cpp)
  banrye_configure(banrye_replay)
  target_link_libraries(banrye_replay PRIVATE banrye::reference)
  include(cmake/install.cmake)
endif()
