// Why a program is wrong: by matching it with known bugs.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

struct Diagnosis {
  enum Outcome : std::uint8_t { not_sought, named, ruled_out, too_little_evidence };

  Outcome outcome = not_sought;
  /// Each gave the program's output on every case that was tried, so none can be ruled out.
  std::vector<const Mutant*> causes;
  std::size_t cases = 0;
  std::size_t wrong = 0;  ///< Of those cases.
  std::string corner;     ///< Such as "N is 1", if it differed there. Those cases are not counted.
};

/// `failing` is a case that the program answers wrongly. With too little evidence there is no
/// cause.
Diagnosis diagnose(const Problem& problem, const Case& failing, const Solver& ask,
                   const Deadline& deadline);

}  // namespace banrye::fuzz
