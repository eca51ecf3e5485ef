// Some edits of one text, made ready to run: in one build where that can be done.
#pragma once

#include "fuzz/judge/repair/pool.hpp"

namespace banrye::fuzz {

/// Whether an edited program gets a case right.
using Attempt = std::function<bool(const Measured&)>;

/// What it costs to try an edit, beside one that is behind a switch.
double cost_of(const SyntaxTree& tree, const Edit& edit);

/// For a text that differs from the program's own. It is empty if that does not compile.
Attempt attempt_of_text(const ProgramUnderTest& program, const std::string& text, bool sanitized);

class Batch {
 public:
  Batch(const ProgramUnderTest& program, const SyntaxTree& tree, std::span<const Edit> edits,
        bool sanitized);

  /// It is empty if the edit does not compile.
  Attempt attempt(std::size_t edit) const;

 private:
  const ProgramUnderTest& program_;
  const SyntaxTree& tree_;
  std::span<const Edit> edits_;
  bool sanitized_;
  std::optional<InstrumentedProgram> switched_;
};

}  // namespace banrye::fuzz
