// The search that coverage guides. It builds a suite for a problem that declares no behaviours,
// from what its reference does, and it leads a hunt into the code of the program under test.
#pragma once

#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {

struct Observed {
  std::optional<std::string> answer;
  /// For each place in the code that ran: 16 times its number, plus a rough count. It may be empty.
  std::vector<std::uint32_t> reached;
};

/// Each call of the result observes a sample, or later a mutation of a case that reached something
/// new, or the cases around a threshold. The shape must outlive it. The same seed gives the same
/// cases.
std::function<void()> climb_coverage(const Shape& shape, const std::vector<Case>& samples,
                                     std::function<Observed(const Case&)> observe,
                                     std::uint64_t seed);

/// Runs about `runs` small cases, and covers what they showed. The same runs give the same suite.
/// Small samples are mutated too. `observe` is called from several threads.
std::vector<NamedCase> explore(const Shape& shape, const std::vector<Case>& samples,
                               const std::function<Observed(const Case&)>& observe,
                               std::size_t runs, const Deadline& deadline,
                               const Progress& progress);

}  // namespace banrye::fuzz
