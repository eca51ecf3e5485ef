# Each folder is a library, and uses only those before it.

# A project that embeds banrye needs these only if it has a target.
if(BANRYE_HARNESS)
  set(needed REQUIRED)
endif()
find_path(BANRYE_FMT_INCLUDE fmt/core.h DOC "fmt's headers (Debian: libfmt-dev)" ${needed})
find_path(BANRYE_PEGTL_INCLUDE tao/pegtl.hpp DOC "PEGTL's headers (Debian: tao-pegtl-dev)" ${needed})
if(NOT BANRYE_FMT_INCLUDE OR NOT BANRYE_PEGTL_INCLUDE)
  return()
endif()

# A link to PEGTL alone, since a compiler with a system root of its own must not see its neighbours.
set(BANRYE_PEGTL ${PROJECT_BINARY_DIR}/pegtl)
file(MAKE_DIRECTORY ${BANRYE_PEGTL})
file(CREATE_LINK ${BANRYE_PEGTL_INCLUDE}/tao ${BANRYE_PEGTL}/tao SYMBOLIC)

# What a fuzz target links, whoever wrote it.
add_subdirectory(support)
add_subdirectory(shape)
add_subdirectory(problem)
add_subdirectory(search)
add_subdirectory(libfuzzer)
if(NOT BANRYE_HARNESS)
  return()
endif()

if(NOT BANRYE_FUZZING_ENGINE)
  add_subdirectory(shape/inferred)
  add_subdirectory(shape/pasted)
  add_subdirectory(libfuzzer/driver)
  add_subdirectory(judge)
endif()

add_subdirectory(puzzles)
set(BANRYE_TARGETS ${BANRYE_TARGETS} PARENT_SCOPE)
set(BANRYE_PUZZLE_FOLDERS ${BANRYE_PUZZLE_FOLDERS} PARENT_SCOPE)
