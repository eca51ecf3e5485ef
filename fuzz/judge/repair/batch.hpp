// Some edits of one text, made ready to run: in one build where that can be done.
#pragma once

#include "fuzz/judge/repair/pool.hpp"

namespace banrye::fuzz {

/// An edited program, which runs within what the case has been measured to need.
struct Attempt {
  explicit operator bool() const { return static_cast<bool>(run); }
  bool passes(const Measured& one) const { return !run(one).graded.fails(); }

  /// It gives counts only where the text crashed, and only if it has any.
  std::function<Traced(const Measured&)> run;
};

/// A case that has not been measured, and so gets the whole time limit.
inline Measured in_full(const ProgramUnderTest& program, const Case& input) {
  return {.input = input, .seconds = program.limits().seconds};
}

/// What it costs to try an edit, beside one that is behind a switch.
double cost_of(const SyntaxTree& tree, const Edit& edit);

/// For a text that differs from the program's own. It is empty if that does not compile.
Attempt attempt_of_text(const ProgramUnderTest& program, const std::string& text, bool sanitized);

class Batch {
 public:
  Batch(const ProgramUnderTest& program, const SyntaxTree& tree, std::span<const Edit> edits,
        bool sanitized, Refusals* refusals = nullptr);

  /// Why the edits could not be built together, or nothing.
  const std::string& error() const { return error_; }
  /// With these edits together. It is empty if they do not compile.
  Attempt attempt(const std::vector<std::size_t>& edits) const;

 private:
  const ProgramUnderTest& program_;
  const SyntaxTree& tree_;
  std::span<const Edit> edits_;
  bool sanitized_;
  std::optional<InstrumentedProgram> switched_;
  std::string error_;
};

}  // namespace banrye::fuzz
