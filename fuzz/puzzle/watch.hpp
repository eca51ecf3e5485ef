// What a puzzle makes of a program's own variables, noted as it ran.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "fuzz/shape/case.hpp"

namespace banrye::fuzz {

/// A whole number, a list, or neither.
struct Held {
  std::optional<std::int64_t> number;
  std::vector<Held> items;
};

/// The program is about to run a statement.
struct Visit {
  struct Variable {
    int number;
    int value;  ///< Its place in the diary's values.
  };

  int point = 0;  ///< Names the statement.
  std::vector<Variable> variables;
};

/// Of one case.
struct Diary {
  Case input = Case();
  std::optional<std::string> answer;  ///< The program's, if it ended well.
  std::vector<Visit> visits;
  std::vector<Held> values;
  /// A busy statement stops giving its variables. Before this visit, none had.
  std::size_t horizon = 0;
};

/// Some visits of one diary, with both ends.
struct Stretch {
  std::size_t diary = 0;
  std::size_t first = 0;
  std::size_t last = 0;
};

struct Divergence {
  enum Kind : std::uint8_t { move, search, score };

  Kind kind = move;
  Stretch where;
  /// Translated. It is given the place's name, such as "`slide` (line 14)".
  std::function<std::string(const std::string&)> sentence;
  std::vector<std::pair<std::string, std::string>> states;  ///< By their keys in JSON.
  /// Steps that went wrong and steps that did not, to tell the lines apart by.
  std::vector<Stretch> wrong_steps;
  std::vector<Stretch> right_steps;
  std::optional<Case> input;  ///< A case to show in place of the diary's, which begins as it does.
};

struct Discovery {
  std::vector<int> variables;  ///< Those that hold the puzzle's state. Empty if none was found.
  std::optional<Divergence> divergence;
};

struct WatchedCase {
  Case input;
  int side;         ///< So many rows and columns of an array are noted.
  int most_visits;  ///< At which one statement gives its variables.
};

struct StateWatch {
  using Answers = std::function<std::optional<std::string>(const Case&)>;

  bool needs_numbers = false;  ///< And not only lists.
  /// What to run for a counterexample.
  std::function<std::vector<WatchedCase>(const Case&)> cases;
  /// It is given the counterexample, and the diaries of those cases.
  std::function<Discovery(const Case&, std::span<const Diary>, const Answers& program)> read;
  /// A sentence on what the program's answers alone show, or nothing. It may be left out.
  std::function<std::string(const Case&, const Answers& program)> from_outside;
};

}  // namespace banrye::fuzz
