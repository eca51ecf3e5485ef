# The libFuzzer programs.
#
# Each links the same harness and the same core as the command, and before them a sanitized *twin*
# of the part of core that it tests, which the linker then prefers. So the sanitizers and
# libFuzzer's counters are in the code under test, and nowhere else.

# Without -fno-sanitize-recover, undefined behaviour would be printed and the run would pass.
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
set(core ${PROJECT_SOURCE_DIR}/core/src)

# Comparisons are not traced: the mutators already know the format.
set(counters -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)

# An outside engine's flags instrument everything, so its programs link no twin.
function(add_twin name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  banrye_configure(${name})
  target_link_libraries(${name} PRIVATE banrye_puzzles)
  target_include_directories(${name} SYSTEM PRIVATE ${BANRYE_HIGHWAY_INCLUDE})
  banrye_optimise(${name} -O1 -gline-tables-only)
  target_compile_options(${name} PRIVATE ${sanitizers} ${counters} -UNDEBUG -fno-omit-frame-pointer
                         -fdebug-compilation-dir=.)
  target_compile_definitions(${name} PRIVATE BANRYE_SMALL_CODE _GLIBCXX_ASSERTIONS)
endfunction()

# Each NAME.cpp in the folder targets/ is a program, which links this twin.
function(add_targets twin)
  foreach(target IN LISTS ARGN)
    add_executable(${target} targets/${target}.cpp)
    banrye_helper(${target})
    target_link_libraries(${target} PRIVATE banrye_target banrye_puzzles)
    if(BANRYE_FUZZING_ENGINE)
      target_link_libraries(${target} PRIVATE ${BANRYE_FUZZING_ENGINE})
      target_compile_definitions(${target} PRIVATE BANRYE_NO_TWIN)
    else()
      target_link_libraries(${target} PRIVATE ${twin})
      target_compile_options(${target} PRIVATE ${counters})  # libFuzzer stops if no input has an edge.
      target_link_options(${target} PRIVATE -fsanitize=fuzzer ${sanitizers})
      banrye_detail_fix_address(${target})
    endif()
  endforeach()
  set(BANRYE_TARGETS ${BANRYE_TARGETS} ${ARGN} PARENT_SCOPE)
endfunction()

set(suites ${PROJECT_SOURCE_DIR}/corpus/suite)
banrye_library(puzzles compiled_target.cpp list.cpp USES banrye_2048 banrye_dice banrye_worker)
foreach(folder 2048 dice readers)
  add_subdirectory(${folder})
endforeach()

# A folder with a problem.toml is a puzzle as a user would write it. Its target.cpp is its target.
# The folder is the dependency, since a glob that is checked again would make every build stale.
file(GLOB problems */problem.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS .)
set(links ${PROJECT_BINARY_DIR}/${BANRYE_DATA_FOLDER}/puzzles)
file(REMOVE_RECURSE ${links})
file(MAKE_DIRECTORY ${links})
foreach(problem IN LISTS problems)
  cmake_path(GET problem PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  file(CREATE_LINK ${folder} ${links}/${name} SYMBOLIC)
  banrye_detail_build_target(${name} ${folder}/target.cpp PROBLEM ${problem})
  banrye_helper(${name})
  target_compile_options(${name} PRIVATE -fno-sanitize-coverage=trace-cmp)  # As in the twins.
  list(APPEND BANRYE_TARGETS ${name})
  list(APPEND BANRYE_PUZZLE_FOLDERS ${folder})
endforeach()
set(BANRYE_PUZZLE_FOLDERS ${BANRYE_PUZZLE_FOLDERS} PARENT_SCOPE)

add_custom_target(banrye_targets DEPENDS ${BANRYE_TARGETS})
set(BANRYE_TARGETS ${BANRYE_TARGETS} PARENT_SCOPE)

if(BANRYE_FUZZING_ENGINE)
  return()
endif()

# For `banrye coverage`: the same checks, on a core and a reference that count their lines.
# Each solvers.cpp is here because it calls most of what core's headers define.
add_executable(covered covered.cpp 2048/solvers.cpp dice/solvers.cpp)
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
banrye_link_portably(covered)
