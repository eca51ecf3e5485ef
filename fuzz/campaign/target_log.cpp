#include "fuzz/campaign/target_log.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <utility>

namespace banrye::fuzz {
namespace {

std::uint64_t leading_number(std::string_view word) {
  return std::strtoull(std::string(word).c_str(), nullptr, 10);
}

// "ns::(anonymous namespace)::slide<20>(unsigned char*, int) const" becomes "slide<20>".
std::string short_name(std::string function) {
  for (const std::string_view noise :
       {"(anonymous namespace)::", "banrye::", "fuzz::", "detail::"}) {
    for (std::size_t at = 0; (at = function.find(noise, at)) != std::string::npos;)
      function.erase(at, noise.size());
  }
  function.resize(std::min({function.find('('), function.size(), std::size_t{70}}));
  return function;
}

// Takes "#1 0x4f2 in FUNCTION FILE:LINE:COLUMN", or "... in FUNCTION (PROGRAM+0x4f2) (BuildId: 9)"
// for code with no line table. Frames of the standard library, libFuzzer and ASan give nothing.
std::string frame_of(std::string_view line) {
  const std::size_t in = line.find(" in ");
  if (in == std::string_view::npos) return {};
  const std::string_view rest = line.substr(in + 4, line.find(" (BuildId") - in - 4);
  const std::string_view place = rest.substr(rest.rfind(' ') + 1);
  const std::string function = short_name(std::string(rest.substr(0, rest.rfind(' '))));
  const bool foreign = contains(function, "std::") || contains(place, "/c++/");
  if (place.starts_with('(')) return contains(rest, "banrye::") && !foreign ? "  " + function : "";
  return foreign || !contains(place, "pp:") ? "" : compose("  {}  {}", function, place);
}

// The report's first line, or an exception's or assertion's message before it, what was accessed,
// and the top of each stack: the fault's, and those that allocated and freed the memory.
std::string excerpt(const std::vector<std::string_view>& lines) {
  constexpr int frames_a_stack = 5;
  std::vector<std::string> kept;
  int frames = 0;
  for (const std::string_view whole : lines) {
    const std::string_view line = trimmed(whole);
    if (kept.empty()) {
      for (const char* start : {"ERROR: ", "runtime error: ", "what(): ", " Assertion '"}) {
        if (kept.empty() && contains(line, start)) kept.emplace_back(line);
      }
    } else if (line.starts_with("SUMMARY: ")) {
      break;
    } else if (line.starts_with('#')) {
      std::string frame = frame_of(line);
      if (!frame.empty() && ++frames <= frames_a_stack) kept.push_back(std::move(frame));
    } else if (line.starts_with("READ ") || line.starts_with("WRITE ") ||
               contains(line, " is caused by ") || contains(line, " is located ") ||
               contains(line, " by thread ") || contains(line, " allocated from:") ||
               contains(line, " <== ")) {
      kept.emplace_back(line);
      frames = 0;
    }
  }
  return join(kept, "\n");
}

}  // namespace

// A status line is such as "#512 NEW cov: 310 ft: 1204 corp: 45/2011b lim: 4096 exec/s: 512".
void TargetLog::read(std::string_view line) {
  const std::vector<std::string_view> words = words_of(line);
  if (line.starts_with('#') && contains(line, "exec/s")) {
    if (!counted_) counts_.runs = leading_number(words[0].substr(1));
    counts_.ran_seeds = counts_.ran_seeds || (words[1] == "INITED" && !counted_);
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
      if (words[at] == "cov:") counts_.edges = leading_number(words[at + 1]);
      if (words[at] == "ft:") counts_.features = leading_number(words[at + 1]);
      if (words[at] == "corp:") counts_.corpus = leading_number(words[at + 1]);
    }
    return;
  }
  text_.append(line) += '\n';
  if (line.starts_with("INFO: Loaded ") && contains(line, " inline 8-bit counters")) {
    counts_.all_edges = leading_number(line.substr(line.find('(') + 1));
  } else if (line.starts_with("stat::large_cases:")) {
    counts_.large_cases = leading_number(words.back());
  } else if (line.starts_with("stat::checked_inputs:") ||
             line.starts_with("stat::number_of_executed_units:")) {
    if (!std::exchange(counted_, true)) counts_.runs = leading_number(words.back());
  }
}

Outcome failure_in_log(std::string_view log) {
  if (Outcome difference = read_failure(log)) return difference;
  const std::vector<std::string_view> lines = lines_of(log);
  for (const std::string_view line : lines) {
    if (!line.starts_with("SUMMARY: ")) continue;
    const std::vector<std::string_view> words = words_of(line);
    if (words.size() < 3) continue;
    const std::string_view tool = words[1].substr(0, words[1].size() - 1);
    // A sanitizer's third word is the place, which tells one fault from another.
    std::string kind(words[2]);
    if (tool == "LeakSanitizer" || contains(line, " leaked in ")) {
      kind = "leak";
    } else if (words.size() > 3 && words[3].starts_with('(')) {  // Code with no line table.
      const std::size_t in = line.find(") in ");
      if (in != line.npos) kind += " in " + short_name(std::string(line.substr(in + 5)));
    } else if (words.size() > 3) {
      kind += compose(tool == "libFuzzer" ? " {}" : " at {}", words[3]);
    }
    return Failure{kind,
                   in_english("the rule"),
                   in_english("a clean run"),
                   std::string(tool),
                   kind,
                   excerpt(lines),
                   true};
  }
  return {};
}

Failure sudden_death(std::string_view log, int status) {
  const std::string end = WIFSIGNALED(status) ? in_english("signal {0}", WTERMSIG(status))
                                              : in_english("exit code {0}", WEXITSTATUS(status));
  const std::string told = excerpt(lines_of(log));
  return {"sudden death",
          in_english("the rule"),
          in_english("a clean run"),
          in_english("the target"),
          end,
          told.empty() ? in_english("it gave no report") : told,
          true};
}

}  // namespace banrye::fuzz
