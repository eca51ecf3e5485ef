// Writes the suite as a test set for other people's tools.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fuzz/problem/problem.hpp"
#include "fuzz/support/files.hpp"

namespace banrye::fuzz {

struct Exported {
  std::size_t cases = 0;
  std::size_t unaffordable = 0;  ///< Cases left out, since the reference has no answer to them.
  std::size_t files = 0;
  std::vector<std::string> command;  ///< That runs the tool with the problem's limits, if any does.
  std::vector<std::string> notes;    ///< Translated.
  std::vector<std::string> mutants_given_up;
  std::vector<std::string> plans_given_up;
};

std::vector<std::string> export_formats();

/// `name` is one of those formats. It keeps `most_cases`: the strongest, and some large ones. If
/// any file is in the way, it writes none.
Exported export_suite(const Problem& problem, std::string_view name, const Path& folder,
                      std::optional<std::size_t> most_cases, const Progress& progress,
                      const std::stop_token& stop);

}  // namespace banrye::fuzz
