// The case that has come nearest to making each comparison equal, so that a search can go on from
// there. libFuzzer's value profile puts all such cases in the corpus, where they crowd out the
// rest.
#pragma once

#include <deque>
#include <vector>

#include "fuzz/libfuzzer/mutation/comparisons.hpp"
#include "fuzz/shape/shape.hpp"

namespace banrye::fuzz {

/// One comparison that a case led to.
struct Aim {
  Case input;
  std::size_t site = 0;
  Site::Sample sample = Site::closest;
  bool is_constant = false;  ///< If not, either side may be the one to change.
  Operands operands;
};

class Goals {
 public:
  struct Goal {
    Aim aim;
    double spent = 0;  ///< On it, since it last came nearer.
  };

  /// Takes in the run that the log holds.
  void update(const Case& input, const ComparisonLog& log, Random& random);
  /// One on which little has been spent, or null.
  Goal* pick(Random& random);

 private:
  // Lower is nearer in each: the difference; the bits that differ; the times that it was not equal
  // of the first so many.
  enum Measure : std::uint8_t { gap, bits, matches, measures };

  struct Best {
    std::uint64_t score = UINT64_MAX;
    std::size_t bytes = 0;
    int goal = -1;
  };

  void offer(std::size_t number, Measure measure, std::uint64_t score, const Case& input,
             const ComparisonLog& log, Random& random);

  std::vector<Best> best_ = std::vector<Best>(ComparisonLog::site_count * measures);
  std::deque<Goal> goals_;
  std::vector<std::size_t> open_;  // Places in best_.
};

}  // namespace banrye::fuzz
