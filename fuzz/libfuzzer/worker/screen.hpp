// Lets fuzzing go on after a failure. libFuzzer dies with the code under test, so each case is
// first tried in a worker, and only those that pass there are run for their coverage.
#pragma once

#include <map>

#include "fuzz/libfuzzer/worker/worker.hpp"

namespace banrye::fuzz {

class Screen {
 public:
  /// The first case of each kind of failure is saved in `folder`, as HASH.in. HASH.out beside it
  /// holds the failure. `seconds` is the time after which a case counts as a hang.
  Screen(Command command, Path folder, double seconds)
      : worker_(std::move(command)), folder_(std::move(folder)), seconds_(seconds) {}

  /// If the case fails: about how long that took, in seconds that do not depend on the machine.
  std::optional<double> cost_of_failing(std::string_view text);

  /// Known crashes come so often that going on is of little use.
  bool is_swamped() const;

 private:
  Worker worker_;
  Path folder_;
  double seconds_;
  std::map<std::string, int> tries_left_;  // For each kind: to find a case that fails alone.
  double cases_ = 0;
  double lost_seconds_ = 0;
};

}  // namespace banrye::fuzz
