// Builds an instrumented text. Many of its edits cannot compile, and only the compiler knows which.
// So the pieces on the lines that it blames are left out, and the build is tried again.
#pragma once

#include "fuzz/judge/instrument/probe.hpp"

namespace banrye::fuzz {

struct InstrumentOptions {
  std::span<const Changes> edits;
  Logging logging = Logging::nothing;
  bool sanitized = false;
  Purpose purpose = Purpose::edited;
  /// What builds of much the same text have learned. This one adds to it.
  Refusals* refusals = nullptr;
};

/// The error is the compiler's first.
Result<InstrumentedProgram, std::string> build_instrumented(const ProgramUnderTest& program,
                                                            const SyntaxTree& tree,
                                                            const InstrumentOptions& options);

}  // namespace banrye::fuzz
