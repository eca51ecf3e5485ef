// How the result of a check is shown: as text and as JSON.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/checked.hpp"

namespace banrye::cli {

void show(Context& context, const fuzz::Puzzle& puzzle, const Checked& checked);
Json json_of(const Checked& checked, std::uint64_t seed);
std::string summary_table(const std::vector<Checked>& all);

}  // namespace banrye::cli
