// Programs that read input.txt or write output.txt, whatever they call them.
#pragma once

#include "fuzz/judge/compat/smoke_test.hpp"

namespace banrye::fuzz {

struct LocalUse {
  enum Kind : std::uint8_t { input, answer, folder };

  /// With the case in its input files, and its output file leading to stdout.
  ProgramUnderTest program;
  std::string name;
  Kind kind = input;
};

/// Nothing if such files make no difference to it. `without` is how it does with none.
std::optional<LocalUse> find_local_files(const ProgramUnderTest& program,
                                         const std::vector<Case>& cases,
                                         const SmokeResult& without);

}  // namespace banrye::fuzz
