// What an edited program must pass before its edit is offered.
#pragma once

#include "fuzz/judge/run/hunt.hpp"

namespace banrye::fuzz {

struct Validation {
  bool holds = false;
  std::uint64_t cases = 0;  ///< Each was compared, and run under the sanitizers.
  std::optional<JudgedCase> refutation;
  Unsanitized unsanitized;
};

/// `text` is built as `check` builds it. After a warm, guided hunt, it runs the `known` cases and
/// new ones in fresh processes, and then the whole suite as a check does.
Validation validate(const ProgramUnderTest& original, const std::string& text,
                    const std::vector<Case>& known, std::uint64_t seed, const Progress& progress);

/// The first of these cases that it fails, if any.
std::optional<JudgedCase> refute(const ProgramUnderTest& original, const std::string& text,
                                 std::vector<Case> cases);

}  // namespace banrye::fuzz
