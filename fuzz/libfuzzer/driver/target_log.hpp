// Reads what a libFuzzer target prints.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "fuzz/libfuzzer/worker/assumptions.hpp"

namespace banrye::fuzz {

struct Counts {
  std::uint64_t runs = 0;
  std::uint64_t edges = 0;      ///< Reached, in the sanitized twin or the mutant.
  std::uint64_t all_edges = 0;  ///< That the program has.
  std::uint64_t features = 0;   ///< Edges, with their counts in buckets.
  std::uint64_t corpus = 0;
  std::uint64_t large_cases = 0;   ///< Different ones, of those that the puzzle counts as large.
  bool ran_seeds = false;          ///< All of them, before it was asked to stop.
  std::uint64_t size_reached = 0;  ///< Of a declared shape.
  bool slowed = false;             ///< A case was too slow for the sizes to go on rising.
  bool gave_up = false;            ///< It stopped, since known failures kept coming.
  std::vector<StepCount> steps;

  /// Those of another process of the same target.
  void add(const Counts& other);
};

class TargetLog {
 public:
  void read(std::string_view line);

  const Counts& counts() const { return counts_; }
  /// All but the status lines.
  const std::string& text() const { return text_; }

 private:
  Counts counts_;
  bool counted_ = false;  // The target has given its own count of runs, which is final.
  std::string text_;
};

}  // namespace banrye::fuzz
