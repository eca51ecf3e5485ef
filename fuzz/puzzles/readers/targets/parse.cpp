// Raw bytes through both readers: a placed error, or a case that survives every input form.

#include <banrye/detail/program.hpp>

BANRYE_DETAIL_COMPILED_TARGET("parse")
