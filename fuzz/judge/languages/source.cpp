#include "fuzz/judge/languages/source.hpp"

#include <cctype>
#include <set>

#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {
namespace {

// A lifetime or a digit separator has no closing quote near it. The longest literal is
// '\u{10FFFF}'.
bool opens_character(std::string_view rest) {
  const std::size_t close = rest.substr(0, 12).find('\'', 2);
  return close != rest.npos && (close == 2 || rest[1] == '\\' || (rest[1] & 0x80) != 0);
}

std::string blanked(const Language& language, std::string_view text, bool strings_too) {
  std::string code(text);
  scan_source(language, text, [&](std::size_t begin, std::size_t end, bool is_string) {
    if (!is_string || strings_too) std::fill(&code[begin], &code[end], ' ');
  });
  return code;
}

}  // namespace

void scan_source(const Language& language, std::string_view text,
                 const std::function<void(std::size_t, std::size_t, bool)>& found) {
  const Lexis& lexis = language.lexis;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    const auto through = [&](std::string_view closer, std::size_t from) {
      return std::min(rest.size() - closer.size(), rest.find(closer, from)) + closer.size();
    };
    std::size_t length = 0;
    bool is_string = false;
    if (rest.starts_with(lexis.line_comment)) {
      length = std::min(rest.find('\n'), rest.size());
    } else if (lexis.has_block_comments && rest.starts_with("/*")) {
      length = through("*/", 2);
    } else if (rest.starts_with(R"(""")") || rest.starts_with("'''")) {
      length = through(rest.substr(0, 3), 3);
    } else if (rest[0] == '"' || rest[0] == '`' ||
               (rest[0] == '\'' && (!lexis.has_character_literals || opens_character(rest)))) {
      is_string = true;
      for (length = 1; length < rest.size() && rest[length] != rest[0] && rest[length] != '\n';
           ++length) {
        if (rest[length] == '\\') ++length;
      }
      length = std::min(length + 1, rest.size());
    }
    if (length > 0) found(at, at + length, is_string);
    at += std::max<std::size_t>(length, 1);
  }
}

Source read_source(const Path& path) {
  const std::string bytes = read_file(path);
  if (!is_source(path)) {
    std::vector<std::string> known;
    for (const Language* language : all_languages()) known.emplace_back(language->extensions[0]);
    throw JobError(
        tr("{0}: the extension is none of {1}; for any other program, give its command after --",
           path.string(), join(known, ", ")));
  }
  Source source{
      &language_of(path), {decoded(path.filename()), decoded(bytes)}, absolute(path).parent_path()};
  if (source.language->lexis.tidy != nullptr) source.language->lexis.tidy(source.main.text);
  return source;
}

std::string without_comments(const Language& language, std::string_view text) {
  return blanked(language, text, false);
}

std::string code_of(const Language& language, std::string_view text) {
  return blanked(language, text, true);
}

std::vector<std::string_view> identifiers_in(std::string_view code) {
  const auto is_letter = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
  };
  std::vector<std::string_view> names;
  for (const auto* at = code.begin();
       (at = std::find_if(at, code.end(), is_letter)) != code.end();) {
    const auto* const end = std::find_if_not(at, code.end(), is_letter);
    names.emplace_back(std::exchange(at, end), end);
  }
  return names;
}

bool uses_any(const Language& language, std::string_view text,
              const std::vector<std::string_view>& names) {
  const std::string code = code_of(language, text);
  const std::vector<std::string_view> used = identifiers_in(code);
  return std::find_first_of(used.begin(), used.end(), names.begin(), names.end()) != used.end();
}

std::string describe_uncalled(const Source& source) {
  const Language& language = *source.language;
  const std::string code = code_of(language, source.main.text);
  std::vector<std::string_view> defined;
  std::set<std::string_view> used;
  std::vector<std::pair<std::size_t, std::string_view>> around;  // With their indentation.
  for (const std::string_view line : lines_of(code)) {
    const std::vector<std::string_view> names = identifiers_in(line);
    if (names.empty()) continue;
    const std::size_t indent = line.find_first_not_of(" \t");
    while (!around.empty() && around.back().first >= indent) around.pop_back();
    const bool defines =
        names.size() > 1 && is_one_of(names[0], language.defining_words) &&
        (contains_any(line, {"=>", "function"}) || line.find('(') < line.find('='));
    if (defines && !names[1].starts_with("__"))
      around.emplace_back(indent, defined.emplace_back(names[1]));
    for (const std::string_view name : names) {
      const auto is_its_own = [&](const auto& function) { return function.second == name; };
      if (!contains(line, "export") && std::none_of(around.begin(), around.end(), is_its_own))
        used.insert(name);
    }
  }
  const auto uncalled = std::find_if(defined.rbegin(), defined.rend(),
                                     [&](std::string_view name) { return !used.contains(name); });
  if (uncalled == defined.rend()) return "";
  return tr(
      "{0} defines the function {1}, but nothing calls it. It must be a whole program, which "
      "reads a case from stdin and prints the answer.",
      source.main.name, *uncalled);
}

std::string enclosed(std::string_view text) {
  const std::size_t open = text.find_first_of("\"'<");
  if (open == text.npos) return "";
  return std::string(text.substr(open + 1, text.find_first_of("\"'>", open + 1) - open - 1));
}

}  // namespace banrye::fuzz
