banrye_embed(stored_files.cpp stored_dice_file statement.md statement.ko.md
             kattis/accepted.cpp kattis/validate.py)
target_sources(banrye_puzzles PRIVATE solvers.cpp)
banrye_bundle(banrye_puzzles checks_dice
  checks/checks.cpp checks/second_methods.cpp inputs/grow.cpp sweeps.cpp targets.cpp)
banrye_bundle(banrye_puzzles dice
  inputs/behaviours.cpp inputs/families.cpp inputs/maps.cpp inputs/reductions.cpp
  mutants/catalogue.cpp puzzle.cpp trace.cpp ${CMAKE_CURRENT_BINARY_DIR}/stored_files.cpp)
banrye_bundle(banrye_puzzles watches watch/die_slots.cpp watch/watch.cpp)

add_twin(twin_dice ${core}/dice/regions.cpp ${core}/dice/small_map.cpp ${core}/dice/small_walk.cpp
         ${core}/dice/walk.cpp)
# A mutant stands in for core, so it has a twin too, which replaces this bundle whole.
foreach(library banrye_puzzles twin_dice)
  banrye_bundle(${library} mutants_dice mutants/fill.cpp mutants/parts.cpp)
endforeach()

add_targets(twin_dice dice_roll dice_score dice_solve)
set(BANRYE_TARGETS ${BANRYE_TARGETS} PARENT_SCOPE)
