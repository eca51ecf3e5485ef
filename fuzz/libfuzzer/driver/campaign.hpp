// Fuzzes several targets within one budget of time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/libfuzzer/driver/finding.hpp"
#include "fuzz/libfuzzer/driver/target_log.hpp"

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
  bool stops_at_first = false;
  std::stop_token stop;

  /// After a finding. A built-in target has one known bug in it, or none.
  bool goes_on(const Target& target) const { return !stops_at_first && !target.program.empty(); }
};

struct TargetReport {
  const Target* target = nullptr;
  Counts counts;
  double seconds = 0;
  std::vector<Finding> findings;
  std::vector<std::string> notes;
  std::vector<std::string> errors;  ///< Why the target could not be fuzzed, or its work not kept.

  /// Unless it has one of that kind, or has only one that does not come back alone.
  void add(Finding finding);
  bool has_repeating(std::string_view kind) const;
};

/// One libFuzzer process.
struct Turn {
  std::size_t subject;
  int repeat;  ///< How many earlier turns the subject has.

  bool operator==(const Turn&) const = default;
};

/// The turns that each job takes, one after another, so that the jobs' shares are even. With
/// `fill`, spare jobs take the subjects again.
std::vector<std::vector<Turn>> plan_turns(const std::vector<int>& shares, int jobs, bool fill);

/// One report for each subject, whatever happens to the others.
std::vector<TargetReport> run_campaign(const Campaign& campaign, const Progress& progress);

}  // namespace banrye::fuzz
