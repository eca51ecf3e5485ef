// The flags of the verbs that judge somebody's program.
#pragma once

#include "cli/problem_flags.hpp"
#include "fuzz/judge/check.hpp"

namespace banrye::cli {

struct JudgeFlags {
  /// Those that `check`, `fix` and `grade` share.
  void declare(Flags& flags);
  /// It builds the problem's programs and its suite, since a fault there is no solution's.
  fuzz::Judge judge(Context& context, const fuzz::Problem& opened, const fuzz::Isolation& isolation,
                    std::stop_token stop) const;
  fuzz::Judge judge_with_no_suite(Context& context, const fuzz::Problem& opened,
                                  const fuzz::Isolation& isolation, std::stop_token stop) const;

  ProblemFlags problem;
  fuzz::JudgeOptions options;
};

/// Those of `check` and `fix`.
struct CheckFlags : JudgeFlags {
  void declare(Flags& flags, const Help& source_help, const Help& time_help);
  /// Call it first. It sorts out the first word, which may be a source, and completes `check`.
  void settle(const Verb& verb);
  /// The command that does the same for one program, with more flags.
  std::string command(const Context& context, const char* verb, const fuzz::Problem& opened,
                      const fuzz::Submission& submission, const std::string& more = "",
                      bool with_tests = true) const;

  Words sources;
  fuzz::CheckOptions check;
  std::optional<std::uint64_t> seed;
  Path html;
};

}  // namespace banrye::cli
