// Gives a program 64-bit integers. It goes by words, and not by the syntax tree, since that leaves
// out macros and template arguments.

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <map>

#include "fuzz/judge/languages/c/c.hpp"

namespace banrye::fuzz {
namespace {

// By where they begin: how many bytes go, and what comes.
using Replacements = std::map<std::size_t, std::pair<std::size_t, std::string>, std::greater<>>;

void widen_formats(std::string_view text, std::size_t begin, std::size_t end, Replacements& all) {
  for (std::size_t at = begin; (at = text.find('%', at)) < end; ++at) {
    const std::size_t length = text.find_first_not_of("-+#.0123456789", at + 1);
    at = std::min(end, text.find_first_not_of('h', length));
    if (at < end && contains("di", text.substr(at, 1))) all[length] = {at - length, "ll"};
  }
}

// The language or a library fixes these: main's, a comparator's for qsort, and that of x++.
bool must_stay_int(std::string_view before, std::string_view after) {
  const auto tight = [](std::string_view part) { return replaced(part, " ", ""); };
  const std::string start =
      tight(before.substr(before.size() - std::min<std::size_t>(before.size(), 12)));
  const std::string rest =
      tight(after.substr(0, std::min<std::size_t>(after.find_first_of(",;)="), 80)));
  return trimmed(rest).starts_with("main(") || contains(rest, "(constvoid*") ||
         start.ends_with("main(") || start.ends_with("++(") || start.ends_with("--(");
}

bool is_narrow_constant(std::string_view code, std::string_view word, std::size_t at) {
  const bool is_hexadecimal = word.starts_with("0x") || word.starts_with("0X");
  const std::string_view digits = word.substr(is_hexadecimal ? 2 : 0);
  const std::string_view before = code.substr(0, at);
  const bool is_a_part = before.ends_with('.') || before.ends_with('\'') ||
                         code.substr(at + word.size()).find_first_of(".'") == 0;
  const std::size_t sign = before.find_last_not_of("+-");
  const bool is_an_exponent = sign + 2 == at && sign > 0 &&
                              contains("eE", before.substr(sign, 1)) &&
                              contains("0123456789.", before.substr(sign - 1, 1));
  return !is_a_part && !is_an_exponent &&
         digits.find_first_not_of(is_hexadecimal ? "0123456789abcdefABCDEF" : "0123456789") ==
             word.npos;
}

// Whether a remainder is taken by this constant, or by the name that it is given.
bool is_a_modulus(std::string_view code, std::string_view word, std::size_t at) {
  const std::string_view before = code.substr(0, at);
  const std::string_view statement = trimmed(before.substr(before.find_last_of(",;\n") + 1));
  const std::vector<std::string_view> names =
      identifiers_in(statement.substr(0, statement.find('=')));
  const std::size_t name = statement.starts_with('#') ? 1 : names.size() - 1;
  const std::string tight = replaced(replaced(replaced(code, " ", ""), "(", ""), "%=", "%");
  return contains(tight, format("%{}", word)) ||
         (name < names.size() && contains(tight, format("%{}", names[name])));
}

// Such as 987654321, 0x3f3f3f3f, 2e9, INT_MAX or the 30 of 1 << 30. Nothing for any other word.
std::optional<std::string> raised_limit(std::string_view code, std::string_view word,
                                        std::size_t at) {
  const double value = std::isdigit(static_cast<unsigned char>(word[0])) != 0
                           ? std::atof(std::string(word).c_str())
                           : 0;
  const std::string_view before = code.substr(0, at);
  const bool is_a_shift = value >= 27 && value <= 31 && trimmed(before).ends_with("<<");
  const bool is_large = (value >= 1e8 && value < 1e10 && !before.ends_with('.')) ||
                        is_one_of(word, {"INT_MAX", "INT_MIN"});
  if ((!is_a_shift && !is_large) || is_a_modulus(code, word, at)) return {};
  return is_a_shift ? format("({} + 10)", word) : format("({} * 1024LL)", word);
}

}  // namespace

std::string with_wide_integers(const Language& language, const std::string& text,
                               bool raises_limits) {
  Replacements all;
  scan_source(language, text, [&](std::size_t begin, std::size_t end, bool is_string) {
    if (is_string) widen_formats(text, begin, end, all);
  });
  const std::string code = code_of(language, text);
  const std::vector<std::string_view> words = identifiers_in(code);
  std::map<std::string_view, std::string> names{{"short", "long long"},
                                                {"int32_t", "int64_t"},
                                                {"INT_MAX", "(INT_MAX + 0LL)"},
                                                {"INT_MIN", "(INT_MIN + 0LL)"}};
  if (&language == &c_language()) names["abs"] = "llabs";
  const auto begin_of = [&](std::size_t index) {
    return static_cast<std::size_t>(words[index].data() - code.data());
  };
  const auto are_joined = [&](std::size_t first) {
    const std::size_t end = begin_of(first) + words[first].size();
    return first + 1 < words.size() && trimmed(code.substr(end, begin_of(first + 1) - end)).empty();
  };
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string_view word = words[index];
    const std::string_view last = index > 0 && are_joined(index - 1) ? words[index - 1] : "";
    const std::string_view next = are_joined(index) ? words[index + 1] : "";
    const std::size_t at = begin_of(index);
    const std::string_view before = std::string_view(code).substr(0, at);
    const bool is_bare_int =
        word == "int" && !is_one_of(last, {"long", "short", "define", "undef"});
    if (last == "unsigned" || next == "unsigned") continue;
    if (const auto raised = raises_limits ? raised_limit(code, word, at) : std::nullopt) {
      all[at] = {word.size(), *raised};
    } else if (is_bare_int &&
               !must_stay_int(before, std::string_view(code).substr(at + word.size()))) {
      all[at] = {0, "long long "};
    } else if (names.contains(word)) {
      all[at] = {word.size(), names[word]};
    } else if (is_narrow_constant(code, word, at)) {
      all[at + word.size()] = {0, "LL"};
    }
  }
  std::string wide = text;
  for (const auto& [at, change] : all) wide.replace(at, change.first, change.second);
  return wide;
}

}  // namespace banrye::fuzz
