find_package(benchmark REQUIRED)
include(GoogleTest)

# banrye_unit_tests(NAME PREFIX FOLDER...): a program with the *_test.cpp files below these folders.
# Those of one folder are compiled as one, so their private names must differ. The program sits beside
# the command, and so finds the helpers, the targets and the corpus as that does.
function(banrye_unit_tests name prefix)
  add_executable(${name})
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources ${folder}/*_test.cpp)
    target_sources(${name} PRIVATE ${sources})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    # The folders are the dependency, since a glob that is checked again would make every build stale.
    list(TRANSFORM sources REPLACE "/[^/]*$" "")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
  endforeach()
  banrye_configure(${name})
  banrye_optimise(${name} -O0)
  banrye_sanitize(${name})
  target_link_libraries(${name} PRIVATE GTest::gtest_main)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ${BANRYE_UNITY} UNITY_BUILD_MODE GROUP
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  gtest_discover_tests(${name} TEST_PREFIX ${prefix}. DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 900)
endfunction()

banrye_unit_tests(banrye_tests unit core reference fuzz/shape fuzz/search fuzz/libfuzzer fuzz/puzzles)
target_link_libraries(banrye_tests PRIVATE banrye_target banrye_cli)
add_dependencies(banrye_tests banrye banrye_targets covered)

# These need no fuzz target, and so can run with the harness itself under the sanitizers.
banrye_unit_tests(banrye_judge_tests judge fuzz/support fuzz/problem fuzz/judge cli)
target_link_libraries(banrye_judge_tests PRIVATE banrye_verbs)
add_dependencies(banrye_judge_tests c_parser warden)

add_executable(banrye_bench bench/baselines.cpp bench/experiments.cpp bench/speed.cpp)
banrye_configure(banrye_bench)
target_link_libraries(banrye_bench PRIVATE banrye_puzzles banrye_driver banrye_run benchmark::benchmark)
set_target_properties(banrye_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_test(NAME corpus.replay_under_sanitizers COMMAND banrye repro ${PROJECT_SOURCE_DIR}/corpus/regression)
foreach(target IN LISTS BANRYE_TARGETS)
  add_test(NAME corpus.${target} COMMAND banrye repro ${PROJECT_SOURCE_DIR}/corpus/${target} --target ${target} --timeout 100)
  add_test(NAME fuzz.${target} COMMAND banrye fuzz ${target} --empty --runs 500 --seed 1 --timeout 100
           --out ${CMAKE_CURRENT_BINARY_DIR}/out)
endforeach()

# One CTest test for each class of end-to-end tests.
file(GLOB end_to_end e2e/test_*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS e2e)
foreach(file IN LISTS end_to_end)
  get_filename_component(module ${file} NAME_WE)
  file(STRINGS ${file} classes REGEX "^class [A-Za-z0-9]+\\((Page)?Case\\):")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  foreach(line IN LISTS classes)
    string(REGEX REPLACE "^class ([A-Za-z0-9]+).*" "\\1" class ${line})
    add_test(NAME e2e.${class} COMMAND python3 -B -m unittest -v ${module}.${class}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
    # A class in which something was skipped, and nothing failed, shows as skipped.
    set_tests_properties(e2e.${class} PROPERTIES ENVIRONMENT BANRYE_BUILD=${PROJECT_BINARY_DIR}
                         SKIP_REGULAR_EXPRESSION "OK \\(skipped=" COST 100 TIMEOUT 900)
  endforeach()
endforeach()
