#include "fuzz/libfuzzer/worker/failure_log.hpp"

#include <sys/wait.h>

#include <algorithm>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

using Lines = std::vector<std::string_view>;

// "int banrye::(anonymous namespace)::slide<20>(unsigned char*, int) const" becomes "slide<20>".
// Longer template arguments would crowd out the name, and are left out.
std::string short_name(std::string_view function) {
  constexpr std::size_t longest_arguments = 16;
  std::string whole = replaced(function, "(anonymous namespace)::", "");
  for (const std::string_view ours : {"banrye::fuzz::", "banrye::detail::", "banrye::"})
    whole = replaced(whole, ours, "");
  std::string name;
  std::size_t opened = 0;
  int depth = 0;
  for (const char letter : whole) {
    const bool is_operator = depth == 0 && contains(name, "operator");
    if (depth == 0 && letter == '(') break;
    name += letter;
    if (is_operator) continue;
    if (depth == 0 && letter == ' ') name.clear();  // That was the return type.
    if (letter == '<' && depth++ == 0) opened = name.size();
    if (letter == '>' && --depth == 0 && name.size() - opened > longest_arguments)
      name.replace(opened, std::string::npos, "...>");
  }
  return name;
}

bool is_foreign(std::string_view place) {
  return contains_any(place, {"/include/c++/", "/libstdc++-v3/", "/include/banrye/",
                              "/include/gtest/", "/include/gmock/", "/googletest/src/",
                              "/libsanitizer/", "/compiler-rt/", "-linux-gnu/bits/"});
}

struct Frame {
  std::string function;
  std::string_view place;  // Empty for code with no line table.
};

// Takes "#1 0x4f2 in FUNCTION FILE:LINE:COLUMN", or "... in FUNCTION (PROGRAM+0x4f2) (BuildId: 9)".
// Frames of the standard libraries, of the sanitizers and of the test frameworks give nothing.
std::optional<Frame> frame_of(std::string_view line) {
  const std::size_t in = line.find(" in ");
  if (!line.starts_with('#') || in == std::string_view::npos) return {};
  const std::string_view rest = line.substr(in + 4, line.find(" (BuildId") - in - 4);
  const std::size_t rooted = rest.find(" /");  // A path may have spaces.
  const std::size_t end =
      rooted != std::string_view::npos && !rest.ends_with(')') ? rooted : rest.rfind(' ');
  if (end == std::string_view::npos) return {};
  const std::string_view place = rest.substr(end + 1);
  const std::string function = short_name(rest.substr(0, end));
  if (rest.ends_with(')')) {
    const bool is_ours = contains(rest, "banrye::") && !contains(function, "std::");
    return is_ours ? std::optional(Frame{function, {}}) : std::nullopt;
  }
  const bool foreign = function.starts_with("__") ||
                       is_one_of(function, {"raise", "abort", "gsignal"}) || is_foreign(place);
  return foreign || !contains(place, ":") ? std::nullopt : std::optional(Frame{function, place});
}

constexpr std::string_view thrown = "terminate called after throwing an instance of ";

// glibc quotes with a backtick, and libstdc++ with an apostrophe.
bool is_assertion(std::string_view line) {
  return contains_any(line, {" Assertion '", " Assertion `"});
}

bool opens_a_report(std::string_view line) {
  return is_assertion(line) || line.starts_with(thrown) ||
         contains_any(line, {"==ERROR: ", "== ERROR: ", ": runtime error: ", "what(): "});
}

// The report's first line, or an exception's or assertion's message before it, what was accessed,
// and the top of each stack: the fault's, and those that allocated and freed the memory.
std::string excerpt(const Lines& report) {
  constexpr int frames_a_stack = 5;
  std::vector<std::string> kept;
  int frames = 0;
  for (const std::string_view line : report) {
    if (const std::optional<Frame> frame = frame_of(line)) {
      if (frame->function == "run_body") frames = frames_a_stack;  // The rest is the harness.
      if (++frames <= frames_a_stack)
        kept.push_back(
            format("  {}{}{}", frame->function, frame->place.empty() ? "" : "  ", frame->place));
    } else if (line.starts_with("SUMMARY: ")) {
      break;
    } else if (kept.empty() || line.starts_with("what(): ") || line.starts_with("READ ") ||
               line.starts_with("WRITE ") ||
               contains_any(line, {" is caused by ", " is located ", " by thread ",
                                   " allocated from:", " <== "})) {
      kept.emplace_back(line);
      frames = 0;
    }
  }
  return join(kept, "\n");
}

// From its first line on, without the blanks around each.
Lines report_in(std::string_view log) {
  Lines lines = lines_of(log);
  std::transform(lines.begin(), lines.end(), lines.begin(), trimmed);
  const auto is_its_start = [](std::string_view line) {
    return opens_a_report(line) || line.starts_with("SUMMARY: ");
  };
  lines.erase(lines.begin(), std::find_if(lines.begin(), lines.end(), is_its_start));
  return lines;
}

// The same words whichever handler has caught it: libFuzzer's, ASan's or a worker's.
std::string sort_of(const Lines& report, const Lines& summary) {
  const std::string_view first = report.front();
  if (is_assertion(first)) return "assertion";
  if (first.starts_with(thrown))
    return "exception " + replaced(first.substr(thrown.size()), "'", "");
  if (contains(first, ": runtime error: ")) return "undefined-behavior";
  if (summary.size() < 3) return {};
  if (summary[1] == "LeakSanitizer:" || std::count(summary.begin(), summary.end(), "leaked") > 0)
    return "leak";
  if (is_one_of(summary[2], {"deadly", "ABRT", "ILL"})) return "abort";
  if (is_one_of(summary[2], {"allocation-size-too-big", "out-of-memory"})) return "out-of-memory";
  return summary[2] == "fuzz" ? "sudden death" : std::string(summary[2]);
}

std::string place_of(const Lines& report, std::string_view summary) {
  // UBSan knows the very place, where the compiler may have merged several calls of it.
  const std::size_t error = report.front().find(": runtime error: ");
  if (error != std::string_view::npos && !is_foreign(report.front().substr(0, error)))
    return format(" at {}", report.front().substr(0, error));
  for (const std::string_view line : report) {
    if (const std::optional<Frame> frame = frame_of(line); frame && !frame->place.empty())
      return format(" at {}", frame->place);
    if (line.starts_with("SUMMARY: ")) break;
  }
  const std::size_t in = summary.find(") in ");  // Code with no line table.
  return in == std::string_view::npos ? "" : " in " + short_name(summary.substr(in + 5));
}

Outcome crash_in(std::string_view log) {
  const Lines report = report_in(log);
  if (report.empty()) return {};
  const auto found = std::find_if(report.begin(), report.end(), [](std::string_view line) {
    return line.starts_with("SUMMARY: ");
  });
  const std::string_view summary = found == report.end() ? "" : *found;
  const Lines words = words_of(summary);
  std::string kind = sort_of(report, words);
  if (kind.empty()) return {};
  // These strike at no place in particular.
  if (!is_one_of(kind, {"timeout", "out-of-memory", "stack-overflow", "sudden death"}))
    kind += place_of(report, summary);
  const bool by_tool = words.size() > 1 && !kind.starts_with("assertion") &&
                       !kind.starts_with("exception") && !kind.starts_with("abort");
  return Failure{kind,
                 message("expected"),
                 message("a run with no error"),
                 by_tool ? Message(std::string(words[1].substr(0, words[1].size() - 1)))
                         : message("the target"),
                 kind,
                 excerpt(report),
                 true};
}

Failure in_context(Failure failure, std::string_view log) {
  std::vector<std::string> arguments;
  for (const std::string_view line : lines_of(log)) {
    // libFuzzer runs a case twice if it may have leaked.
    if (line.starts_with(argument_label) &&
        std::count(arguments.begin(), arguments.end(), line.substr(argument_label.size())) == 0)
      arguments.emplace_back(line.substr(argument_label.size()));
    if (line.starts_with(step_label)) failure.step = line.substr(step_label.size());
  }
  failure.arguments = join(arguments, "\n");
  return failure;
}

}  // namespace

Outcome failure_in_log(std::string_view log) {
  if (const std::size_t at = log.find(error_label); at != std::string_view::npos)
    throw JobError(std::string(lines_of(log.substr(at + error_label.size())).front()));
  if (contains(log, " in testing::internal::DefaultDeathTestFactory::"))
    throw JobError(tr("EXPECT_DEATH and its kin work only in an ordinary TEST"));
  Outcome failure = read_failure(log);
  if (!failure) failure = crash_in(log);
  return failure ? in_context(std::move(*failure), log) : Outcome();
}

Failure sudden_death(std::string_view log, int status) {
  const Message end = WIFSIGNALED(status) ? message("signal {0}", WTERMSIG(status))
                                          : message("exit code {0}", WEXITSTATUS(status));
  const std::string told = excerpt(report_in(log));
  return in_context(
      {"sudden death", message("expected"), message("a run with no error"), message("the target"),
       end, told.empty() ? message("it gave no report") : told, true},
      log);
}

}  // namespace banrye::fuzz
