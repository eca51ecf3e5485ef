// Raw bytes as a declaration: a placed error, or a shape that makes only valid cases.

#include <banrye/detail/program.hpp>

BANRYE_DETAIL_COMPILED_TARGET("shape")
