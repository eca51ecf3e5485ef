// Fuzzes several targets within one budget of time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/campaign/finding.hpp"

namespace banrye::fuzz {

struct Campaign {
  std::vector<Subject> subjects;
  double seconds = 30;                ///< For all the targets together.
  std::optional<std::uint64_t> runs;  ///< For each process.
  int jobs = 1;
  std::uint32_t seed = 1;
  Path out;
  bool empty = false;  ///< Start from no corpus.
  bool shrinks = true;
};

struct TargetReport {
  std::string_view target;
  std::uint64_t runs = 0;
  double seconds = 0;
  std::uint64_t edges = 0;     ///< Reached, in core or the mutant.
  std::uint64_t features = 0;  ///< Edges, with their counts in buckets.
  std::uint64_t corpus = 0;
  std::vector<Finding> findings;
  std::vector<std::string> notes;
};

std::vector<TargetReport> run_campaign(const Campaign& campaign, const Progress& progress);

}  // namespace banrye::fuzz
