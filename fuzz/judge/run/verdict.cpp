#include "fuzz/judge/run/verdict.hpp"

#include <array>
#include <csignal>
#include <cstring>

namespace banrye::fuzz {
namespace {

struct Names {
  std::string_view id;
  std::string_view name;
};

constexpr std::array<Names, 10> names{{{"pass", phrase("no counterexample found")},
                                       {"skipped", phrase("no answer was compared")},
                                       {"wrong-answer", phrase("wrong answer")},
                                       {"extra-output", phrase("extra output")},
                                       {"runtime-error", phrase("runtime error")},
                                       {"undefined-behaviour", phrase("undefined behaviour")},
                                       {"time-limit", phrase("time limit exceeded")},
                                       {"memory-limit", phrase("memory limit exceeded")},
                                       {"output-limit", phrase("output limit exceeded")},
                                       {"compile-error", phrase("compile error")}}};

constexpr std::string_view digits = "0123456789";

bool ran_out_of_memory(std::string_view err) {
  return contains(err, "java.lang.OutOfMemoryError") || contains(err, "std::bad_alloc") ||
         contains(err, "\nMemoryError") ||
         contains_any(err,
                      {"heap out of memory", "runtime: out of memory", "memory allocation of "});
}

// Python, the JVM and Rust say so, and still exit with 0.
bool a_thread_crashed(std::string_view err) {
  return contains(err, "Exception in thread ") || contains(err, " panicked at ");
}

std::string signal_detail(int number) {
  const char* const name = sigabbrev_np(number);
  const std::string shown = name != nullptr ? compose("SIG{}", name) : std::to_string(number);
  if (number != SIGSEGV) return tr("It was ended by {0}.", shown);
  return tr("It was ended by {0}: an index out of range, a bad pointer, or recursion without end.",
            shown);
}

}  // namespace

std::string_view id_of(Verdict verdict) { return names[static_cast<int>(verdict)].id; }
std::string_view name_of(Verdict verdict) {
  return translate(names[static_cast<int>(verdict)].name);
}

Graded grade(Run run, const Puzzle& puzzle, const Case& input, const RunLimits& limits) {
  const std::string output = std::exchange(run.output, {});
  if (!run.succeeded()) return grade_failure(std::move(run), limits);
  const std::optional<std::string> expected = puzzle.expected(input);
  if (!expected) return {.answer = answer_of(output), .run = std::move(run)};
  Comparison comparison = puzzle.compare(input, *expected, output);
  if (comparison.kind == Comparison::wrong && a_thread_crashed(run.err.text()))
    return {Verdict::runtime_error, "", tr("One of its threads crashed."), "", std::move(run)};
  constexpr std::array verdicts{Verdict::pass, Verdict::extra_output, Verdict::wrong_answer};
  return {verdicts[comparison.kind],
          std::move(comparison.answer),
          std::move(comparison.detail),
          "",
          std::move(run),
          comparison.layout_differs};
}

Graded grade_failure(Run run, const RunLimits& limits) {
  const auto graded = [&](Verdict verdict, std::string detail) {
    return Graded{verdict, "", std::move(detail), "", std::move(run)};
  };
  const bool crashed = run.end == Run::exited || run.end == Run::signalled;
  if (run.end == Run::out_of_memory || (crashed && ran_out_of_memory(run.err.text()))) {
    return graded(Verdict::memory_limit, tr("It needed more than {0} MB.", limits.megabytes));
  }
  switch (run.end) {
    case Run::exited:
      return graded(Verdict::runtime_error, tr("It exited with code {0}.", run.code));
    case Run::signalled:
      return graded(Verdict::runtime_error, signal_detail(run.code));
    case Run::out_of_time:
      return graded(Verdict::time_limit,
                    tr("It used more than {0:g} s of CPU time.", limits.seconds));
    case Run::idle:
      return graded(Verdict::time_limit,
                    tr("It slept or waited without using the CPU, and was stopped by the clock."));
    case Run::out_of_output:
      return graded(Verdict::output_limit,
                    tr("It wrote more than {0} MB.", limits.output_megabytes));
    case Run::too_many_processes:
      return graded(Verdict::runtime_error,
                    tr("It started more than {0} processes.", limits.processes));
    default:
      return graded(Verdict::runtime_error, tr("It ended the process that was running it."));
  }
}

Graded grade_sanitized(Run run, std::string_view file_name) {
  Graded graded;
  const std::string err = run.err.text();
  const std::string own_file = compose("{}:", file_name);
  for (const std::string_view line : lines_of(err)) {
    if (run.succeeded()) break;
    const auto after = [&](std::string_view label) {
      return line.substr(line.find(label) + label.size());
    };
    if (graded.detail.empty() && contains(line, ": runtime error: "))
      graded.detail = after(": runtime error: ");
    if (graded.detail.empty() && contains(line, "Assertion '") && contains(line, "/c++/"))
      graded.detail = compose("a check in the C++ library failed: '{}", after("Assertion '"));
    if (graded.detail.empty() && contains(line, "ERROR: AddressSanitizer: "))
      graded.detail = words_of(after("AddressSanitizer: ")).at(0);
    if (!graded.detail.empty() && graded.place.empty() && contains(line, own_file)) {
      const std::string_view rest = after(own_file);
      graded.place = own_file + std::string(rest.substr(0, rest.find_first_not_of(digits)));
    }
  }
  // Sanitized frames are larger, so running out of stack or memory says nothing of the program.
  const bool own_limit = graded.detail == "stack-overflow" || graded.detail == "out" ||
                         graded.detail == "failed" || graded.detail == "allocator";
  if (graded.detail.empty() || own_limit) return {};
  graded.verdict = Verdict::undefined_behaviour;
  graded.detail =
      graded.place.empty() ? graded.detail : compose("{}: {}", graded.place, graded.detail);
  graded.run = std::move(run);
  return graded;
}

std::string layout_note() {
  return tr(
      "Its layout differs from the right answer's: the same tokens have other spaces or line "
      "breaks between them. If the layout counts, use --compare lines.");
}

RunLimits limits_for(const About& puzzle, Language language) {
  const bool jvm = language == Language::java || language == Language::kotlin;
  const bool script = language == Language::python || language == Language::javascript;
  const bool go = language == Language::go;
  const double slower = jvm      ? 2 * puzzle.seconds + 1
                        : script ? 3 * puzzle.seconds + 2
                                 : puzzle.seconds + (go ? 2 : 0);
  const int more = jvm ? 16 : language == Language::python ? 32 : 0;
  // A runtime needs some room of its own, however little the puzzle allows.
  const int megabytes =
      jvm || script || go ? std::max(2 * puzzle.megabytes + more, 256) : puzzle.megabytes;
  return {puzzle.extra_time ? slower : puzzle.seconds, static_cast<std::size_t>(megabytes),
          static_cast<std::size_t>(puzzle.output_megabytes)};
}

}  // namespace banrye::fuzz
