// What one run of a program amounts to.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "fuzz/judge/build/source.hpp"
#include "fuzz/judge/run/sandbox.hpp"
#include "fuzz/puzzle/puzzle.hpp"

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

struct Graded {
  Verdict verdict = Verdict::skipped;
  std::string answer;  ///< What its output is taken to say.
  std::string detail;  ///< Such as the signal, or a sanitizer's finding. Translated.
  std::string place;   ///< FILE:LINE, from a sanitizer.
  Run run;
  bool layout_differs = false;

  bool fails() const { return verdict > Verdict::skipped; }
  /// It ended well, so `answer` is its answer.
  bool answered() const { return verdict <= Verdict::extra_output; }
  /// The hunt goes on after debug prints or undefined behaviour, in search of a wrong result.
  bool ends_hunt() const {
    return fails() && verdict != Verdict::extra_output && verdict != Verdict::undefined_behaviour;
  }
  bool same_failure(const Graded& other) const {
    return verdict == other.verdict && place == other.place && run.end == other.run.end &&
           (run.end == Run::exited || run.code == other.run.code);
  }
};

Graded grade(Run run, const Puzzle& puzzle, const Case& input, const RunLimits& limits);
/// For a run that did not end well.
Graded grade_failure(Run run, const RunLimits& limits);

/// `undefined_behaviour` if a sanitizer reported, and otherwise `skipped`.
Graded grade_sanitized(Run run, std::string_view file_name);

/// For a pass on which `layout_differs`. Translated.
std::string layout_note();

/// The contest's limits, with the allowance that it made for a slower language.
RunLimits limits_for(const About& puzzle, Language language);

}  // namespace banrye::fuzz
