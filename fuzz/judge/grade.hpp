// `banrye grade`: one fixed list of cases for each submission of a class.
#pragma once

#include <map>

#include "fuzz/judge/entries.hpp"
#include "fuzz/judge/explain/explain.hpp"

namespace banrye::fuzz {

struct Marks {
  std::optional<Verdict> verdict;  ///< Of the first case that it fails. Nothing with no source.
  std::size_t passed = 0;
  std::size_t total = 0;    ///< The cases that count toward its score.
  std::size_t skipped = 0;  ///< The others, on which no answer can be compared.
  std::size_t not_run = 0;
  std::string detail;  ///< On that case, or the compiler's message.
  /// It is not shrunk, and has only an excerpt of a long answer.
  std::optional<Counterexample> first_failing;
  std::vector<std::string> notes;
};

/// All that may show a problem's reference to be at fault is done before the first submission, so
/// that no mark depends on who else is in the class.
class Grader {
 public:
  /// With `runs_all`, a program that never ends still gets the whole time limit on every case. It
  /// is a HelperFault if no case has an answer.
  Grader(const Judge& judge, bool runs_all, const Progress& progress);

  /// For a submission that has not run.
  Marks blank_marks() const;
  /// On the cases themselves, such as a file that was left out.
  const std::vector<std::string>& notes() const { return notes_; }
  /// Any exception but a HelperFault or `Interrupted` is this submission's alone.
  Marks mark(const Entry& entry, const Progress& progress);

 private:
  struct GradedCase {
    Case input;
    bool scored;  ///< Otherwise it runs only for crashes, time and memory.
    int group;    ///< Of the cases that need about the same work.
  };

  /// Each case's verdict, or nothing if it was not run. The first failure goes in `marks`.
  std::vector<std::optional<Verdict>> run_all(const ProgramUnderTest& program, Marks& marks,
                                              const Progress& progress) const;
  void count(const std::vector<std::optional<Verdict>>& verdicts, Marks& marks) const;

  const Judge& judge_;
  bool runs_all_;
  std::vector<GradedCase> cases_;
  std::size_t scored_ = 0;
  std::size_t skipped_ = 0;
  std::vector<std::string> notes_;
  std::map<std::uint64_t, std::vector<std::string>> doubts_;  ///< By the hash of a failed case.
};

}  // namespace banrye::fuzz
