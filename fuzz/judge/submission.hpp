// Somebody's program, built and made ready to be judged.
#pragma once

#include "fuzz/judge/run/runner.hpp"

namespace banrye::fuzz {

/// A source file, or else a command.
struct Submission {
  Path source;
  Command command;
  Path submitted;  ///< As `Surroundings::submitted`.
};

/// What `check` and `grade` share.
struct JudgeOptions {
  Path out;
  int jobs = 1;
  std::optional<std::uint64_t> cases;
  std::vector<Path> tests;
  std::vector<Path> readable;
  std::vector<Path> includes;
  bool strict = false;
  bool sanitize = true;
  bool warm = true;
  std::optional<double> time_limit;
  std::optional<std::size_t> memory_limit;
  std::optional<std::size_t> output_limit;
};

struct Prepared {
  std::optional<Program> program;  ///< Nothing after a compile error.
  std::string compiler_message;
  RunLimits limits;
  Form form;
  std::string other_format;  ///< If it solves a retelling of the puzzle, a sentence that says so.
  std::optional<Case> stalls_on;  ///< A small case on which it passed a short time limit.
  std::vector<std::string> notes;

  /// For its program, or for another build of it.
  Trial trial(const Puzzle& puzzle, const Program& built, const Isolation& isolation,
              const JudgeOptions& options) const {
    return {puzzle, built, isolation, limits, options.warm, options.warm, form};
  }
};

/// Builds it, and tries it on a few of the suite's cases to see which habits it needs allowing for.
Prepared prepare(const Puzzle& puzzle, const Suite& suite, const Submission& submission,
                 const Isolation& isolation, const JudgeOptions& options);

BuildOptions build_options(const Puzzle& puzzle, const Submission& submission,
                           const Isolation& isolation, const JudgeOptions& options);

/// Throws if its build has been damaged since, for then a failure says nothing of the program.
void require_intact(const Program& program);

}  // namespace banrye::fuzz
