// Every target that the command can run: the built-in ones, and a user's own.
#pragma once

#include <vector>
#include "fuzz/problem/target.hpp"

namespace banrye::fuzz {

using Targets = std::vector<const Target*>;

/// A built-in one by its name, or those of a user's program, or those of each such program in a
/// build folder. `test` chooses one test, if it is not empty.
Targets find_targets(const Targets& built_in, std::string_view name, std::string_view test = {});

/// The same, where there must be just one.
const Target& find_target(const Targets& built_in, std::string_view name,
                          std::string_view test = {});

}  // namespace banrye::fuzz
