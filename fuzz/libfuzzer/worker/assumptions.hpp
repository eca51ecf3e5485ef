// How often BANRYE_ASSUME lets a case through. A test that it nearly always stops has earned no
// pass.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace banrye::fuzz {

/// A bit for each step of a sequence that one case tried, and for each that ran. Any other test is
/// one step.
struct Attempts {
  std::uint64_t tried = 0;
  std::uint64_t ran = 0;
};

inline constexpr std::size_t most_steps = 64;
/// The name of the one step of a test that is no sequence.
inline constexpr std::string_view whole_test = "-";

struct StepCount {
  std::string name;
  std::uint64_t tried = 0;  ///< In so many cases.
  std::uint64_t ran = 0;
};

void add_attempts(std::vector<StepCount>& steps, Attempts attempts);

/// Why the run proves too little, if it does.
std::optional<std::string> objection_to(std::string_view test, const std::vector<StepCount>& steps);

}  // namespace banrye::fuzz
