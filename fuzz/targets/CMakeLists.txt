# The libFuzzer programs.
#
# Each links the same harness and the same core as the command, and before them a sanitized *twin*
# of the part of core that it tests, which the linker then prefers. So the sanitizers and
# libFuzzer's counters are in the code under test, and nowhere else.

# Without -fno-sanitize-recover, undefined behaviour would be printed and the run would pass.
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
set(core ${PROJECT_SOURCE_DIR}/core/src)
list(TRANSFORM mutant_parts_2048 PREPEND ../)
list(TRANSFORM mutant_parts_dice PREPEND ../)

# Comparisons are not traced: the mutators already know the format.
set(counters -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)

function(add_twin name)
  add_library(${name} OBJECT ${ARGN})
  banrye_configure(${name})
  target_link_libraries(${name} PRIVATE banrye_puzzles)
  target_include_directories(${name} SYSTEM PRIVATE ${BANRYE_HIGHWAY_INCLUDE})
  banrye_optimise(${name} -O1 -gline-tables-only)
  target_compile_options(${name} PRIVATE ${sanitizers} ${counters} -UNDEBUG -fno-omit-frame-pointer
                         -fdebug-compilation-dir=.)
  target_compile_definitions(${name} PRIVATE BANRYE_SMALL_CODE _GLIBCXX_ASSERTIONS)
endfunction()

# An outside engine's flags instrument everything, so it needs no twins.
if(NOT BANRYE_FUZZING_ENGINE)
  add_twin(twin_2048 support/twin_kernels.cpp
           ${core}/2048/dispatch.cpp ${core}/2048/search.cpp ${core}/2048/slide.cpp)
  # Marking the search's 90 KB of grids in and out of scope would take a twentieth of the time.
  target_compile_options(twin_2048 PRIVATE -fno-sanitize-address-use-after-scope)
  # Under its other name, each kernel would count a second time in the coverage report.
  set_source_files_properties(support/twin_kernels.cpp PROPERTIES COMPILE_OPTIONS
                              "-fno-profile-instr-generate;-fno-coverage-mapping")
  add_twin(twin_dice ${core}/dice/regions.cpp ${core}/dice/walk.cpp)
  add_twin(twin_parse ${core}/inputs.cpp ${core}/text/decode.cpp ${core}/text/grid_reader.cpp
           ${core}/text/read.cpp ${core}/text/scanner.cpp ${core}/text/write.cpp)
  # A mutant stands in for core, so it guides the fuzzer as core does.
  banrye_bundle(twin_2048 mutants_2048 ${mutant_parts_2048})
  banrye_bundle(twin_dice mutants_dice ${mutant_parts_dice})
endif()

add_library(banrye_target_engine OBJECT engine.cpp)
banrye_configure(banrye_target_engine)
banrye_optimise(banrye_target_engine -O1)
target_link_libraries(banrye_target_engine PUBLIC banrye_puzzles)

set(BANRYE_TARGETS 2048_move 2048_solve 2048_deep 2048_parts dice_roll dice_score dice_solve parse)
foreach(target IN LISTS BANRYE_TARGETS)
  add_executable(${target} ${target}.cpp)
  banrye_helper(${target})
  target_link_libraries(${target} PRIVATE banrye_target_engine)
  if(BANRYE_FUZZING_ENGINE)
    target_link_libraries(${target} PRIVATE ${BANRYE_FUZZING_ENGINE})
  else()
    string(REGEX MATCH "^[^_]+" part ${target})
    target_link_libraries(${target} PRIVATE twin_${part})
    target_compile_options(${target} PRIVATE ${counters})  # libFuzzer stops if no input has an edge.
    target_link_options(${target} PRIVATE -fsanitize=fuzzer ${sanitizers})
  endif()
endforeach()
add_custom_target(banrye_targets DEPENDS ${BANRYE_TARGETS})
set(BANRYE_TARGETS ${BANRYE_TARGETS} PARENT_SCOPE)

if(BANRYE_FUZZING_ENGINE)
  return()
endif()

# For `banrye coverage`: the same checks, on a core and a reference that count their lines.
# solvers.cpp is here because it calls most of what core's headers define.
add_executable(covered support/covered.cpp ../mutants/solvers.cpp)
foreach(library core reference)
  get_target_property(sources banrye_${library} SOURCES)
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/${library}/)
  target_sources(covered PRIVATE ${sources})
endforeach()
banrye_helper(covered)
banrye_optimise(covered -O1)
banrye_record_coverage(covered)
target_include_directories(covered SYSTEM PRIVATE ${BANRYE_HIGHWAY_INCLUDE})
target_link_libraries(covered PRIVATE banrye_puzzles)
target_link_options(covered PRIVATE -static-libstdc++ -static-libgcc)
