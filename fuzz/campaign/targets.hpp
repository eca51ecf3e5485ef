// Every target that the command can run: the built-in ones, and a user's own.
#pragma once

#include <vector>
#include "fuzz/puzzle/target.hpp"

namespace banrye::fuzz {

/// The compiled ones, and one for each built-in folder. puzzles/built_in.cpp lists them.
const std::vector<const Target*>& all_targets();

/// A built-in one by its name, or those of a user's program, or those of each such program in a
/// build folder. `test` chooses one test, if it is not empty.
std::vector<const Target*> find_targets(std::string_view name, std::string_view test = {});

/// The same, where there must be just one.
const Target& find_target(std::string_view name, std::string_view test = {});

}  // namespace banrye::fuzz
