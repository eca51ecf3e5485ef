find_path(BANRYE_FMT_INCLUDE fmt/core.h DOC "fmt's headers (Debian: libfmt-dev)" REQUIRED)
find_package(Threads REQUIRED)

set(suites ${PROJECT_SOURCE_DIR}/corpus/suite)
banrye_embed(stored_lists.cpp stored_list ${suites}/2048.txt ${suites}/dice.txt ${suites}/one-plan.txt)
banrye_embed(stored_puzzle_files.cpp stored_puzzle_file puzzles/2048.md puzzles/dice.md
             puzzles/kattis/2048_accepted.cpp puzzles/kattis/2048_validate.py
             puzzles/kattis/dice_accepted.cpp puzzles/kattis/dice_validate.py)

# What a fuzz target holds: the puzzles, their checks, their mutants and their inputs.
add_library(banrye_puzzles STATIC)
banrye_configure(banrye_puzzles)
banrye_optimise(banrye_puzzles -O1)
target_compile_options(banrye_puzzles PRIVATE -fno-omit-frame-pointer)  # For a sanitizer's stacks.
target_include_directories(banrye_puzzles SYSTEM PUBLIC ${BANRYE_FMT_INCLUDE})
target_compile_definitions(banrye_puzzles PRIVATE BANRYE_HELPER_FOLDER="${BANRYE_HELPER_FOLDER}"
                           BANRYE_DATA_FOLDER="${BANRYE_DATA_FOLDER}")
target_link_libraries(banrye_puzzles PUBLIC banrye_reference Threads::Threads)
if(BANRYE_BUNDLES AND NOT BANRYE_FUZZING_ENGINE)
  target_precompile_headers(banrye_puzzles PRIVATE
    <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <optional> <set> <span>
    <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/core.h>)
  # It sets how fmt is compiled, before it includes it.
  set_source_files_properties(support/words.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
target_sources(banrye_puzzles PRIVATE checks/check_parts.cpp mutants/solvers.cpp support/words.cpp)
banrye_bundle(banrye_puzzles shared
  registry.cpp checks/check_parse.cpp checks/second_methods.cpp checks/target.cpp
  inputs/case_list.cpp inputs/disguises.cpp inputs/mutator.cpp
  support/files.cpp support/stop.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/stored_lists.cpp ${CMAKE_CURRENT_BINARY_DIR}/stored_puzzle_files.cpp)
banrye_bundle(banrye_puzzles checks_2048
  checks/checks_2048.cpp checks/search_trail.cpp checks/plain_parts.cpp checks/targets_2048.cpp
  checks/unpruned.cpp exhaust/sweeps_2048.cpp inputs/grow_2048.cpp)
banrye_bundle(banrye_puzzles 2048
  puzzles/puzzle_2048.cpp inputs/behaviours_2048.cpp inputs/boards.cpp inputs/families_2048.cpp
  inputs/line_plans.cpp inputs/mutate_2048.cpp inputs/plan_search.cpp inputs/plans.cpp
  inputs/reductions_2048.cpp mutants/catalogue_2048.cpp trace/trace_2048.cpp)
banrye_bundle(banrye_puzzles checks_dice
  checks/checks_dice.cpp checks/targets_dice.cpp exhaust/sweeps_dice.cpp inputs/grow_dice.cpp)
banrye_bundle(banrye_puzzles dice
  puzzles/puzzle_dice.cpp inputs/behaviours_dice.cpp inputs/families_dice.cpp inputs/maps.cpp
  inputs/reductions_dice.cpp mutants/catalogue_dice.cpp trace/trace_dice.cpp)
# A fuzz target replaces each of these two bundles, whole, with a sanitized twin.
set(mutant_parts_2048 mutants/drills.cpp mutants/lines_2048.cpp mutants/parts_2048.cpp)
set(mutant_parts_dice mutants/fill_dice.cpp mutants/parts_dice.cpp)
banrye_bundle(banrye_puzzles mutants_2048 ${mutant_parts_2048})
banrye_bundle(banrye_puzzles mutants_dice ${mutant_parts_dice})

add_subdirectory(targets)
set(BANRYE_TARGETS ${BANRYE_TARGETS} PARENT_SCOPE)

if(BANRYE_FUZZING_ENGINE)
  return()
endif()

banrye_embed(stored_hosts.cpp stored_host judge/hosts/BanryeHost.java judge/hosts/banrye_host.js
             judge/hosts/banrye_host.py judge/hosts/fork_server.c)

add_executable(warden judge/warden.cpp judge/process_tree.cpp)
banrye_helper(warden)
target_link_options(warden PRIVATE -static-libstdc++ -static-libgcc)

find_package(nlohmann_json 3.10 REQUIRED GLOBAL)
find_package(Iconv REQUIRED GLOBAL)

# These wait for other programs or for the disk, so they are not worth optimising.
add_library(banrye_drivers OBJECT)
banrye_configure(banrye_drivers)
banrye_optimise(banrye_drivers -O0)
target_compile_definitions(banrye_drivers PRIVATE BANRYE_LLVM_MAJOR="${BANRYE_LLVM_MAJOR}")
target_link_libraries(banrye_drivers PRIVATE banrye_puzzles nlohmann_json::nlohmann_json)
banrye_bundle(banrye_drivers drivers
  campaign/campaign.cpp campaign/corpus.cpp campaign/coverage.cpp campaign/finding.cpp
  campaign/replay.cpp campaign/repro.cpp campaign/session.cpp campaign/target_log.cpp
  campaign/work_folder.cpp share/export.cpp
  judge/build_cache.cpp judge/build_jvm.cpp judge/build_native.cpp judge/build_script.cpp
  judge/check.cpp judge/explain.cpp judge/program.cpp judge/sandbox.cpp judge/toolchain.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/stored_hosts.cpp)

# The engines, which run only in the command.
add_library(banrye_engines STATIC $<TARGET_OBJECTS:banrye_drivers>)
banrye_configure(banrye_engines)
banrye_optimise(banrye_engines -O1)
banrye_bundle(banrye_engines engines
  exhaust/exhaust.cpp inputs/shrinker.cpp inputs/suite.cpp support/process.cpp
  judge/cell.cpp judge/diagnosis.cpp judge/hunt.cpp judge/process_tree.cpp judge/runner.cpp
  judge/source.cpp judge/verdict.cpp)
target_link_libraries(banrye_engines PUBLIC banrye_puzzles nlohmann_json::nlohmann_json Iconv::Iconv)

# The build tree has the layout of an installation.
set(data ${PROJECT_BINARY_DIR}/${BANRYE_DATA_FOLDER})
configure_file(targets/banrye.dict ${data}/banrye.dict COPYONLY)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus ${data}/corpus SYMBOLIC)
