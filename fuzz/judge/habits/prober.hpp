// A few small cases, run fresh, that show whether a program reads and prints as a judge expects.
#pragma once

#include "fuzz/judge/run/runner.hpp"

namespace banrye::fuzz {

struct Probed {
  std::vector<Graded> runs;  ///< It stops at the second right answer, or at a time limit.
  std::optional<Case> stalled_on;
  std::size_t right = 0;
  std::size_t needed = 2;  ///< One right answer may be a default, such as 0.

  bool works() const { return right >= needed; }
  bool behaves_like(const Probed& other) const;
};

class Prober {
 public:
  Prober(const Puzzle& for_puzzle, const Suite& from_suite, const Isolation& sandbox,
         RunLimits full_limits);

  /// The suite's smallest cases that are not trivial, with a different answer each.
  std::vector<Case> cases(std::size_t most, const std::function<bool(const Case&)>& fits) const;
  Probed probe(const Program& program, const Form& form = {}) const;
  /// Whether it reads one case at all.
  bool is_read_by(const Program& program) const;
  /// What it tries to open on one case, as `Sandbox::opened` has it.
  std::vector<std::string> opened_by(const Program& program) const;

  const Puzzle& puzzle;
  const Suite& suite;
  const Isolation& isolation;
  RunLimits limits;

 private:
  std::vector<Case> cases_;
};

}  // namespace banrye::fuzz
