// When and how a program fails, as far as that was seen.
#pragma once

#include "fuzz/puzzle/puzzle.hpp"

namespace banrye::fuzz {

struct Observation {
  bool fails = false;
  std::optional<std::string> answer;
};

struct FailingCase {
  Case input;
  std::optional<std::string> answer;
};

/// Sentences on when and how the program fails, from cases drawn without regard to its failure.
/// None of them is untrue of any of the `known` failures.
std::vector<std::string> survey(const Puzzle& puzzle, const std::vector<FailingCase>& known,
                                const std::function<Observation(const Case&)>& observe,
                                const std::function<bool()>& reads_its_input,
                                const Deadline& deadline);

}  // namespace banrye::fuzz
