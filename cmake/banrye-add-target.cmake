# banrye_add_tests(NAME SOURCE...)
#
# Builds a GoogleTest program from sources that use <banrye/gtest.hpp>, under ASan and UBSan, and adds
# each of its tests to CTest. Built with clang, it can be fuzzed too. Seeds are in corpus/Suite.Name.
macro(banrye_add_tests name)
  enable_testing()  # In a function, it would not reach the caller.
  if(NOT TARGET GTest::gtest_main)
    find_package(GTest REQUIRED)
  endif()
  banrye_detail_build_tests(${name} ${ARGN})
  include(GoogleTest)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endmacro()

# banrye_add_target(NAME SOURCE... [PROBLEM problem.toml])
#
# Builds a libFuzzer program from sources of which one uses BANRYE_TARGET, under ASan and UBSan, and
# adds the test NAME.corpus, which replays the folder corpus/NAME. With PROBLEM, the sources can use
# that file's `input` as BANRYE_PROBLEM_INPUT.
macro(banrye_add_target name)
  enable_testing()
  banrye_detail_build_target(${name} ${ARGN})
  target_compile_definitions(${name} PRIVATE "BANRYE_CORPUS=\"${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name}\"")
  add_test(NAME ${name}.corpus COMMAND ${name} "--replay=${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name}")
endmacro()

# banrye_instrument(TARGET...)
#
# Builds a library with ASan, UBSan and assertions, and under clang with the counters that guide the
# fuzzer and that `banrye coverage` reads. Whatever links the library gets the sanitizers' runtime.
function(banrye_instrument)
  # Without -fno-sanitize-recover, undefined behaviour would be printed and the run would pass.
  set(both -fsanitize=address,undefined -fno-sanitize-recover=all)
  set(compiling -g -fno-omit-frame-pointer -UNDEBUG "$<$<NOT:$<CONFIG:Debug>>:-O1>")
  if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    # The counts of lines are thrown away unless `banrye coverage` asks for them.
    set(counting -fsanitize=fuzzer-no-link -fprofile-instr-generate=/dev/null)
    # The depth of the stack differs from run to run, and a seed would not repeat one.
    set(mapping -fcoverage-mapping -fno-sanitize-coverage=stack-depth)
  endif()
  set(clang "$<OR:$<COMPILE_LANG_AND_ID:CXX,Clang>,$<COMPILE_LANG_AND_ID:C,Clang>>")
  foreach(target IN LISTS ARGN)
    get_target_property(real ${target} ALIASED_TARGET)
    if(real)
      set(target ${real})
    endif()
    get_target_property(type ${target} TYPE)
    if(NOT type STREQUAL INTERFACE_LIBRARY)  # Headers are instrumented with what includes them.
      target_compile_options(${target} PRIVATE ${both} ${compiling} "$<${clang}:${counting};${mapping}>")
      target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
      target_link_options(${target} PUBLIC "$<BUILD_INTERFACE:${both};${counting}>")
    endif()
  endforeach()
endfunction()

function(banrye_detail_add_program name)
  if(NOT TARGET banrye::target)
    message(FATAL_ERROR "${name} needs banrye's harness installed or, with FetchContent, "
                        "the headers of fmt and PEGTL (Debian: libfmt-dev tao-pegtl-dev)")
  endif()
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE banrye::target)
  if(NOT BANRYE_FUZZING_ENGINE)
    banrye_detail_fix_address(${name})
  endif()
endfunction()

# With 32 bits of address randomisation, a kernel often puts a position-independent program where the
# ASan of GCC 12 or clang 14 keeps its heap. The program then dies at its start.
function(banrye_detail_fix_address name)
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  target_link_options(${name} PRIVATE -no-pie)
endfunction()

# Has the compiler's and ASan's reports of comparisons come to our mutator, in place of libFuzzer's.
function(banrye_detail_hook_comparisons name)
  set(hooks cov_trace_switch weak_hook_memcmp weak_hook_memmem weak_hook_strcmp weak_hook_strncmp weak_hook_strstr)
  foreach(bytes 1 2 4 8)
    list(APPEND hooks cov_trace_cmp${bytes} cov_trace_const_cmp${bytes})
  endforeach()
  list(TRANSFORM hooks REPLACE "(.+)" "--defsym=__sanitizer_\\1=banrye_\\1")
  foreach(function str strn)
    list(APPEND hooks --defsym=__sanitizer_weak_hook_${function}casecmp=banrye_weak_hook_${function}cmp)
  endforeach()
  list(JOIN hooks "," flags)
  target_link_options(${name} PRIVATE "LINKER:-u,banrye_cov_trace_switch,${flags}")
endfunction()

function(banrye_detail_build_tests name)
  banrye_detail_add_program(${name} ${ARGN})
  banrye_instrument(${name})
  target_link_libraries(${name} PRIVATE GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE "BANRYE_CORPUS=\"${CMAKE_CURRENT_SOURCE_DIR}/corpus\"")
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    return()
  endif()
  # libFuzzer without its main, since GoogleTest's or the user's own is wanted. Its name has the
  # processor's in it, unless its folder's has.
  foreach(suffix "" -${CMAKE_SYSTEM_PROCESSOR})
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libclang_rt.fuzzer_no_main${suffix}.a
                    OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-runtime-dir
                    OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE)
    cmake_path(ABSOLUTE_PATH library BASE_DIRECTORY "${folder}")
    if(EXISTS "${library}")
      target_link_options(${name} PRIVATE "LINKER:--whole-archive,${library},--no-whole-archive")
      banrye_detail_hook_comparisons(${name})
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "${name} needs clang's libFuzzer (Debian: libclang-rt-dev)")
endfunction()

function(banrye_detail_build_target name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" PROBLEM "")
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    message(FATAL_ERROR "banrye_add_target needs clang, for libFuzzer. "
                        "Configure a new build folder with -DCMAKE_CXX_COMPILER=clang++")
  endif()
  banrye_detail_add_program(${name} ${given_UNPARSED_ARGUMENTS})

  if(given_PROBLEM)
    get_filename_component(toml ${given_PROBLEM} ABSOLUTE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${toml})
    file(READ ${toml} text)
    if(NOT text MATCHES "(^|\n)input *= *('')?'([^']*)'")
      message(FATAL_ERROR "${toml} needs its input in single quotes, or in three of them")
    endif()
    set(shape "${CMAKE_MATCH_3}")
    set(header ${CMAKE_CURRENT_BINARY_DIR}/${name}_input.hpp)
    file(CONFIGURE OUTPUT ${header} @ONLY
         CONTENT "inline constexpr const char* BANRYE_PROBLEM_INPUT = R\"shape(@shape@)shape\";\n")
    target_compile_options(${name} PRIVATE "SHELL:-include \"${header}\"")
  endif()

  # An outside engine's flags are taken as they are.
  if(BANRYE_FUZZING_ENGINE)
    target_link_libraries(${name} PRIVATE ${BANRYE_FUZZING_ENGINE})
    return()
  endif()
  banrye_instrument(${name})
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  banrye_detail_hook_comparisons(${name})
endfunction()
