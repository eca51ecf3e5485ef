# A mutant stands in for core, so it has a twin too. `covered` has its own solvers.cpp.
set(mutants mutants/fill.cpp mutants/parts.cpp)
banrye_library(dice
  checks/checks.cpp checks/second_methods.cpp inputs/behaviours.cpp inputs/families.cpp inputs/grow.cpp
  inputs/maps.cpp inputs/reductions.cpp mutants/catalogue.cpp states/checker.cpp states/die_slots.cpp
  puzzle.cpp sweeps.cpp targets.cpp trace.cpp
  APART ${mutants} solvers.cpp USES banrye_search banrye_reference)
banrye_embed(banrye_dice banrye::fuzz stored_dice_file statement.md statement.ko.md kattis/accepted.cpp
             kattis/validate.py ${suites}/dice.txt)

add_twin(twin_dice ${mutants} ${core}/dice/regions.cpp ${core}/dice/small_map.cpp ${core}/dice/small_walk.cpp
         ${core}/dice/walk.cpp)
add_targets(twin_dice dice_roll dice_score dice_solve)
set(BANRYE_TARGETS ${BANRYE_TARGETS} PARENT_SCOPE)
