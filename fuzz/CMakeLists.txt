find_path(BANRYE_FMT_INCLUDE fmt/core.h DOC "fmt's headers (Debian: libfmt-dev)" REQUIRED)
find_package(Threads REQUIRED)

set(suites ${PROJECT_SOURCE_DIR}/corpus/suite)
banrye_embed(stored_lists.cpp stored_list ${suites}/2048.txt ${suites}/dice.txt ${suites}/one-plan.txt)
banrye_embed(stored_puzzle_files.cpp stored_puzzle_file puzzles/2048.md puzzles/dice.md
             puzzles/kattis/2048_accepted.cpp puzzles/kattis/2048_validate.py
             puzzles/kattis/dice_accepted.cpp puzzles/kattis/dice_validate.py)
set_source_files_properties(support/files.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS
  "BANRYE_HELPER_FOLDER=\"${BANRYE_HELPER_FOLDER}\";BANRYE_DATA_FOLDER=\"${BANRYE_DATA_FOLDER}\"")

# What a fuzz target holds: the puzzles, their checks, their mutants and their inputs.
banrye_library(banrye_puzzles SANITIZED HARNESS
  SYSTEM ${BANRYE_FMT_INCLUDE}
  SOURCES
    registry.cpp puzzles/puzzle_2048.cpp puzzles/puzzle_dice.cpp
    checks/check_parse.cpp checks/checks_2048.cpp checks/checks_dice.cpp checks/second_methods.cpp
    checks/target.cpp
    exhaust/sweeps_2048.cpp exhaust/sweeps_dice.cpp
    inputs/behaviours_2048.cpp inputs/behaviours_dice.cpp inputs/boards.cpp inputs/case_list.cpp
    inputs/disguises.cpp inputs/line_plans.cpp
    inputs/families_2048.cpp inputs/families_dice.cpp inputs/maps.cpp
    inputs/mutate_2048.cpp inputs/mutator.cpp inputs/plan_search.cpp inputs/plans.cpp
    inputs/reductions_2048.cpp inputs/reductions_dice.cpp
    mutants/catalogue_2048.cpp mutants/catalogue_dice.cpp mutants/drills.cpp mutants/solvers.cpp
    support/files.cpp support/stop.cpp support/words.cpp
    trace/trace_2048.cpp trace/trace_dice.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/stored_lists.cpp ${CMAKE_CURRENT_BINARY_DIR}/stored_puzzle_files.cpp)

# A mutant stands in for core, so it guides the fuzzer as core does.
banrye_library(banrye_mutant_parts SANITIZED GUIDES_FUZZER
  SYSTEM ${BANRYE_FMT_INCLUDE}
  SOURCES mutants/fill_dice.cpp mutants/lines_2048.cpp mutants/parts_2048.cpp mutants/parts_dice.cpp)
banrye_link(banrye_mutant_parts banrye_core)
banrye_link(banrye_puzzles banrye_mutant_parts banrye_reference)

add_library(banrye_target_engine OBJECT targets/engine.cpp)
set(BANRYE_TARGETS 2048_move 2048_solve 2048_deep dice_roll dice_score dice_solve parse)
foreach(target IN LISTS BANRYE_TARGETS)
  add_executable(${target} targets/${target}.cpp)
  banrye_helper(${target})
  target_link_libraries(${target} PRIVATE banrye_target_engine)
  if(BANRYE_FUZZING_ENGINE)
    target_link_libraries(${target} PRIVATE ${BANRYE_FUZZING_ENGINE})
  else()
    target_link_options(${target} PRIVATE -fsanitize=fuzzer ${BANRYE_SANITIZERS})
  endif()
endforeach()
banrye_configure(banrye_target_engine)
target_link_libraries(banrye_target_engine PUBLIC banrye_puzzles_sanitized Threads::Threads)
if(BANRYE_SANITIZED_TWINS)
  banrye_sanitize(banrye_target_engine)
endif()
set(BANRYE_TARGETS ${BANRYE_TARGETS} PARENT_SCOPE)

if(BANRYE_FUZZING_ENGINE)
  return()
endif()

banrye_embed(stored_hosts.cpp stored_host judge/hosts/BanryeHost.java judge/hosts/banrye_host.js
             judge/hosts/banrye_host.py judge/hosts/fork_server.c)

add_executable(warden judge/warden.cpp judge/process_tree.cpp)
banrye_helper(warden)
target_link_options(warden PRIVATE -static-libstdc++ -static-libgcc)

# The engines, which run only in the command.
banrye_library(banrye_engines HARNESS
  SOURCES
    campaign/campaign.cpp campaign/corpus.cpp campaign/finding.cpp campaign/replay.cpp
    campaign/repro.cpp
    exhaust/exhaust.cpp inputs/shrinker.cpp inputs/suite.cpp support/process.cpp
    judge/build_cache.cpp judge/build_jvm.cpp judge/build_native.cpp judge/build_script.cpp
    judge/cell.cpp judge/check.cpp judge/diagnosis.cpp judge/explain.cpp judge/hunt.cpp
    judge/process_tree.cpp judge/program.cpp judge/runner.cpp judge/sandbox.cpp judge/source.cpp
    judge/toolchain.cpp judge/verdict.cpp
    share/export.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/stored_hosts.cpp)
find_package(nlohmann_json 3.10 REQUIRED GLOBAL)
target_link_libraries(banrye_engines PUBLIC banrye_puzzles Threads::Threads nlohmann_json::nlohmann_json)

# The build tree has the layout of an installation.
set(data ${PROJECT_BINARY_DIR}/${BANRYE_DATA_FOLDER})
configure_file(targets/banrye.dict ${data}/banrye.dict COPYONLY)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus ${data}/corpus SYMBOLIC)
