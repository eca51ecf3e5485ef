// What a language gives so that its programs can be parsed, instrumented and edited.
#pragma once

#include "fuzz/judge/languages/cache.hpp"

namespace banrye::fuzz {

class SyntaxTree;

/// How the code is written that calls the probe. {} is the number of one of the probe's words.
struct ProbeCalls {
  std::string_view count;       ///< A statement.
  std::string_view count_then;  ///< Opens an expression, which "))" closes.
  /// Opens the block that logs the variables. In an indented language it is one expression, with
  /// the variables for {1}.
  std::string_view visit;
  std::string_view word;
  // Each of these two opens an operand of ?:, so that all its operands have one type.
  std::string_view unused_value = "(";
  std::string_view condition = "(";
  std::string_view discard;  ///< A function to call, where ?: cannot stand as a statement.
  /// Before a bracket, it converts to the integer type {} as an assignment would.
  std::string_view conversion = "({})";
};

enum class Logging : std::uint8_t {
  nothing,
  lists,  ///< And only outside the inner loops, for a program that takes many steps.
  everything,
};

/// A variable, or a field of one.
struct WatchedVariable {
  int node;
  std::string name;  ///< As the program would write it.
  std::string code;  ///< What logs it, with # for its number.
};

/// What an edit must know of the language.
struct Grammar {
  bool is_indented = false;   ///< Blocks have no braces, and statements no semicolons.
  bool is_typed = false;      ///< Each variable is declared, and no statement runs at the top.
  bool has_pointers = false;  ///< And macros, printf, and arrays whose length is in their type.
  bool has_references = false;
  bool has_min_and_max = true;
  bool globals_take_any_value = true;  ///< Otherwise they start as constants.
  std::string_view both = " && ";
  std::string_view either = " || ";
  std::string_view negation = "!";
  std::string_view truth = "true";
  std::string_view falsehood = "false";
  std::string_view quotient = "/";  ///< Of whole numbers.
  std::string_view math;            ///< What stands before abs, min and max.
  std::string_view widest_integer;
  std::string_view wide_suffix;  ///< Of a constant of that type.
  /// What makes an `int` or an array of them, and what makes the widest type instead.
  std::vector<std::pair<std::string_view, std::string_view>> wider_makers;
  // Of a table and of a list, where a name only refers to one.
  std::string_view deep_copy;
  std::string_view shallow_copy;
  std::string_view print_line = "puts({})";
  std::string_view stop;        ///< Ends the program, from outside any function.
  std::string_view is_nothing;  ///< Tests for what a function gives if it returns nothing.
  /// Statements that empty a container, and that sort one.
  std::vector<std::string_view> tidying;
  // What may have been forgotten around a number, and around a list or a string.
  std::vector<std::string_view> number_conversions;
  std::vector<std::string_view> list_conversions;
  /// The usual ways to take a line of input apart.
  std::vector<std::string_view> readings;
  std::string_view
      repetition;  ///< A list of the first value, worked out as often as the second says.
  std::string_view equality;  ///< Of two objects' contents, where `==` does not compare those.
  std::vector<std::string_view> imports;  ///< Statements that may bring in a name.
  std::string_view deeper_recursion;      ///< Statements that allow it, where it has a limit.
};

/// What edits cost to try.
struct EditCosts {
  /// This many go into one build: few at first, since the likeliest often do, and more later.
  std::size_t least_batch = 300;
  std::size_t most_batch = 4000;
  double own_build = 25;  ///< Beside the cost of an edit in a batch.
};

struct Instrumenter {
  /// A build that leaves the file "tree", as syntax_tree.hpp describes it.
  Result<Build, CompileError> (*parser)(const Source&, const Program&, const BuildOptions&);
  /// What can be logged of a variable.
  std::vector<WatchedVariable> (*watch)(const SyntaxTree&, int variable, Logging);
  ProbeCalls calls;
  Grammar grammar;
  EditCosts costs;
  /// For a language that compiles faster than it starts. It makes a program that runs whatever text
  /// its probe is given, and no edit is then put behind a switch.
  std::string (*launcher)(const std::string& text) = nullptr;
  /// The text with 64 bits in each signed integer. It may not compile, and may mean something else.
  /// With `raises_limits`, each constant that may stand for infinity is larger too.
  std::string (*widen)(const std::string& text, bool raises_limits) = nullptr;
  /// For a compiler that refuses to read a local which a switch might have left unset. It is empty
  /// for a variable that needs none.
  std::string (*first_value)(const SyntaxTree&, int variable) = nullptr;
};

}  // namespace banrye::fuzz
