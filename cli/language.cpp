#include "cli/language.hpp"

#include <nlohmann/json.hpp>

#include "cli/stored_files.hpp"
#include "fuzz/support/files.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::cli {
namespace {

fuzz::Catalogue& known_patterns() {
  static fuzz::Catalogue patterns;
  return patterns;
}

// Patterns nest, and a line may fit several. The reading that explains the most letters wins.
// In a tie, a pattern that starts with a blank sorts last, and so is taken for the outer one.
class Retranslator {
 public:
  struct Reading {
    std::string text;
    std::size_t explained = 0;
  };

  const Reading& read(std::string_view text) {
    if (const auto known = readings_.find(text); known != readings_.end()) return known->second;
    Reading best{std::string(fuzz::translate(text))};  // Such as "east".
    if (best.text != text) best.explained = text.size();
    if (text.find_first_of("\"[(") != 0) {
      for (const auto& [english, translation] : known_patterns())
        fit(english, text, {translation}, best);
    }
    return readings_[text] = std::move(best);
  }

 private:
  // `so_far` is the translation, with the blanks before this part of the pattern filled in.
  void fit(std::string_view pattern, std::string_view text, Reading so_far, Reading& best) {
    const std::string_view words = pattern.substr(0, pattern.find('{'));
    if (!text.starts_with(words)) return;
    pattern.remove_prefix(words.size());
    text.remove_prefix(words.size());
    so_far.explained += words.size();
    if (pattern.empty()) {
      if (text.empty() && so_far.explained >= best.explained) best = std::move(so_far);
      return;
    }
    const std::string_view blank = pattern.substr(0, pattern.find('}') + 1);
    pattern.remove_prefix(blank.size());
    const std::string_view next = pattern.substr(0, pattern.find('{'));
    for (std::size_t end = next.empty() ? text.size() : text.find(next); end != text.npos;
         end = next.empty() ? text.npos : text.find(next, end + 1)) {
      const Reading& inner = read(text.substr(0, end));
      fit(pattern, text.substr(end),
          {fuzz::replaced(so_far.text, blank, inner.text), so_far.explained + inner.explained},
          best);
    }
  }

  std::map<std::string_view, Reading> readings_;
};

}  // namespace

void choose_language(std::string language) {
  if (!language.empty() && language != "en" && language != "ko")
    throw fuzz::Trouble(fuzz::compose("--lang is '{}', but must be en or ko", language));
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (language.empty()) language = fuzz::environment(variable);
  }
  const bool is_korean = language.substr(0, language.find_first_of("_.@")) == "ko";
  const auto catalogue = [&](std::string_view name) {
    return is_korean ? nlohmann::json::parse(fuzz::stored_cli_file(name)).get<fuzz::Catalogue>()
                     : fuzz::Catalogue();
  };
  fuzz::use_catalogue(catalogue("ko.json"));
  known_patterns() = catalogue("ko-afterwards.json");
}

std::string translated_afterwards(std::string_view text) {
  constexpr std::size_t longest = 1000;  // A longer line is a user's data, and slow to take apart.
  std::vector<std::string> lines;
  for (const std::string_view line : fuzz::lines_of(text))
    lines.push_back(line.size() > longest ? std::string(line) : Retranslator().read(line).text);
  return fuzz::join(lines, "\n") + (text.ends_with('\n') ? "\n" : "");
}

}  // namespace banrye::cli
