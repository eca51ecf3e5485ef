#define FMT_HEADER_ONLY
#include "fuzz/support/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace banrye::fuzz {
namespace {

constexpr std::string_view blanks = " \t\r\n\f\v";

Catalogue& current_catalogue() {
  static Catalogue catalogue;
  return catalogue;
}

}  // namespace

std::string format_from(std::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

void use_catalogue(Catalogue catalogue) { current_catalogue() = std::move(catalogue); }

std::string_view translate(std::string_view english) {
  const auto found = current_catalogue().find(english);
  return found == current_catalogue().end() ? english : found->second;
}

std::string describe(std::string_view name, InputError error) {
  error.pattern = translate(error.pattern);
  return tr("{0}: line {1}, column {2}: {3}", name, error.line, error.column, error.cause());
}

std::string describe_skipped(std::string_view name, const std::vector<std::size_t>& lines) {
  constexpr std::size_t most = 20;
  std::vector<std::string> numbers;
  for (std::size_t index = 0; index < std::min(lines.size(), most + 1); ++index) {
    numbers.push_back(index < most ? std::to_string(lines[index]) : "...");
  }
  const std::string listed = join(numbers, ", ");
  if (lines.size() == 1)
    return tr("{0}: skipped line {1}, which is no part of the case", name, listed);
  return tr("{0}: skipped lines {1}, which are no part of the case", name, listed);
}

std::string join(const std::vector<std::string>& parts, std::string_view between) {
  std::string whole;
  for (const std::string& part : parts) {
    if (&part != parts.data()) whole += between;
    whole += part;
  }
  return whole;
}

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) plain += text[at];
  }
  return plain;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(blanks)));
  }
  return words;
}

std::string lowered(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower)
    letter = static_cast<char>(letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter);
  return lower;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; !from.empty() && (at = text.find(from)) != text.npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

}  // namespace banrye::fuzz
