#pragma once

#include <CLI/App.hpp>
#include <charconv>

#include "cli/arguments.hpp"
#include "fuzz/puzzle/registry.hpp"

namespace banrye::cli {

/// Declares one verb's flags to CLI11: by kind, or by name for those that several verbs share.
class Verb {
 public:
  Verb(CLI::App& app, Arguments& arguments) : a(arguments), app_(app) {}

  void flag(const std::string& name, bool& value, const std::string& help) {
    app_.add_flag(name, value, help);
  }

  template <class Text>
  CLI::Option* text(const std::string& name, const std::string& type, Text& value,
                    const std::string& help) {
    return on(name, type, help, [&value](const std::string& word) { value = word; });
  }

  // A flag that may be repeated, or all the remaining words.
  template <class List>
  CLI::Option* list(const std::string& name, const std::string& type, List& values,
                    const std::string& help) {
    CLI::Option* const option = app_.add_option(
        name,
        [&values](const Words& words) {
          values.assign(words.begin(), words.end());
          return true;
        },
        help);
    option->type_name(type)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    return name.starts_with('-') ? option : option->expected(1, -1)->allow_extra_args();
  }

  template <class Number, class Value>
  void number(const std::string& name, const std::string& type, Value& value, Number least,
              Number most, const std::string& help) {
    on(name, type, help, [name, &value, least, most](const std::string& word) {
      value = number_in(name, word, least, most);
    });
  }

  CLI::Option* puzzle() {
    return text("PUZZLE", "", a.puzzle,
                "A name or a number that 'banrye show' lists, or a problem folder");
  }
  /// For a verb that may run a problem's own programs.
  void helpers() {
    list("--include", "DIR", a.check.includes, "Look here too for headers, such as testlib.h");
    flag("--no-sandbox", a.no_sandbox, "Let the programs reach your files and the network");
  }
  void puzzle_options() {
    for (const fuzz::PuzzlePointer& owner : fuzz::all_puzzles()) {
      for (const fuzz::Option& option : owner->options) {
        on(option.flag, option.value, option.help,
           [&values = a.options, &option](const std::string& word) {
             values[option.flag] = number_in(option.flag, word, option.least, option.most);
           });
      }
    }
  }
  void mutant() {
    text("--mutant", "ID", a.mutant, "Run this known bug in place of the fast solver");
  }
  void html() { text("--html", "FILE", a.html, "Also write the report as a web page"); }
  void seed() {
    number("--seed", "N", a.seed, std::uint64_t{0}, UINT64_MAX,
           "Repeat the run that had this seed");
  }
  void jobs() { number("--jobs", "J", a.jobs, 1, 256, "Use J cores (default: all)"); }
  void seconds(const std::string& help) { number("--time", "S", a.seconds, 0.001, 1e7, help); }
  void count(const std::string& name, const std::string& help) {
    number(name, "N", a.count, std::uint64_t{1}, std::uint64_t{2'000'000'000}, help);
  }
  void timeout() {
    number("--timeout", "S", a.timeout, 1, 86'400,
           "Count S seconds on one input as a hang (default 10)");
  }
  void target() {
    text("--target", "T", a.target,
         "Use only this target: a name, or your own program or build folder");
    test();
  }
  void test() {
    text("--test", "NAME", a.test, "Use only this test of your program, as Suite.Name");
  }
  void file() { list("FILE", "", a.files, "The case (default: standard input)"); }

  Arguments& a;  ///< Where the values go.

 private:
  // CLI11 would read 010 as eight, and -1 as a large unsigned number.
  template <class Number>
  static Number number_in(const std::string& name, const std::string& word, Number least,
                          Number most) {
    Number parsed{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), parsed);
    if (error != std::errc() || end != word.data() + word.size() ||
        !(parsed >= least && parsed <= most)) {
      throw fuzz::Trouble(
          fuzz::tr("{0} is {1}, but must be from {2} to {3}", name, word, least, most));
    }
    return parsed;
  }

  CLI::Option* on(const std::string& name, const std::string& type, const std::string& help,
                  const std::function<void(const std::string&)>& take) {
    return app_
        .add_option(
            name,
            [take](const Words& words) {
              take(words.back());
              return true;
            },
            help)
        ->type_name(type);
  }

  CLI::App& app_;
};

}  // namespace banrye::cli
