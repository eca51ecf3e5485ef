#include "fuzz/problem/compare.hpp"
#include <algorithm>
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

// With its sign and its decimals, so that -8 and 8.0 are not taken for 8.
std::string last_number(std::string_view text) {
  const std::size_t last = text.find_last_of(decimal_digits);
  if (last == text.npos) return "";
  std::size_t first = text.find_last_not_of(decimal_digits, last) + 1;
  if (first >= 2 && text[first - 1] == '.' && contains(decimal_digits, text.substr(first - 2, 1))) {
    first = text.find_last_not_of(decimal_digits, first - 2) + 1;
  }
  const bool negative =
      first >= 1 && text[first - 1] == '-' && (first == 1 || text[first - 2] != '-');
  return std::string(text.substr(0, last + 1).substr(negative ? first - 1 : first, 100));
}

// The last number, unless the right answer has the first line to itself, and what ends the output
// is no bare number but a remark such as "time: 3 ms".
std::string answer_in(std::string_view out, std::string_view expected) {
  const std::string last = last_number(out);
  const bool remark = trimmed(out.substr(out.rfind('\n') + 1)) != last;
  return remark && trimmed(out.substr(0, out.find('\n'))) == expected ? std::string(expected)
                                                                      : last;
}

bool is_blank(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

std::string_view without_last_blanks(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

struct Token {
  std::string_view gap;   // The blanks before it.
  std::string_view text;  // Empty at the end.
};

Token next_token(std::string_view& text) {
  const auto take_while = [&](bool blank) {
    std::size_t length = 0;
    while (length < text.size() && is_blank(text[length]) == blank) ++length;
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(length);
    return taken;
  };
  return {take_while(true), take_while(false)};
}

// The rule of testcase.ac's CompareOutput, in backend/internal/util/output.go.
bool are_same_on_site(std::string_view one, std::string_view other) {
  return replaced(one, "\n", " ") == replaced(other, "\n", " ") ||
         replaced(one, " \n", "\n") == replaced(other, " \n", "\n");
}

// Of a gap, all that shows is its line breaks and the blanks after the last.
bool look_the_same(std::string_view gap, std::string_view other) {
  const auto look = [](std::string_view blanks) {
    return std::pair(std::count(blanks.begin(), blanks.end(), '\n'),
                     blanks.substr(blanks.rfind('\n') + 1));
  };
  return gap == other || look(gap) == look(other);
}

// A long token is cut to the part around `from`.
std::string quoted_near(std::string_view token, std::size_t from) {
  constexpr std::size_t most = 40;
  const std::size_t start = token.size() <= most || from < most / 2 ? 0 : from - most / 2;
  return format("'{}{}{}'", start > 0 ? "..." : "", token.substr(start, most),
                start + most < token.size() ? "..." : "");
}

std::size_t shared_start(std::string_view one, std::string_view other) {
  return std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin();
}

std::string first_difference(std::size_t number, std::string_view output, std::string_view right,
                             std::string_view printed) {
  const std::size_t from = shared_start(right, printed);
  if (printed.empty())
    return tr("The output ends before token {0}, which should be {1}.", number,
              quoted_near(right, 0));
  const auto line = 1 + std::count(output.data(), printed.data(), '\n');
  if (right.empty())
    return tr("The output should end before token {0} (line {1}), which is {2}.", number, line,
              quoted_near(printed, 0));
  return tr("Token {0} (line {1}) is {2}, but should be {3}.", number, line,
            quoted_near(printed, from), quoted_near(right, from));
}

std::string shown_gap(std::string_view gap) {
  return replaced(replaced(replaced(quoted_near(gap, 0), "\n", "\\n"), "\t", "\\t"), "\r", "\\r");
}

std::string layout_difference(std::size_t number, std::string_view output, const Token& right,
                              const Token& printed) {
  return tr("The blanks before token {0} (line {1}) are {2}, but should be {3}.", number,
            1 + std::count(output.data(), printed.text.data(), '\n'), shown_gap(printed.gap),
            shown_gap(right.gap));
}

// `part` lies in `whole`. Of a long part, only the bytes from `from` on are marked.
Passage passage_at(std::string_view whole, std::string_view part, std::size_t from) {
  constexpr std::size_t context = 8000;
  constexpr std::size_t longest = 40;
  const std::size_t offset = part.data() - whole.data();
  whole = without_last_blanks(whole);
  const auto letter_at = [&](std::size_t at) {
    at = std::min(at, whole.size());
    while (at > 0 && at < whole.size() && (whole[at] & 0xC0) == 0x80) --at;  // Of UTF-8.
    return at;
  };
  const std::size_t begin = letter_at(offset + (part.size() > longest ? from : 0));
  const std::size_t end = letter_at(std::min(offset + part.size(), begin + longest));
  const std::size_t first = letter_at(begin - std::min(begin, context));
  const std::size_t last = letter_at(end + context);
  return {1 + static_cast<std::size_t>(std::count(whole.data(), whole.data() + first, '\n')),
          format("{}{}", first > 0 ? "..." : "", whole.substr(first, begin - first)),
          std::string(whole.substr(begin, end - begin)),
          format("{}{}", whole.substr(end, last - end), last < whole.size() ? "..." : "")};
}

// With the blanks before it on its line.
std::string_view with_indent(const Token& token) {
  const std::string_view indent = token.gap.substr(token.gap.rfind('\n') + 1);
  return {indent.data(), indent.size() + token.text.size()};
}

Comparison compare_text(const Match& match, std::string_view expected, std::string_view output) {
  const auto are_same = [&](std::string_view right, std::string_view printed) {
    return right == printed || (match.ignores_case && lowered(right) == lowered(printed)) ||
           (match.tolerance && are_close(right, printed, *match.tolerance));
  };
  const auto gaps_agree = [&](std::string_view right, std::string_view printed) {
    if (match.blanks == Blanks::testcase_ac) return are_same_on_site(right, printed);
    return match.blanks != Blanks::exact && look_the_same(right, printed);
  };
  const auto wrong = [&](std::string detail, std::string_view right, std::string_view printed) {
    const std::size_t from = shared_start(right, printed);
    return Comparison{
        Comparison::wrong, answer_of(output), std::move(detail), false,
        Difference{passage_at(expected, right, from), passage_at(output, printed, from)}};
  };
  std::string layout;  // Where it first differs. A wrong token further on matters more.
  std::pair<Token, Token> misplaced;
  std::string_view wanted = expected;
  std::string_view rest = output;
  for (std::size_t number = 1;; ++number) {
    const Token right = next_token(wanted);
    const Token printed = next_token(rest);
    if (right.text.empty() && printed.text.empty()) break;
    if (!are_same(right.text, printed.text))
      return wrong(first_difference(number, output, right.text, printed.text), right.text,
                   printed.text);
    if (!layout.empty() || right.gap == printed.gap || gaps_agree(right.gap, printed.gap)) continue;
    layout = layout_difference(number, output, right, printed);
    misplaced = {right, printed};
  }
  if (!layout.empty() && match.blanks != Blanks::free)
    return wrong(layout, with_indent(misplaced.first), with_indent(misplaced.second));
  if (match.blanks == Blanks::testcase_ac && !match.tolerance &&
      !are_same_on_site(answer_of(expected), answer_of(output)))
    return {Comparison::wrong, answer_of(output),
            tr("Both its line breaks and the spaces at the ends of its lines differ.")};
  return {Comparison::right, answer_of(output), "", !layout.empty()};
}

}  // namespace

std::optional<Match> match_named(std::string_view name) {
  if (name == "tokens") return Match();
  if (name == "lines") return Match{Blanks::lines};
  if (name == "nocase") return Match{.ignores_case = true};
  return {};
}

std::string answer_of(std::string_view output) { return std::string(without_last_blanks(output)); }

std::string ending_difference(std::string_view wanted, std::string_view output) {
  const std::string_view printed = output.substr(answer_of(output).size());
  if (printed == wanted) return "";
  return tr("The blanks at the end of the output are {0}, but should be {1}.", shown_gap(printed),
            shown_gap(wanted));
}

std::string tidied(std::string_view text) {
  std::string tidy;
  for (const std::string_view line : lines_of(text)) tidy.append(answer_of(line)) += '\n';
  return answer_file(answer_of(tidy));
}

Compare same_text(const Match& match) {
  return [=](const Case& /*input*/, std::string_view expected, std::string_view output) {
    return compare_text(match, expected, output);
  };
}

Comparison same_number(const Case& /*input*/, std::string_view expected, std::string_view output) {
  const std::string_view out = trimmed(output);
  const std::string answer = answer_in(out, expected);
  if (out == expected) return {Comparison::right, answer, ""};
  if (answer == expected)
    return {Comparison::extra_output, answer,
            tr("The answer is right, but a judge wants nothing else on stdout.")};
  if (answer.empty()) return {Comparison::wrong, answer, tr("It printed no number.")};
  return {Comparison::wrong, answer,
          out == answer ? "" : tr("It printed more than its answer; the last number was taken.")};
}

}  // namespace banrye::fuzz
