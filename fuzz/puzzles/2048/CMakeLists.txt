# A mutant stands in for core, so it has a twin too. `covered` has its own solvers.cpp.
set(mutants mutants/drills.cpp mutants/lines.cpp mutants/parts.cpp)
banrye_library(2048
  checks/check_parts.cpp checks/checks.cpp checks/plain_parts.cpp checks/search_trail.cpp checks/unpruned.cpp
  inputs/behaviours.cpp inputs/boards.cpp inputs/families.cpp inputs/grow.cpp inputs/line_plans.cpp
  inputs/mutate.cpp inputs/plan_search.cpp inputs/plans.cpp inputs/reductions.cpp mutants/catalogue.cpp
  states/board_checker.cpp states/checker.cpp states/found_board.cpp states/observations.cpp states/wrong_move.cpp
  puzzle.cpp sweeps.cpp targets.cpp trace.cpp
  APART ${mutants} solvers.cpp USES banrye_search banrye_reference)
banrye_embed(banrye_2048 banrye::fuzz stored_2048_file statement.md statement.ko.md kattis/accepted.cpp
             kattis/validate.py ${suites}/2048.txt ${suites}/one-plan.txt)

add_twin(twin_2048 twin_kernels.cpp ${mutants} ${core}/2048/dispatch.cpp ${core}/2048/search.cpp ${core}/2048/slide.cpp)
# Marking the search's 90 KB of grids in and out of scope would take a twentieth of the time.
target_compile_options(twin_2048 PRIVATE -fno-sanitize-address-use-after-scope)
# Under its other name, each kernel would count a second time in the coverage report.
set_source_files_properties(twin_kernels.cpp PROPERTIES COMPILE_OPTIONS
                            "-fno-profile-instr-generate;-fno-coverage-mapping")

add_targets(twin_2048 2048_move 2048_solve 2048_deep 2048_parts)
set(BANRYE_TARGETS ${BANRYE_TARGETS} PARENT_SCOPE)
