// When and how a program fails, as far as that was seen.
#pragma once

#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

struct Sample {
  bool fails = false;
  std::optional<std::string> answer;
};

struct FailingCase {
  Case input;
  std::optional<std::string> answer;
};

/// Sentences on when and how the program fails, from cases drawn without regard to its failure.
/// None of them is untrue of any of the `known` failures.
std::vector<std::string> survey(const Problem& problem, const Suite& suite,
                                const std::vector<FailingCase>& known,
                                const std::function<Sample(const Case&)>& observe,
                                const std::function<bool()>& reads_its_input,
                                const Deadline& deadline);

}  // namespace banrye::fuzz
