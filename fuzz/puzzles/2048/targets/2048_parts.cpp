// Each part of the search, on every instruction set, against its plain definition.

#include <banrye/detail/program.hpp>

BANRYE_DETAIL_COMPILED_TARGET("2048_parts")
