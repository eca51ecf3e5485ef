# The readers of declarations and of cases are a library of their own, since the target `shape` links
# a sanitized twin in their place.
set(readers cures decimals declaration domains endings names primes quoted reader reals rules syntax table tokens values
            writer)
list(TRANSFORM readers REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/language/\\0.cpp")
banrye_library(shape_readers ${readers} USES banrye_support)
target_include_directories(banrye_shape_readers SYSTEM PRIVATE ${BANRYE_PEGTL})

banrye_library(shape case_list.cpp declared.cpp shape.cpp
  language/arrange.cpp language/blueprint.cpp language/builder.cpp language/copies.cpp language/corners.cpp
  language/describe.cpp language/drop.cpp language/enumerate.cpp language/formula.cpp language/marks.cpp
  language/mutate.cpp language/patterns.cpp language/reduce.cpp
  language/runs.cpp language/satisfy.cpp language/steer.cpp language/traits.cpp
  USES banrye_shape_readers)
