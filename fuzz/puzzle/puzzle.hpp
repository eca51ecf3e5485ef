// All that the engines know about a puzzle.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include "fuzz/puzzle/compare.hpp"
#include "fuzz/puzzle/oracle.hpp"
#include "fuzz/puzzle/target.hpp"
#include "fuzz/puzzle/trace.hpp"
#include "fuzz/puzzle/watch.hpp"
#include "fuzz/shape/shape.hpp"
#include "fuzz/support/stop.hpp"

namespace banrye::fuzz {

struct Puzzle;
using PuzzlePointer = std::shared_ptr<const Puzzle>;

/// The answer to a case, or nothing if it has none to give: a reference cannot afford the case, or
/// somebody's program fails on it. It may be called from any thread.
using Solver = std::function<std::optional<std::string>(const Case&)>;

struct About {
  std::string name;
  std::string number;  ///< On the original judge. It may be empty.
  std::string title;
  double seconds = 2;
  int megabytes = 512;
  bool extra_time = true;  ///< Whether a slower language is allowed more.
  int output_megabytes = 32;
  std::string arguments;  ///< What to type for it, such as "2048 --moves 10".
  std::string key;        ///< Puzzles with the same key have the same cases, and share findings.
};

/// A flag that chooses a variant of the puzzle, such as --moves.
struct Option {
  std::string flag;
  std::string value;  ///< As the help names it.
  std::string help;
  int least;
  int most;
  std::function<PuzzlePointer(int)> variant;
};

/// Something that a case exercises. The suite covers every behaviour that it meets.
struct Behaviour {
  enum Weight : std::uint8_t {
    limit,   ///< Of the contest. The suite reaches these first.
    family,  ///< The case's family, and whether it is of the largest size.
    mutant,  ///< One that the case catches.
    rare,    ///< Few cases have it, so each is precious.
    ordinary,
    once,  ///< One case is enough.
  };

  Behaviour(std::string text, Weight worth = ordinary) : name(std::move(text)), weight(worth) {}
  bool operator==(const Behaviour&) const = default;

  std::string name;
  Weight weight;
};

/// One ordered list of cases, the most telling first.
struct Suite {
  std::vector<NamedCase> cases;
  std::size_t essential = 0;       ///< So many of them reach every limit, and always run.
  std::vector<std::string> notes;  ///< On what it leaves untried. Translated.
};

/// A numbered set of inputs that `exhaust` goes through.
struct Sweep {
  std::string name;
  std::uint64_t batches;
  std::uint64_t inputs;  ///< In all the batches.
  std::string_view target;
  /// Checks one batch, and returns a case on which the target fails.
  std::function<std::optional<std::string>(std::uint64_t batch, const Mutant*)> run;
  bool takes_mutants = true;
};

/// The same puzzle as another site tells it.
struct Retelling {
  std::string_view difference;  ///< Such as "its first line is 'N K'". In English.
  /// A case in that form, if it has one.
  std::function<std::optional<std::string>(const Case&)> text;
};

/// What a puzzle may have beyond its shape and its reference. An empty function is left out.
struct Extras {
  /// In Markdown.
  std::string statement;
  std::string korean_statement;
  std::string limits;  ///< The declared shape.
  std::optional<double> tolerance;
  Match match = Match::tokens;
  std::string checker;                ///< Its path. An exported set cannot carry it.
  std::string folder;                 ///< That it was read from, if any.
  std::vector<std::string> programs;  ///< The paths of its reference, checker and so on.
  /// The programs of a Kattis package, by their paths in it.
  std::function<std::map<std::string, std::string>()> package_files;

  /// The one that compares final answers comes first.
  std::span<const Target> targets;
  /// Drills too.
  std::function<std::vector<const Mutant*>()> mutants = [] { return std::vector<const Mutant*>(); };
  std::function<std::string(const Mutant&, const Case&)> mutant_answer;
  /// Where programs with the mutant's bug go each their own way: "N is 1", translated, or nothing.
  std::function<std::string(const Mutant&, const Case&)> corner;
  std::vector<Retelling> retellings;
  std::function<std::vector<Sweep>(bool full)> sweeps;

  /// A suite that is stored, or made in the puzzle's own way. The default is `build_suite`'s.
  std::function<Suite(const Progress&)> suite;
  /// For `Puzzle::fresh_case`. The default is `generate`'s.
  std::function<Case(std::uint64_t seed, std::uint64_t number)> fresh_case;
  std::function<std::vector<Behaviour>(const Case&)> behaviours;
  /// Cases that took a long search to find, all of which the suite considers.
  std::function<std::vector<NamedCase>()> rare_cases;
  /// Searches for more of them, and returns all that are to be stored.
  std::function<std::vector<NamedCase>(std::uint64_t seed, const Deadline&, const Progress&)>
      search_rare_cases;
  /// The plans, in a search puzzle, that a solution must try to get this case right.
  std::function<std::vector<std::string>(const Case&)> plans;

  /// `play` is a list of moves, if the puzzle has any. Throws Trouble past the limit on work.
  std::function<Trace(const Case&, const std::optional<std::string>& play, const Mutant*)> trace;
  /// One sentence on where a program's wrong answer to this case parts from the right one.
  std::function<std::string(const Case&, const Solver& program)> locate;
  std::optional<StateWatch> watch;
};

struct Puzzle {
  About about;
  Shape shape;
  Solver reference;
  Compare compare = same_text();
  std::optional<Solver> fast;
  std::vector<Option> options;
  Extras extras;
  Oracle* oracle = nullptr;  ///< Null if the reference is compiled in.

  /// From the fast solver if there is one, and otherwise from the reference.
  std::optional<std::string> expected(const Case& input) const {
    return fast.value_or(reference)(input);
  }

  /// The same, with the reason if there is none.
  Expected consult(const Case& input) const {
    return oracle != nullptr ? oracle->consult(input) : Answer{answer(input)};
  }

  /// For a case that must have an answer.
  std::string answer(const Case& input) const { return required(expected(input)); }

  /// The case with this number in a hunt, after the suite.
  Case fresh_case(std::uint64_t seed, std::uint64_t number) const {
    return extras.fresh_case ? extras.fresh_case(seed, number)
                             : generate(shape, seed, number).input;
  }

  static std::string required(std::optional<std::string> answer) {
    if (!answer) throw Trouble(tr("the reference cannot afford this case"));
    return std::move(*answer);
  }
};

}  // namespace banrye::fuzz
