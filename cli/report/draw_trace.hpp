#pragma once

#include <cstddef>
#include <string>

#include "fuzz/problem/trace.hpp"

namespace banrye::cli {

/// For a terminal of this width. Unless `all` is set, a long trace keeps its start, its end and
/// the steps around the first difference, and a large picture the part where something happens.
std::string draw_trace(const fuzz::Trace& trace, std::size_t width, bool all);

/// For a trace whose two plays do not make the same moves.
std::string own_moves_remark();

}  // namespace banrye::cli
