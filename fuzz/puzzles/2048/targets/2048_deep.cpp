// The answer and the plan for 6 to 10 moves, against the reference or an unpruned search.

#include <banrye/detail/program.hpp>

BANRYE_DETAIL_COMPILED_TARGET("2048_deep")
