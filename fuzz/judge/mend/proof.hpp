// What an edited program must pass before its edit is offered.
#pragma once

#include "fuzz/judge/hunt.hpp"
#include "fuzz/judge/inside/specimen.hpp"

namespace banrye::fuzz {

struct Proof {
  bool holds = false;
  std::uint64_t cases = 0;  ///< Each was compared in a fresh process, and run under the sanitizers.
  std::optional<JudgedCase> refutation;
};

/// It is built as `check` builds it. After a warm, guided hunt, it runs the `known` cases, new
/// ones, and the whole suite.
Proof prove(const Specimen& specimen, const Suite& suite, const std::string& text,
            const std::vector<Case>& known, std::uint64_t seed, const Progress& progress);

/// The first of these cases that it fails, if any.
std::optional<JudgedCase> refute(const Specimen& specimen, const std::string& text,
                                 std::vector<Case> cases);

}  // namespace banrye::fuzz
