# The settings that every target of this project shares.

# Relative to the prefix. The command finds both from its own place, so an install can be moved.
set(BANRYE_HELPER_FOLDER libexec/banrye)
set(BANRYE_DATA_FOLDER share/banrye)

function(banrye_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                         -Wno-missing-field-initializers
                         $<$<BOOL:${BANRYE_WERROR}>:-Werror>)
  if(BANRYE_COVERAGE)
    target_compile_options(${target} PRIVATE -fprofile-instr-generate -fcoverage-mapping)
    target_compile_definitions(${target} PRIVATE BANRYE_SMALL_CODE)
    target_link_options(${target} PUBLIC $<BUILD_INTERFACE:-fprofile-instr-generate>)
  else()
    # Reports name files as the repository does, wherever it was built.
    target_compile_options(${target} PRIVATE -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
  endif()
endfunction()

# Without -fno-sanitize-recover, undefined behaviour would be printed and the run would pass.
set(BANRYE_SANITIZERS -fsanitize=address,undefined -fno-sanitize-recover=all)
set(BANRYE_SANITIZED_TWINS OFF)
if(BANRYE_HARNESS AND NOT BANRYE_FUZZING_ENGINE)
  set(BANRYE_SANITIZED_TWINS ON)
endif()

function(banrye_sanitize target)
  target_compile_options(${target} PRIVATE ${BANRYE_SANITIZERS} -O1 -gline-tables-only -UNDEBUG
                         -fno-omit-frame-pointer -fdebug-compilation-dir=.)
  target_compile_definitions(${target} PRIVATE BANRYE_SMALL_CODE _GLIBCXX_ASSERTIONS)
endfunction()

# For code whose speed matters less than core's: most of its build time is the standard headers.
function(banrye_quick_to_build target)
  if(NOT BANRYE_FUZZING_ENGINE)
    target_compile_options(${target} PRIVATE -O1)
    target_precompile_headers(${target} PRIVATE <algorithm> <any> <array> <atomic> <chrono> <cmath>
      <filesystem> <functional> <map> <memory> <mutex> <optional> <set> <span> <string>
      <unordered_map> <variant> <vector> ${ARGN})
  endif()
endfunction()

# A program that the command starts.
function(banrye_helper target)
  banrye_configure(${target})
  set_target_properties(${target} PROPERTIES
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${BANRYE_HELPER_FOLDER})
endfunction()

# banrye_library(NAME [SANITIZED] [GUIDES_FUZZER] [HARNESS] SOURCES file...)
#
# SANITIZED adds NAME_sanitized, which is what the fuzz targets link. GUIDES_FUZZER lets libFuzzer
# see its edges. Comparisons are not traced: the mutators already know the format.
function(banrye_library name)
  cmake_parse_arguments(arg "SANITIZED;GUIDES_FUZZER;HARNESS" "" "SOURCES;INCLUDES;SYSTEM" ${ARGN})
  set(targets ${name})
  if(arg_SANITIZED AND BANRYE_SANITIZED_TWINS)
    list(APPEND targets ${name}_sanitized)
  endif()
  foreach(target IN LISTS targets)
    add_library(${target} STATIC ${arg_SOURCES})
    banrye_configure(${target})
    target_include_directories(${target} SYSTEM PRIVATE ${arg_SYSTEM})
    if(arg_HARNESS)
      banrye_quick_to_build(${target})
    endif()
    foreach(folder IN LISTS arg_INCLUDES)
      target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${folder}>
                                 $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    endforeach()
  endforeach()
  if(TARGET ${name}_sanitized)
    banrye_sanitize(${name}_sanitized)
    set_target_properties(${name}_sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    if(arg_GUIDES_FUZZER)
      target_compile_options(${name}_sanitized PRIVATE -fsanitize=fuzzer-no-link
                             -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
    endif()
  elseif(arg_SANITIZED)
    add_library(${name}_sanitized ALIAS ${name})
  endif()
endfunction()

# Links NAME to the plain libraries, and its twin to theirs.
function(banrye_link name)
  target_link_libraries(${name} PUBLIC ${ARGN})
  if(BANRYE_SANITIZED_TWINS)
    list(TRANSFORM ARGN APPEND _sanitized)
    target_link_libraries(${name}_sanitized PUBLIC ${ARGN})
  endif()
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
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${output} PROPERTIES
                              COMPILE_OPTIONS -Wno-overlength-strings SKIP_PRECOMPILE_HEADERS ON)
endfunction()
