#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/problem/mutant.hpp"
#include "fuzz/shape/shape.hpp"
#include "fuzz/support/message.hpp"

namespace banrye::fuzz {

/// What went wrong on an input.
struct Failure {
  /// Two failures of one target are the same if this is: "answer", "move", "timeout", ...
  std::string kind;
  Message expected_from;
  Message expected;
  Message actual_from;
  Message actual;
  Message where;          ///< The first place where the two part, or a sanitizer's report.
  bool is_crash = false;  ///< Or a hang: it takes the whole process down.
  std::string arguments;  ///< What a test was called with, a line for each parameter.
  std::string step;       ///< Of a sequence: its number and its call.
};

using Outcome = std::optional<Failure>;

/// Every check returns its failure through this, where a debugger can stop with all in view.
Outcome failed(Failure failure);

/// Large cases that a small one grows into, inside the check. They follow from the case alone, so a
/// short file reproduces a failure that needs a late row or a large map.
struct Growth {
  Outcome (*check)(std::string_view bytes) = nullptr;
  /// The cases themselves, none of which grows again. A finding is shrunk from one that fails
  /// alone.
  std::vector<std::string> (*cases)(std::string_view bytes) = nullptr;
};

/// One check. Fuzzing, `repro`, `shrink`, `exhaust` and the corpus test all call this function.
struct Target {
  std::string name;
  std::string problem;  ///< Empty if it takes raw bytes.
  /// Runs the mutant in place of the fast solver, unless it is null. Input that does not fit
  /// passes.
  Outcome (*check_alone)(std::string_view bytes, const Mutant* mutant) = nullptr;
  bool takes_mutants = true;
  /// How rarely the mutator makes a large case: the slower the check, the higher.
  int large_one_in = 8;
  int shares = 1;  ///< Of the time, when several targets are fuzzed.
  Growth growth;
  int longest_input = 20'500;  ///< In bytes: room for a few thousand numbers.
  /// For a target that takes raw bytes: now and then, an input that is better than random.
  std::string (*well_formed)(std::string_view bytes, Random& random) = nullptr;

  /// False if its raw bytes are never a case, so that `repro` gives it only its own files.
  bool takes_others_files = true;

  // A target with a declared shape is a program apart, and the command has no `check_alone` for it.
  std::string program;  ///< The path of a user's own.
  std::string corpus;   ///< The seeds of a user's own.
  std::shared_ptr<const Shape> shape;
  const Shape* compiled_shape = nullptr;  ///< Of its puzzle, if that is compiled in.
  bool is_test = false;     ///< One of the tests in a user's program, whose name it has.
  int clang = 0;            ///< The version that built a user's own, or 0 for another compiler.
  bool has_larger = false;  ///< Its shape allows more values than a fuzzer's case may have.

  /// What to type for it.
  const std::string& argument() const { return program.empty() ? name : program; }

  /// The case, and then those that it grows into. A mutant is a contest program, and gets none.
  Outcome check(std::string_view bytes, const Mutant* mutant) const;
};

/// Null if it takes raw bytes.
inline const Shape* shape_of(const Target& target) {
  return target.shape ? target.shape.get() : target.compiled_shape;
}

/// An unknown name is a JobError that lists the known ones.
const Target& target_named(std::string_view name, const std::vector<const Target*>& targets);

/// Whether the target can run this mutant. Every target runs the fast solvers.
bool fits(const Target& target, const Mutant* mutant);
void require_fit(const Target& target, const Mutant* mutant);

/// In a case that a fuzzer makes for a declared shape.
inline constexpr std::size_t most_fuzzed_values = 1'000'000;

/// Added to a time limit, since a large input is slow without being stuck.
inline int seconds_for_bytes(std::uintmax_t bytes) { return static_cast<int>(bytes / 20'000); }

/// Notes that a case which its problem counts as large has been checked.
void count_large_case(std::uint64_t hash);
/// How many different ones this process has checked. It can only be too low.
std::uint64_t large_cases();

/// A failure as lines that a person can read and that `read_failure` finds again in a log. If
/// the variable below is set, the messages are written in a form that can be translated too.
inline constexpr const char* wants_messages = "BANRYE_MESSAGES";
std::string write_failure(const Failure& failure);
Outcome read_failure(std::string_view log);

/// Lines that a target prints before it runs a case or a step, in case it does not live to tell.
inline constexpr std::string_view argument_label = "==banrye==   argument | ";
inline constexpr std::string_view step_label = "==banrye==       step | ";
/// The line with which a target says that it cannot do its job.
inline constexpr std::string_view error_label = "==banrye==    trouble | ";

}  // namespace banrye::fuzz
