#pragma once

#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

ProblemPointer make_2048(int moves);

/// Its statement, or a file of its Kattis package. They are compiled in.
std::string_view stored_2048_file(std::string_view file_name);

}  // namespace banrye::fuzz
