// What one run of a program amounts to.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "fuzz/judge/languages/language.hpp"
#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

enum class Verdict : std::uint8_t {
  pass,     ///< Its answer was compared, and is right.
  skipped,  ///< Nothing went wrong, and no answer was compared.
  wrong_answer,
  extra_output,
  runtime_error,
  undefined_behaviour,
  time_limit,
  memory_limit,
  output_limit,
  compile_error,
};

/// As scripts see it: "wrong-answer".
std::string_view id_of(Verdict verdict);
/// As people do, translated.
std::string_view name_of(Verdict verdict);

/// Where a sanitizer stopped a program.
struct Place {
  std::string file;
  int line = 0;  ///< 0 if it is not known.

  bool operator==(const Place&) const = default;
};

struct Graded {
  Verdict verdict = Verdict::skipped;
  std::string answer;  ///< What its output is taken to say.
  std::string detail;  ///< Such as the signal, or a sanitizer's finding. Translated.
  Place place;
  Run run;
  bool layout_differs = false;
  std::optional<Difference> difference;
  /// Under the sanitizers it did not come to its end, and they reported no fault of its own.
  bool is_cut_short = false;

  bool fails() const { return verdict > Verdict::skipped; }
  /// It ended well, so `answer` is its answer.
  bool answered() const { return verdict <= Verdict::extra_output; }
  std::optional<std::string> answer_if_any() const {
    return answered() ? std::optional(answer) : std::nullopt;
  }
  /// The hunt goes on after debug prints or undefined behaviour, in search of a wrong result.
  bool ends_hunt() const {
    return fails() && verdict != Verdict::extra_output && verdict != Verdict::undefined_behaviour;
  }
  bool same_failure(const Graded& other) const {
    return verdict == other.verdict && place == other.place && run.end == other.run.end &&
           (run.end == Run::exited || run.code == other.run.code);
  }
};

Graded grade(Run run, const Problem& problem, const Case& input, const RunLimits& limits);
/// For a run that did not end well.
Graded grade_failure(Run run, const RunLimits& limits);

/// `undefined_behaviour` if a sanitizer reported, and otherwise `skipped`. Such a run is clean
/// unless it `is_cut_short`.
Graded grade_sanitized(Run run, std::string_view file_name);

/// For a pass on which `layout_differs`. Translated.
std::string layout_note();

/// The contest's limits, with the allowance that it made for a slower language.
RunLimits limits_for(const About& problem, const Language& language);

}  // namespace banrye::fuzz
