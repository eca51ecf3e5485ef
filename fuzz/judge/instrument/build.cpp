#include "fuzz/judge/instrument/build.hpp"

#include <algorithm>
#include <cstdlib>

namespace banrye::fuzz {
namespace {

constexpr std::string_view name_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

std::set<int> lines_blamed_in(std::string_view message, const std::string& file_name) {
  std::set<int> lines;
  for (const std::string_view line : lines_of(message)) {
    if (!line.starts_with(file_name + ":") ||
        (contains(line, "note: ") && !contains(line, "in exp")))
      continue;
    lines.insert(std::atoi(std::string(line.substr(file_name.size() + 1, 9)).c_str()));
  }
  return lines;
}

// An error may show far from its cause, as a missing return does in Java. Then the suspects are
// first the statements that were removed from that function, and after that half of all its pieces.
void leave_out_blamed(const Instrumented& instrumented, const std::set<int>& lines,
                      Refusals& left_out) {
  const std::size_t known = left_out.size();
  for (int depth = 0; depth <= 2 && left_out.size() == known; ++depth) {
    for (const Piece& piece : instrumented.pieces) {
      const auto blamed = lines.lower_bound(piece.first_line);
      if (piece.depth != depth || blamed == lines.end() || *blamed > piece.last_line) continue;
      std::vector<std::string> keys = piece.keys;
      // An edit's key ends with its text, which is empty if it removes a statement.
      const auto stays = [](const std::string& key) { return !key.ends_with(' '); };
      if (depth == 2 && !std::all_of(keys.begin(), keys.end(), stays)) {
        std::erase_if(keys, stays);
      } else if (depth == 2) {
        keys.erase(keys.begin(), keys.begin() + std::ssize(keys) / 2);
      }
      left_out.insert(keys.begin(), keys.end());
    }
  }
}

// GCC names an unknown word once, however often it is used, and the linker gives no line.
void leave_out_unknown_words(const Instrumented& instrumented, std::string_view message,
                             Refusals& left_out) {
  std::set<std::string_view> unknown;
  for (const std::string_view line : lines_of(message)) {
    const auto word_before = [&](std::string_view label) {
      const std::size_t end = line.rfind(label);
      const std::size_t last = line.find_last_of(name_letters, end);
      if (end == line.npos || last == line.npos) return;
      const std::size_t first = line.find_last_not_of(name_letters, last) + 1;
      unknown.insert(line.substr(first, last + 1 - first));
    };
    word_before(" undeclared (");
    word_before(" was not declared");
    if (contains(line, "undefined reference to")) word_before("'");
  }
  for (const Piece& piece : instrumented.pieces) {
    if (piece.depth > 0) continue;
    for (const std::string_view word : identifiers_in(piece.keys[0])) {
      if (unknown.contains(word)) left_out.insert(piece.keys[0]);
    }
  }
}

std::string first_error_in(std::string_view message) {
  for (const std::string_view line : lines_of(message)) {
    if (contains(lowered(line), "error")) return std::string(line.substr(0, 200));
  }
  return std::string(message.substr(0, 200));
}

}  // namespace

Result<InstrumentedProgram, std::string> build_instrumented(const ProgramUnderTest& program,
                                                            const SyntaxTree& tree,
                                                            const InstrumentOptions& options) {
  constexpr int most_builds = 8;  // Most texts need two or three.
  Refusals own;
  Refusals& left_out = options.refusals != nullptr ? *options.refusals : own;
  for (int builds = 1;; ++builds) {
    Instrumented code = instrument(tree, options.edits, options.logging, left_out);
    const auto built = program.rebuilt(code.text, options.purpose, options.sanitized);
    if (built) return InstrumentedProgram(std::move(code), *built);
    const std::string& message = built.error().message;
    const std::size_t known = left_out.size();
    leave_out_blamed(code, lines_blamed_in(message, program.program().file_name), left_out);
    if (builds >= 3 || left_out.size() == known) leave_out_unknown_words(code, message, left_out);
    if (left_out.size() == known || builds == most_builds) return first_error_in(message);
  }
}

}  // namespace banrye::fuzz
