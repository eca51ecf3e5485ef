// A verb's flags. Each is declared once, where it is used, and that gives its parsing, its help and
// its completion.
#pragma once

#include <charconv>
#include <deque>

#include "cli/report/report.hpp"
#include "fuzz/support/message.hpp"

namespace banrye::cli {

/// In English, as the catalogue has it.
struct Help : fuzz::Message {
  Help(const char* english) : Message(english, {}) {}
  Help(fuzz::Message text) : Message(std::move(text)) {}
};

struct Flag {
  std::string name;   ///< "--time", or "FILE" for a word that stands by its place.
  std::string value;  ///< "S", or empty for a switch.
  Help help;
  std::function<void(const std::string&)> take;
  bool repeats = false;
  bool is_required = false;
  bool takes_later_words = false;  ///< Up to the next flag.
  const Path* output = nullptr;    ///< A report that it names, which must be safe to write.

  bool is_named() const { return name.starts_with('-'); }
};

template <class Number>
std::optional<Number> whole_word_as(std::string_view word) {
  Number number{};
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc() && end == word.data() + word.size() ? std::optional(number)
                                                                  : std::nullopt;
}

struct Flags {
  Flag& add(const std::string& name, const std::string& value, const Help& help,
            std::function<void(const std::string&)> take) {
    return all.emplace_back(Flag{name, value, help, std::move(take)});
  }

  void toggle(const std::string& name, bool& into, const Help& help, bool value = true) {
    add(name, "", help, [&into, value](const std::string& /*word*/) { into = value; });
  }

  template <class Text>
  Flag& text(const std::string& name, const std::string& value, Text& into, const Help& help) {
    return add(name, value, help, [&into](const std::string& word) { into = word; });
  }

  /// A flag that may be repeated, or all the remaining words.
  template <class List>
  Flag& list(const std::string& name, const std::string& value, List& into, const Help& help) {
    Flag& flag =
        add(name, value, help, [&into](const std::string& word) { into.emplace_back(word); });
    flag.repeats = true;
    return flag;
  }

  template <class Number, class Value>
  void number(const std::string& name, const std::string& value, Value& into, Number least,
              Number most, const Help& help) {
    add(name, value, help, [=, &into](const std::string& word) {
      const std::optional<Number> parsed = whole_word_as<Number>(word);
      if (!(parsed >= least && parsed <= most))
        throw JobError(tr("{0} is {1}, but must be from {2} to {3}", name, word, least, most));
      into = *parsed;
    });
  }

  void output(const std::string& name, Path& into, const Help& help) {
    text(name, "FILE", into, help).output = &into;
  }

  // Those that several verbs share.
  void folder(const std::string& name, Path& into, const Help& help);
  void html(Path& into) { output("--html", into, "Also write the report as a web page"); }
  void seed(std::optional<std::uint64_t>& into);
  void jobs(int& into);
  void seconds(std::optional<double>& into, const Help& help);
  void count(const std::string& name, std::optional<std::uint64_t>& into, const Help& help);

  /// Gives each word to its flag. A wrong line is a `UsageError`. False if it asks for help.
  bool parse(const Words& words) const;

  std::deque<Flag> all;
};

struct UsageError : JobError {
  using JobError::JobError;
};

/// The one that was given, or else a new one that is short enough to type.
std::uint64_t seed_or_any(std::optional<std::uint64_t> given);

}  // namespace banrye::cli
