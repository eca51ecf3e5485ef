#pragma once

#include <deque>
#include <mutex>
#include "fuzz/judge/formats/helper.hpp"

namespace banrye::fuzz {

/// A problem's checkers, each of which must take an output. One that follows testlib is run as
/// `checker INPUT OUTPUT ANSWER`, and one that follows Kattis as `checker INPUT ANSWER FEEDBACK/`
/// with the output on stdin. It may be asked from any thread.
class Checkers {
 public:
  Checkers(const Judging& judging, const ProblemOptions& options);

  /// `is_an_output` says that the expected answer is one that a solution could print.
  Comparison compare(const Case& input, std::string_view expected, std::string_view output,
                     bool is_an_output);
  /// As `Problem::judge_alone`.
  std::optional<Comparison> judge_alone(const Case& input, std::string_view output);
  /// That has happened, since a checker reads the answer.
  bool have_lacked_an_answer() const { return lacked_an_answer_; }

  std::deque<Helper> helpers;

 private:
  struct Ruling {
    Helper* refuser = nullptr;  ///< Null if all take the output.
    std::string reason;
    bool rests_on_the_answer = false;  ///< Some checker may have read it.
    bool is_a_score = false;           ///< The refuser gave part marks.
  };

  /// Remembers its recent rulings: many edits of one program print the same.
  Ruling ask(const Case& input, std::string_view output, std::string_view expected,
             bool is_own_answer = false);
  Ruling run_all(const Case& input, std::string_view output, std::string_view expected,
                 bool is_own_answer);

  bool final_newline_;  ///< In the files that testlib's checkers get.
  std::atomic<int> asked_ = 0;
  std::atomic<bool> lacked_an_answer_ = false;
  std::mutex mutex_;
  std::map<std::string, Ruling> rulings_;  ///< By the digests of what was asked.
};

}  // namespace banrye::fuzz
