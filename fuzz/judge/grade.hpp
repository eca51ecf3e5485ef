// `banrye grade`: one fixed suite for each submission of a class.
#pragma once

#include "fuzz/judge/entries.hpp"

namespace banrye::fuzz {

struct Marks {
  std::optional<Verdict> verdict;  ///< Of the first case that it fails. Nothing with no source.
  std::size_t passed = 0;
  std::size_t not_run = 0;
  std::string detail;  ///< On that case, or the compiler's message.
  std::optional<Case> first_failing;
  Graded graded;  ///< Its run on that case.
  std::vector<std::string> notes;
};

class Grader {
 public:
  /// With `runs_all`, a program that keeps passing the time limit is still run on every case.
  Grader(const Puzzle& puzzle, const Bubblewrap& bubblewrap, JudgeOptions options, bool runs_all,
         const Progress& progress);

  std::size_t total() const { return cases_.size(); }
  /// On the cases themselves, such as a file that was left out.
  const std::vector<std::string>& notes() const { return notes_; }
  /// After an interrupt, it throws.
  Marks mark(const Entry& entry, const Progress& progress) const;

 private:
  std::vector<std::optional<Graded>> run_all(Trial& trial, const Progress& progress) const;

  const Puzzle& puzzle_;
  const Bubblewrap& bubblewrap_;
  JudgeOptions options_;
  bool runs_all_;
  Suite suite_;
  std::vector<Case> cases_;
  std::vector<std::string> notes_;
};

}  // namespace banrye::fuzz
