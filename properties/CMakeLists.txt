find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_executable(banrye_properties dice.cpp game_2048.cpp harness.cpp shapes.cpp)
banrye_configure(banrye_properties)
banrye_optimise(banrye_properties -O0)
target_link_libraries(banrye_properties PRIVATE banrye_puzzles banrye_engine banrye_pasted banrye_inferred rapidcheck
                      GTest::gtest_main)
set_target_properties(banrye_properties PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
gtest_discover_tests(banrye_properties TEST_PREFIX properties. DISCOVERY_MODE PRE_TEST
                     PROPERTIES ENVIRONMENT "RC_PARAMS=seed=12100 max_success=200")
