find_package(GTest REQUIRED GLOBAL)
find_package(benchmark REQUIRED)
include(GoogleTest)

# Both sit beside the command, so they find the targets and the corpus as it does.
add_executable(banrye_tests)
banrye_configure(banrye_tests)
banrye_optimise(banrye_tests -O0)
banrye_bundle(banrye_tests core
  core/dice_test.cpp core/game_2048_test.cpp core/text_test.cpp reference/reference_test.cpp)
banrye_bundle(banrye_tests harness
  fuzz/checks_test.cpp fuzz/corpus_test.cpp fuzz/inputs_test.cpp fuzz/judge_test.cpp
  fuzz/plans_test.cpp fuzz/support_test.cpp fuzz/trace_test.cpp cli/console_test.cpp
  cli/language_test.cpp)
banrye_bundle(banrye_tests fuzzing fuzz/campaign_test.cpp fuzz/growth_test.cpp fuzz/parts_test.cpp)
banrye_bundle(banrye_tests shapes fuzz/compare_test.cpp fuzz/explore_test.cpp fuzz/inferred_test.cpp
              fuzz/navigator_test.cpp fuzz/public_header_test.cpp fuzz/shape_forms_test.cpp fuzz/shape_test.cpp
              fuzz/typed_test.cpp fuzz/worker_test.cpp)
banrye_bundle(banrye_tests judging fuzz/hosts_test.cpp fuzz/mending_test.cpp fuzz/pasted_test.cpp)
target_link_libraries(banrye_tests PRIVATE banrye_target banrye_cli GTest::gtest_main)
add_dependencies(banrye_tests banrye banrye_targets covered)
gtest_discover_tests(banrye_tests TEST_PREFIX unit. DISCOVERY_MODE PRE_TEST)

add_executable(banrye_bench bench/baselines.cpp bench/experiments.cpp bench/speed.cpp)
banrye_configure(banrye_bench)
target_link_libraries(banrye_bench PRIVATE banrye_engines benchmark::benchmark)
set_target_properties(banrye_tests banrye_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_test(NAME corpus.replay_under_sanitizers COMMAND banrye repro ${PROJECT_SOURCE_DIR}/corpus/regression)
foreach(target IN LISTS BANRYE_TARGETS)
  add_test(NAME corpus.${target} COMMAND banrye repro ${PROJECT_SOURCE_DIR}/corpus/${target} --target ${target} --timeout 100)
  add_test(NAME fuzz.${target} COMMAND banrye fuzz ${target} --empty --runs 500 --seed 1 --timeout 100
           --out ${CMAKE_CURRENT_BINARY_DIR}/out)
endforeach()

# One CTest test for each class of end-to-end tests.
# The folder is the dependency, since a glob that is checked again would make every build stale.
file(GLOB end_to_end e2e/test_*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS e2e)
foreach(file IN LISTS end_to_end)
  get_filename_component(module ${file} NAME_WE)
  file(STRINGS ${file} classes REGEX "^class [A-Za-z0-9]+\\(Case\\):")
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
