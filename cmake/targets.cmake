# The settings that every target of this project shares.

# Relative to the prefix. The command finds both from its own place, so an install can be moved.
set(BANRYE_HELPER_FOLDER libexec/banrye)
set(BANRYE_DATA_FOLDER share/banrye)
string(REGEX MATCH "^[0-9]+" BANRYE_LLVM_MAJOR ${CMAKE_CXX_COMPILER_VERSION})

function(banrye_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                         -Wno-missing-field-initializers
                         $<$<BOOL:${BANRYE_WERROR}>:-Werror>)
  if(BANRYE_COVERAGE)
    banrye_record_coverage(${target})
  endif()
  # Reports name files as the repository does, wherever it was built. The coverage tools, ours and
  # an outside engine's, need the true paths.
  if(NOT BANRYE_COVERAGE AND NOT BANRYE_FUZZING_ENGINE)
    target_compile_options(${target} PRIVATE -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
  endif()
endfunction()

function(banrye_record_coverage target)
  target_compile_options(${target} PRIVATE -fprofile-instr-generate -fcoverage-mapping)
  target_compile_definitions(${target} PRIVATE BANRYE_SMALL_CODE)
  target_link_options(${target} PUBLIC $<BUILD_INTERFACE:-fprofile-instr-generate>)
endfunction()

# An outside engine's flags, and those of a Debug build, are taken as they are.
function(banrye_optimise target)
  if(NOT BANRYE_FUZZING_ENGINE)
    target_compile_options(${target} PRIVATE "$<$<NOT:$<CONFIG:Debug>>:${ARGN}>")
  endif()
endfunction()

# Adds sources that are compiled as one. Alone, each would spend most of its time on the standard
# headers and on the same templates. Their private names must therefore differ.
function(banrye_bundle target name)
  target_sources(${target} PRIVATE ${ARGN})
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]")
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${name})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${BANRYE_BUNDLES} UNITY_BUILD_MODE GROUP)
endfunction()

# For a program of the tarball, which cannot count on a new libstdc++ or glibc. Loading libstdc++
# also takes longer than solving a contest case.
function(banrye_link_portably target)
  target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/fuzz/support/old_glibc.cpp)
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--wrap=arc4random)
endfunction()

# A program that the command starts.
function(banrye_helper target)
  banrye_configure(${target})
  set_target_properties(${target} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${BANRYE_HELPER_FOLDER})
endfunction()

# banrye_public_library(NAME SOURCE...): banrye::NAME, with its headers in include/.
function(banrye_public_library name)
  add_library(banrye_${name} STATIC ${ARGN})
  add_library(banrye::${name} ALIAS banrye_${name})
  banrye_configure(banrye_${name})
  set_target_properties(banrye_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(banrye_${name} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endfunction()

# Compiles text files into `std::string_view FUNCTION(std::string_view file_name)`.
function(banrye_embed output function)
  set(entries "")
  foreach(file IN LISTS ARGN)
    get_filename_component(path ${file} ABSOLUTE)
    get_filename_component(name ${file} NAME)
    file(READ ${path} text)
    string(APPEND entries "  if (name == \"${name}\") return R\"embedded(${text})embedded\";\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${output} @ONLY)
endfunction()
