#include "fuzz/judge/run/verdict.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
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

std::string signal_detail(int number) {
  const char* const name = sigabbrev_np(number);
  const std::string shown = name != nullptr ? format("SIG{}", name) : std::to_string(number);
  if (number != SIGSEGV) return tr("It was ended by {0}.", shown);
  return tr("It was ended by {0}: an index out of range, a bad pointer, or recursion without end.",
            shown);
}

std::string why_cut_short(Run run) {
  const std::string err = run.err.text();
  for (const std::string_view line : lines_of(err)) {
    if (const std::size_t at = line.find("AddressSanitizer"); at != line.npos)
      return std::string(line.substr(at, std::min(line.find(" on "), line.find(" (")) - at));
  }
  return std::string(name_of(grade_failure(std::move(run), {}).verdict));
}

}  // namespace

std::string_view id_of(Verdict verdict) { return names[static_cast<int>(verdict)].id; }
std::string_view name_of(Verdict verdict) {
  return translate(names[static_cast<int>(verdict)].name);
}

Graded grade(Run run, const Problem& problem, const Case& input, const RunLimits& limits) {
  const std::string output = std::exchange(run.output, {});
  if (!run.succeeded()) return grade_failure(std::move(run), limits);
  const std::optional<std::string> expected = problem.expected(input);
  std::optional<Comparison> ruling = expected ? problem.compare(input, *expected, output)
                                     : problem.judge_alone ? problem.judge_alone(input, output)
                                                           : std::nullopt;
  if (!ruling) return {.answer = answer_of(output), .run = std::move(run)};
  Comparison& comparison = *ruling;
  if (expected && problem.ending && comparison.kind == Comparison::right) {
    const std::optional<std::string> ending = problem.ending(input, *expected);
    if (std::string detail = ending ? ending_difference(*ending, output) : ""; !detail.empty())
      comparison = {Comparison::wrong, answer_of(output), std::move(detail)};
  }
  if (comparison.kind == Comparison::wrong && shows(&Symptoms::crashed_thread, run.err.text()))
    return {Verdict::runtime_error, "", tr("One of its threads crashed."), {}, std::move(run)};
  constexpr std::array verdicts{Verdict::pass, Verdict::extra_output, Verdict::wrong_answer};
  return {verdicts[comparison.kind],
          std::move(comparison.answer),
          std::move(comparison.detail),
          {},
          std::move(run),
          comparison.layout_differs,
          std::move(comparison.difference)};
}

Graded grade_failure(Run run, const RunLimits& limits) {
  const auto graded = [&](Verdict verdict, std::string detail) {
    return Graded{verdict, "", std::move(detail), {}, std::move(run)};
  };
  const bool crashed = run.end == Run::exited || run.end == Run::signalled;
  if (run.end == Run::out_of_memory ||
      (crashed && shows(&Symptoms::out_of_memory, run.err.text()))) {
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
  if (run.succeeded()) return graded;
  const std::string err = run.err.text();
  const std::string own_file = format("{}:", file_name);
  for (const std::string_view line : lines_of(err)) {
    const auto after = [&](std::string_view label) {
      return line.substr(line.find(label) + label.size());
    };
    if (graded.detail.empty() && contains(line, ": runtime error: "))
      graded.detail = after(": runtime error: ");
    if (graded.detail.empty() && contains(line, "Assertion '") && contains(line, "/c++/"))
      graded.detail = format("a check in the C++ library failed: '{}", after("Assertion '"));
    if (graded.detail.empty() && contains(line, "ERROR: AddressSanitizer: "))
      graded.detail = words_of(after("AddressSanitizer: ")).at(0);
    if (!graded.detail.empty() && graded.place.line == 0 && contains(line, own_file))
      graded.place = {std::string(file_name),
                      std::atoi(std::string(after(own_file).substr(0, 9)).c_str())};
  }
  // Sanitized frames are larger, so running out of stack or memory says nothing of the program.
  // These are the first words of ASan's reports of that.
  const bool own_limit = graded.detail == "stack-overflow" || graded.detail == "out" ||
                         graded.detail == "failed" || graded.detail == "allocator";
  if (graded.detail.empty() || own_limit)
    return {.detail = why_cut_short(std::move(run)), .is_cut_short = true};
  graded.verdict = Verdict::undefined_behaviour;
  if (graded.place.line > 0)
    graded.detail = format("{}:{}: {}", file_name, graded.place.line, graded.detail);
  graded.run = std::move(run);
  return graded;
}

std::string layout_note() {
  return tr(
      "Its layout differs from the right answer's: the same tokens have other spaces or line "
      "breaks between them. If the layout counts, use --compare lines.");
}

RunLimits limits_for(const About& problem, const Language& language) {
  const auto& [factor, extra_seconds, memory_factor, extra_megabytes] = language.allowance;
  int megabytes = problem.megabytes;
  if (problem.extra_memory) megabytes = memory_factor * megabytes + extra_megabytes;
  // A runtime needs some room of its own, however little the problem allows.
  if (memory_factor > 1) megabytes = std::max(megabytes, 256);
  return {problem.extra_time ? factor * problem.seconds + extra_seconds : problem.seconds,
          static_cast<std::size_t>(megabytes), static_cast<std::size_t>(problem.output_megabytes)};
}

}  // namespace banrye::fuzz
