// Which lines of a program its cases reach.
#pragma once

#include "fuzz/judge/instrument/probe.hpp"

namespace banrye::fuzz {

struct LineCounts {
  /// A line counts as often as the most visited of the statements that begin on it.
  std::map<int, std::uint64_t> visits;
  std::size_t cases = 0;
  std::string omission;  ///< As `SyntaxTree::omission`.

  std::vector<int> unreached() const;
  /// In lcov's format.
  std::string tracefile(const Path& source) const;
};

/// A program that counts its points, with their sums so far. For one thread.
struct LineCounter {
  /// Of its own text, or of another. The error says why it cannot be done.
  static Result<LineCounter, std::string> of(const ProgramUnderTest& program,
                                             std::optional<std::string> text = {});

  Traced run(const Case& input);
  LineCounts lines() const;
  /// The whole numbers that are written in its source, each once.
  std::vector<Wide> constants() const;
  /// What its short strings hold, each once. Those with an escape are left out.
  std::vector<std::string> texts() const;

  SyntaxTree tree;
  InstrumentedProgram counting;
  double seconds;
  std::vector<std::uint64_t> sums = std::vector<std::uint64_t>(counting.code().points.size());
  std::size_t cases = 0;
};

}  // namespace banrye::fuzz
