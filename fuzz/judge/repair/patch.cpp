#include "fuzz/judge/repair/patch.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <sstream>

#include "fuzz/judge/languages/toolchain.hpp"
#include "fuzz/support/encoding.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

// With their ends. In UTF-16 an end has two bytes.
std::vector<std::string> whole_lines(std::string_view text, std::string_view end = "\n") {
  std::vector<std::string> lines;
  for (std::size_t at = 0, begin = 0; at < text.size(); at += end.size()) {
    if (text.substr(at, end.size()) != end && at + end.size() < text.size()) continue;
    lines.emplace_back(text.substr(begin, at + end.size() - begin));
    begin = at + end.size();
  }
  return lines;
}

std::string spliced(const std::vector<std::string>& lines, const std::vector<Hunk>& hunks) {
  std::string text;
  std::size_t done = 0;
  for (const Hunk& hunk : hunks) {
    while (done < hunk.first) text += lines[done++];
    text += join(hunk.added, "");
    done += hunk.removed;
  }
  while (done < lines.size()) text += lines[done++];
  return text;
}

// It exits with 1 if they differ. Its one sentence, on a missing last newline, must be in English.
std::string run_diff(const Command& flags, std::string_view before, std::string_view after) {
  const TempFolder folder;
  write_over(folder.path() / "before", before);
  write_over(folder.path() / "after", after);
  std::string output;
  const int status = run_to_end(
      Command{diff_program(), "--text", "--minimal"} + flags + Command{"before", "after"},
      [&](std::string_view line) { output.append(line) += '\n'; }, {},
      {{"LC_ALL=C"}, folder.path()});
  if (!WIFEXITED(status) || WEXITSTATUS(status) > 1)
    throw JobError(tr("{0} does not work:\n{1}", "diff", output));
  return output;
}

std::string unified(const std::string& name, std::string_view before, std::string_view after,
                    std::size_t context) {
  return run_diff({format("--unified={}", context), "--label=" + name, "--label=" + name}, before,
                  after);
}

}  // namespace

std::string diff_program() { return required_program("diff", "apt install diffutils"); }

// For each group of changed lines, diff prints how many come before it and are in it, in each text.
std::vector<Hunk> hunks_between(std::string_view before, std::string_view after) {
  const std::string numbers = "-group-format=%de %dn %dE %dN\n";
  std::istringstream groups(run_diff(
      {"--unchanged-group-format=", "--old" + numbers, "--new" + numbers, "--changed" + numbers},
      before, after));
  const std::vector<std::string> lines = whole_lines(after);
  std::vector<Hunk> hunks;
  Hunk hunk;
  for (std::ptrdiff_t first = 0, added = 0;
       groups >> hunk.first >> hunk.removed >> first >> added;) {
    hunk.added.assign(lines.begin() + first, lines.begin() + first + added);
    hunks.push_back(hunk);
  }
  return hunks;
}

std::string with_hunks(std::string_view before, const std::vector<Hunk>& hunks) {
  return spliced(whole_lines(before), hunks);
}

std::map<int, int> kept_lines(std::string_view before, std::string_view after) {
  std::vector<Hunk> hunks = hunks_between(before, after);
  hunks.push_back({whole_lines(before).size()});
  std::map<int, int> kept;
  std::size_t old_line = 0;
  std::size_t new_line = 0;
  for (const Hunk& hunk : hunks) {
    while (old_line < hunk.first) kept.emplace(++old_line, ++new_line);
    old_line += hunk.removed;
    new_line += hunk.added.size();
  }
  return kept;
}

Patch patch_between(const std::string& name, const std::string& raw, std::string_view before,
                    std::string_view after) {
  constexpr std::size_t usual_context = 3;  // As diff -u has it.
  const Encoding encoding = encoding_of(raw);
  std::vector<Hunk> hunks = hunks_between(before, after);
  Patch patch;
  const std::string text = decoded(raw);
  patch.portable = patch.shown = unified(name, text, with_hunks(text, hunks), usual_context);
  for (Hunk& hunk : hunks) {
    for (std::size_t line = 1; line <= hunk.removed; ++line)
      patch.lines.push_back(static_cast<int>(hunk.first + line));
    if (hunk.removed == 0) patch.lines.push_back(std::max(1, static_cast<int>(hunk.first)));
    for (std::string& line : hunk.added) line = encoded(line, encoding);
  }
  const std::string edited =
      encoding.mark +
      spliced(whole_lines(raw.substr(encoding.mark.size()), encoded("\n", encoding)), hunks);
  patch.bytes = unified(name, raw, edited, usual_context);
  for (std::size_t context = 0; context <= usual_context; ++context) {
    const std::string diff = unified(name, raw, edited, context);
    if (decoded(diff) == diff) patch.portable = diff;
  }
  return patch;
}

}  // namespace banrye::fuzz
