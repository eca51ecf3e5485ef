// The one loop that runs a program on cases: for `check`, for `grade`, and to validate a patch.
//
// Each case has a number, and the threads take the numbers in order. Of each kind of failure, the
// one with the lowest number is kept, and no thread stops before the numbers below it are done. So
// a seed gives the same result on any number of threads.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fuzz/judge/run/program_under_test.hpp"

namespace banrye::fuzz {

struct JudgedCase {
  std::uint64_t number = 0;  ///< Its place in the hunt.
  Case input;
  Graded graded;
};

struct HuntPlan {
  std::vector<Case> listed;  ///< Run in order, before any fresh case.
  /// The case with this number after them. It may be left out, and a number may have none.
  std::function<std::optional<Case>(std::uint64_t)> fresh;
  /// If this is set, it gives every other fresh case, in order and for one thread at a time.
  std::function<std::optional<Case>()> guided;
  std::uint64_t most_cases = UINT64_MAX;
  /// No case is begun after this many seconds. The first `essential` ones reach every limit.
  double fresh_seconds = for_ever;
  double least_fresh_seconds = 0;  ///< They get so many even if the listed ones took all the time.
  /// Where cases are slow to make or to run, so many fresh ones may take this much longer.
  std::uint64_t least_fresh_cases = 0;
  double overtime = 0;
  double listed_seconds = for_ever;
  double essential_seconds = for_ever;
  std::size_t essential = 0;
  std::optional<int> jobs;  ///< In place of the judge's.
  std::size_t given = 0;  ///< This many of the first are the user's own, and run whatever the time.
  bool keeps_sanitizing = false;  ///< Even after undefined behaviour that was excused.
  bool to_the_end = false;        ///< Every listed case runs in each build, whatever has failed.
  Start start = Start::warm;
  bool is_timed = true;  ///< The cases that are likeliest to pass a limit run fresh at the end.
  bool outlives_a_stop = false;  ///< It then gives what it has, and does not throw `Interrupted`.
  /// Sees each case's run, and its run under the sanitizers, for one thread at a time. It sees a
  /// case again if a fresh process overrules a warm one.
  std::function<void(const JudgedCase&, const Graded& sanitized)> on_case;
};

/// The runs under the sanitizers that were cut short, and so show nothing.
struct Unsanitized {
  std::uint64_t cases = 0;
  std::string first_reason;

  void add(const Unsanitized& more);
  /// Translated. Nothing if there are none.
  std::vector<std::string> notes() const;
};

struct Hunted {
  std::uint64_t cases = 0;
  std::uint64_t sanitized_cases = 0;
  Unsanitized unsanitized;
  std::uint64_t skipped_cases = 0;
  std::uint64_t skipped_but_sanitized = 0;
  // Of each kind, the first in the hunt's order, however many threads ran.
  std::optional<JudgedCase> failure;
  std::optional<JudgedCase> undefined;
  std::optional<JudgedCase> excused;  ///< Undefined behaviour that an accepted solution shares.
  std::optional<JudgedCase> extra_output;
  bool layout_differs = false;  ///< On some case that it passed.
  /// Of the cases most likely to pass the time limit, the one that took longest in a fresh process.
  std::optional<Case> slowest;
  double slowest_seconds = 0;

  /// The one to report. It may be empty.
  const std::optional<JudgedCase>& worst() const {
    return failure ? failure : undefined ? undefined : extra_output;
  }
};

Hunted hunt(const ProgramUnderTest& program, const HuntPlan& plan, const Progress& progress = {});

/// For a program that failed on none of this many cases, each of which was skipped.
std::string nothing_compared(const Problem& problem, std::uint64_t cases);

}  // namespace banrye::fuzz
