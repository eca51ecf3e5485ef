// The measurements that are not one timed loop. Each prints plain lines for bench.py.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "banrye/core/board.hpp"

namespace banrye::bench {

/// Always the same boards. The size may pass the contest's limit.
std::vector<Board> boards_of(std::string_view family, int size, int count);

int run_experiment(const std::vector<std::string>& words);

}  // namespace banrye::bench
