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

# For a folder whose code mostly waits for other programs. It takes about a third off its build. It
# is not for what a fuzz target links, whose calls could then land in a sanitized copy of a template.
macro(banrye_inline_little)
  add_compile_options("$<$<CXX_COMPILER_ID:Clang>:SHELL:-mllvm -inline-threshold=0>")
endmacro()

# banrye_library(NAME SOURCE... [APART SOURCE...] [USES LIBRARY...])
#
# One folder of the harness, as the static library banrye_NAME. Its sources are compiled as one,
# since each alone would spend most of its time on the same templates. Their private names must
# therefore differ. Those APART stay objects of their own, which a program may leave out or replace.
function(banrye_library name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "APART;USES")
  set(library banrye_${name})
  add_library(${library} STATIC ${given_UNPARSED_ARGUMENTS} ${given_APART})
  banrye_configure(${library})
  banrye_optimise(${library} -O1)
  target_compile_options(${library} PRIVATE -fno-omit-frame-pointer)  # For a sanitizer's stacks.
  target_link_libraries(${library} PUBLIC ${given_USES})
  set_target_properties(${library} PROPERTIES EXPORT_NAME detail_${name})
  banrye_sanitize(${library})
  banrye_unity(${library})
  if(given_APART)
    set_source_files_properties(${given_APART} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
  if(BANRYE_UNITY AND PROJECT_IS_TOP_LEVEL AND NOT BANRYE_FUZZING_ENGINE AND NOT name STREQUAL support)
    target_precompile_headers(${library} REUSE_FROM banrye_support)
  endif()
  # Linking all of it with nothing but what it USES shows that it needs no layer above its own.
  if(BANRYE_TESTS)
    add_executable(${library}_alone $<TARGET_OBJECTS:${library}> ${PROJECT_SOURCE_DIR}/cmake/empty_main.cpp)
    target_link_libraries(${library}_alone PRIVATE ${given_USES})
    if(BANRYE_COVERAGE OR BANRYE_SANITIZE)
      set_target_properties(${library}_alone PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
  endif()
endfunction()

# The helpers stay as they are, since they run under a sandbox's limits.
function(banrye_sanitize target)
  if(BANRYE_SANITIZE)
    set(flags -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${flags})
    target_link_options(${target} PUBLIC ${flags} -no-pie)  # See banrye_detail_fix_address.
  endif()
endfunction()

function(banrye_unity target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${BANRYE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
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

# Adds `std::string_view NAMESPACE::FUNCTION(std::string_view file_name)`, which gives these text files.
function(banrye_embed target namespace function)
  set(entries "")
  foreach(file IN LISTS ARGN)
    get_filename_component(path ${file} ABSOLUTE)
    get_filename_component(name ${file} NAME)
    file(READ ${path} text)
    string(APPEND entries "  if (name == \"${name}\") return R\"embedded(${text})embedded\";\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${function}.cpp @ONLY)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()
