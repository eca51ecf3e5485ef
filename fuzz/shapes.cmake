# The libraries of a fuzz target, whoever wrote it. They know no puzzle.

# A project that embeds banrye needs these only if it has a target.
if(BANRYE_HARNESS)
  set(needed REQUIRED)
endif()
find_path(BANRYE_FMT_INCLUDE fmt/core.h DOC "fmt's headers (Debian: libfmt-dev)" ${needed})
find_path(BANRYE_PEGTL_INCLUDE tao/pegtl.hpp DOC "PEGTL's headers (Debian: tao-pegtl-dev)" ${needed})
if(NOT BANRYE_FMT_INCLUDE OR NOT BANRYE_PEGTL_INCLUDE)
  return()
endif()

add_library(banrye_shapes STATIC)
banrye_configure(banrye_shapes)
banrye_optimise(banrye_shapes -O1)
set_target_properties(banrye_shapes PROPERTIES EXPORT_NAME detail_shapes)
target_compile_options(banrye_shapes PRIVATE -fno-omit-frame-pointer)  # For a sanitizer's stacks.
target_include_directories(banrye_shapes SYSTEM PUBLIC $<BUILD_INTERFACE:${BANRYE_FMT_INCLUDE}>)
target_compile_definitions(banrye_shapes PRIVATE BANRYE_HELPER_FOLDER="${BANRYE_HELPER_FOLDER}"
                           BANRYE_DATA_FOLDER="${BANRYE_DATA_FOLDER}")
target_link_libraries(banrye_shapes PUBLIC banrye_core)
target_link_options(banrye_shapes INTERFACE -pthread)

# A link to PEGTL alone, since a compiler with a system root of its own must not see its neighbours.
set(BANRYE_PEGTL ${PROJECT_BINARY_DIR}/pegtl)
file(MAKE_DIRECTORY ${BANRYE_PEGTL})
file(CREATE_LINK ${BANRYE_PEGTL_INCLUDE}/tao ${BANRYE_PEGTL}/tao SYMBOLIC)
target_include_directories(banrye_shapes SYSTEM PRIVATE ${BANRYE_PEGTL})

target_include_directories(banrye_shapes PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/campaign/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_sources(banrye_shapes PRIVATE support/words.cpp shape/language/syntax.cpp)
banrye_bundle(banrye_shapes support
  support/files.cpp support/stop.cpp support/threads.cpp shape/case_list.cpp shape/shape.cpp
  puzzle/compare.cpp puzzle/decimal.cpp puzzle/target.cpp search/shrinker.cpp
  support/process.cpp campaign/input.cpp campaign/same.cpp)
banrye_bundle(banrye_shapes mutation
  campaign/mutation/comparisons.cpp campaign/mutation/constants.cpp campaign/mutation/goals.cpp
  campaign/mutation/mutator.cpp campaign/mutation/navigator.cpp)
banrye_bundle(banrye_shapes working
  campaign/assumptions.cpp campaign/errands.cpp campaign/failure_log.cpp campaign/worker/screen.cpp
  campaign/worker/server.cpp campaign/worker/shrink_failure.cpp campaign/worker/trial.cpp
  campaign/worker/worker.cpp)
set(BANRYE_READING_SOURCES declaration.cpp domains.cpp names.cpp quoted.cpp reals.cpp table.cpp text.cpp values.cpp)
list(TRANSFORM BANRYE_READING_SOURCES PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/shape/language/)
banrye_bundle(banrye_shapes reading ${BANRYE_READING_SOURCES})
banrye_bundle(banrye_shapes making
  shape/declared.cpp shape/language/arrange.cpp shape/language/builder.cpp shape/language/drop.cpp
  shape/language/mutate.cpp shape/language/patterns.cpp shape/language/reduce.cpp
  shape/language/runs.cpp shape/language/satisfy.cpp shape/language/steer.cpp shape/language/traits.cpp)

add_library(banrye_target STATIC)
add_library(banrye::target ALIAS banrye_target)
banrye_configure(banrye_target)
banrye_optimise(banrye_target -O1)
target_compile_options(banrye_target PRIVATE -fno-omit-frame-pointer)
set_target_properties(banrye_target PROPERTIES EXPORT_NAME target)
banrye_bundle(banrye_target engine
  campaign/body.cpp campaign/declared_target.cpp campaign/engine.cpp campaign/expectations.cpp)
# A program links each of these two only if it has a use for it.
target_sources(banrye_target PRIVATE campaign/mutation/hooks.cpp)
banrye_bundle(banrye_target typed
  campaign/typed/tape.cpp campaign/typed/tests.cpp campaign/typed/type_shapes.cpp campaign/typed/typed_target.cpp)
target_link_libraries(banrye_target PUBLIC banrye_shapes)
