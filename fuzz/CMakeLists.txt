include(shapes.cmake)
if(NOT BANRYE_HARNESS)
  return()
endif()

set(suites ${PROJECT_SOURCE_DIR}/corpus/suite)
banrye_embed(stored_lists.cpp stored_list ${suites}/2048.txt ${suites}/dice.txt ${suites}/one-plan.txt)

# The puzzles that are compiled in, their checks, their mutants and their inputs.
add_library(banrye_puzzles STATIC)
banrye_configure(banrye_puzzles)
banrye_optimise(banrye_puzzles -O1)
target_compile_options(banrye_puzzles PRIVATE -fno-omit-frame-pointer)  # For a sanitizer's stacks.
target_link_libraries(banrye_puzzles PUBLIC banrye_shapes banrye_reference)
if(BANRYE_BUNDLES AND NOT BANRYE_FUZZING_ENGINE)
  target_precompile_headers(banrye_puzzles PRIVATE
    <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <optional> <set> <span>
    <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/core.h>)
endif()
banrye_bundle(banrye_puzzles shared puzzle/registry.cpp campaign/compiled_target.cpp
              ${CMAKE_CURRENT_BINARY_DIR}/stored_lists.cpp)

add_subdirectory(puzzles)
set(BANRYE_TARGETS ${BANRYE_TARGETS} PARENT_SCOPE)
set(BANRYE_PUZZLE_FOLDERS ${BANRYE_PUZZLE_FOLDERS} PARENT_SCOPE)

if(BANRYE_FUZZING_ENGINE)
  return()
endif()

banrye_embed(stored_hosts.cpp stored_host judge/run/hosts/BanryeHost.java judge/run/hosts/banrye_host.js
             judge/run/hosts/banrye_stdout.js judge/run/hosts/banrye_host.py judge/run/hosts/fork_server.c
             judge/build/visual_studio.h judge/run/hosts/counters.c judge/problem/kattis_validate.py judge/problem/problem.toml.in
             judge/problem/statement.md.in
             judge/inside/parsers/BanryeOutline.java judge/inside/parsers/banrye_outline.js
             judge/inside/parsers/banrye_syntax.js
             judge/inside/parsers/banrye_outline.py judge/inside/probes/BanryeProbe.java
             judge/inside/probes/banrye_probe.c judge/inside/probes/banrye_probe.h
             judge/inside/probes/banrye_probe.js judge/inside/probes/banrye_probe.py)

add_executable(warden judge/run/warden.cpp judge/run/landlock.cpp judge/run/opened_files.cpp judge/run/process_tree.cpp)
banrye_helper(warden)
banrye_link_portably(warden)

add_executable(guide judge/guide/engine.cpp)
banrye_helper(guide)
banrye_link_portably(guide)
target_link_options(guide PRIVATE -fsanitize=fuzzer)

file(GLOB llvm_headers /usr/lib/llvm-*/include)
find_path(BANRYE_LIBCLANG_INCLUDE clang-c/Index.h PATHS ${llvm_headers} DOC "Debian: libclang-dev" REQUIRED)
add_executable(outline judge/inside/parsers/outline.cpp)
banrye_helper(outline)
banrye_optimise(outline -O0)
target_include_directories(outline SYSTEM PRIVATE ${BANRYE_LIBCLANG_INCLUDE})
target_link_libraries(outline PRIVATE ${CMAKE_DL_LIBS})
banrye_link_portably(outline)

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
  campaign/replay.cpp campaign/repro.cpp campaign/session.cpp campaign/target_log.cpp campaign/targets.cpp
  campaign/work_folder.cpp export/export.cpp)
banrye_bundle(banrye_drivers building
  judge/build/allowances.cpp judge/build/cache.cpp judge/build/jvm.cpp judge/build/native.cpp
  judge/build/program.cpp judge/build/rust_and_go.cpp judge/build/script.cpp judge/build/siblings.cpp judge/build/unnamed_siblings.cpp
  judge/build/toolchain.cpp judge/run/isolation.cpp judge/run/landlock.cpp ${CMAKE_CURRENT_BINARY_DIR}/stored_hosts.cpp)
banrye_bundle(banrye_drivers judging
  judge/check.cpp judge/entries.cpp judge/explain/explain.cpp judge/findings.cpp judge/grade.cpp
  judge/habits/forms.cpp judge/habits/local_files.cpp judge/habits/prober.cpp judge/own_cases.cpp
  judge/source_watch.cpp judge/submission.cpp)

banrye_bundle(banrye_drivers inside
  judge/guide/guide.cpp judge/guide/guided_hunt.cpp judge/inside/change.cpp judge/inside/lines.cpp
  judge/inside/outline.cpp judge/inside/parse.cpp judge/inside/probe.cpp judge/inside/sights.cpp
  judge/inside/sites.cpp judge/inside/specimen.cpp judge/inside/weave.cpp judge/inside/woven.cpp
  judge/suite_coverage.cpp judge/watch/diary.cpp judge/watch/watching.cpp)
banrye_bundle(banrye_drivers mending
  judge/fix.cpp judge/mend/edits/conditions.cpp judge/mend/edits/copies.cpp
  judge/mend/edits/declarations.cpp judge/mend/edits/editor.cpp judge/mend/edits/expressions.cpp
  judge/mend/edits/literals.cpp judge/mend/edits/names.cpp judge/mend/edits/prints.cpp
  judge/mend/edits/statements.cpp judge/mend/mend.cpp judge/mend/patch.cpp judge/mend/pool.cpp
  judge/mend/proof.cpp judge/mend/ranking.cpp judge/mend/revision.cpp judge/mend/round.cpp
  judge/mend/stand_in.cpp judge/mend/widen.cpp judge/mend/wave.cpp)

# Only their headers and their static libraries, so that the command needs nothing when it runs.
find_path(BANRYE_TOML_INCLUDE toml++/toml.h DOC "toml++'s headers (Debian: libtomlplusplus-dev)" REQUIRED)
find_library(BANRYE_YAML_LIBRARY NAMES libyaml-cpp.a yaml-cpp DOC "Debian: libyaml-cpp-dev" REQUIRED)
target_include_directories(banrye_drivers SYSTEM PRIVATE ${BANRYE_TOML_INCLUDE})
banrye_bundle(banrye_drivers problem_files
  judge/problem/folder.cpp judge/problem/problem_toml.cpp judge/problem/testcase_ac.cpp)
banrye_bundle(banrye_drivers problems
  judge/problem/checker.cpp judge/problem/helper.cpp judge/problem/inputs.cpp
  judge/problem/new_folder.cpp judge/problem/problem.cpp judge/problem/reach.cpp
  judge/problem/reference.cpp judge/problem/suite.cpp judge/problem/vouch.cpp shape/inferred/draft.cpp
  puzzles/built_in.cpp)

# The engines, which run only in the command.
add_library(banrye_engines STATIC $<TARGET_OBJECTS:banrye_drivers>)
banrye_configure(banrye_engines)
banrye_optimise(banrye_engines -O1)
banrye_bundle(banrye_engines engines
  search/exhaust.cpp search/suite.cpp
  judge/run/sandbox.cpp judge/explain/diagnosis.cpp judge/explain/survey.cpp judge/hunt.cpp judge/run/process_tree.cpp judge/run/runner.cpp
  judge/build/named_files.cpp judge/build/source.cpp judge/run/room.cpp judge/run/verdict.cpp)
banrye_bundle(banrye_engines inferring
  support/encoding.cpp shape/pasted/lines.cpp shape/pasted/pasted.cpp
  search/explore.cpp shape/inferred/counts.cpp shape/inferred/layout.cpp shape/inferred/reduce.cpp)
target_link_libraries(banrye_engines PUBLIC banrye_puzzles nlohmann_json::nlohmann_json Iconv::Iconv
                      ${BANRYE_YAML_LIBRARY})

# The build tree has the layout of an installation.
set(data ${PROJECT_BINARY_DIR}/${BANRYE_DATA_FOLDER})
configure_file(campaign/stop_at_fault.gdb ${data}/stop_at_fault.gdb COPYONLY)
configure_file(puzzles/readers/banrye.dict ${data}/banrye.dict COPYONLY)
find_file(BANRYE_ASM_JAR asm.jar PATHS /usr/share/java DOC "ASM, for the Java host (Debian: libasm-java)" REQUIRED)
configure_file(${BANRYE_ASM_JAR} ${data}/asm.jar COPYONLY)
find_file(BANRYE_ACORN acorn.js PATHS /usr/share/nodejs/acorn/dist DOC "Acorn, to parse JavaScript (Debian: node-acorn)" REQUIRED)
configure_file(${BANRYE_ACORN} ${data}/acorn.js COPYONLY)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus ${data}/corpus SYMBOLIC)
