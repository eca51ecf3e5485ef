// All that the engines know about a problem.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include "fuzz/problem/compare.hpp"
#include "fuzz/problem/oracle.hpp"
#include "fuzz/problem/state_checker.hpp"
#include "fuzz/problem/target.hpp"
#include "fuzz/problem/trace.hpp"
#include "fuzz/shape/shape.hpp"
#include "fuzz/support/files.hpp"
#include "fuzz/support/stop.hpp"

namespace banrye::fuzz {

struct Problem;
using ProblemPointer = std::shared_ptr<const Problem>;

/// The answer to a case, or nothing if it has none to give: a reference cannot afford the case, or
/// somebody's program fails on it. It may be called from any thread.
using Solver = std::function<std::optional<std::string>(const Case&)>;

struct About {
  std::string name;
  std::string number;  ///< On the original judge. It may be empty.
  std::string title;
  double seconds = 2;
  bool derives_seconds = false;  ///< From its accepted solutions, when its suite is built.
  int megabytes = 512;
  bool extra_time = true;  ///< Whether a slower language is allowed more.
  bool extra_memory = true;
  bool takes_any_main_class = false;  ///< Otherwise its judge runs the class Main.
  int output_megabytes = 32;
  std::string arguments;  ///< What to type for it, such as "2048 --moves 10".
  std::string key;        ///< Problems with the same key have the same cases, and share findings.
  std::string statement;  ///< In Markdown.
  std::string korean_statement;
  std::string declared_shape;
};

/// A flag that chooses a variant of the problem, such as --moves.
struct Option {
  std::string flag;
  std::string value;  ///< As the help names it.
  std::string help;
  int least;
  int most;
  std::function<ProblemPointer(int)> variant;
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
  bool is_whole = true;            ///< Otherwise it is a `first_suite`, and no case follows it.
  std::size_t samples = 0;         ///< So many of the first are those of the statement.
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

/// The same problem as another site tells it.
struct Retelling {
  std::string_view difference;  ///< Such as "its first line is 'N K'". In English.
  /// A case in that form, if it has one.
  std::function<std::optional<std::string>(const Case&)> text;
};

/// The bugs that a problem's solutions are known to have, each modelled by a mutant.
struct KnownBugs {
  std::function<std::vector<const Mutant*>()> mutants;  ///< Drills too.
  std::function<std::string(const Mutant&, const Case&)> answer;
  /// Where programs with the mutant's bug go each their own way: "N is 1", translated, or nothing.
  std::function<std::string(const Mutant&, const Case&)> corner;
};

/// Shows how a case is played.
struct Tracer {
  /// `play` is a list of moves, if the problem has any. Throws JobError past the limit on work.
  std::function<Trace(const Case&, const std::optional<std::string>& play, const Mutant*)> trace;
  /// Where a program goes wrong, as far as its answers on this case and on others like it show. It
  /// is empty if they show nothing.
  std::function<std::string(const Case&, const Solver& program)> locate;
};

/// What a stored suite must cover when it is built again. The last three may be left out.
struct SuiteGoals {
  std::function<std::vector<Behaviour>(const Case&)> behaviours;
  /// Cases that took a long search to find, all of which the suite considers.
  std::function<std::vector<NamedCase>()> rare_cases;
  /// Searches for more of them, and returns all that are to be stored.
  std::function<std::vector<NamedCase>(std::uint64_t seed, const Deadline&, const Progress&)>
      search_rare_cases;
  /// The plans, in a search problem, that a solution must try to get this case right.
  std::function<std::vector<std::string>(const Case&)> plans;
};

/// What checks a fast solver that is compiled in.
struct SolverChecks {
  std::span<const Target> targets;  ///< The one that compares final answers comes first.
  std::function<std::vector<Sweep>(bool full)> sweeps;
};

/// Contents, by their paths.
using Files = std::map<std::string, std::string>;

/// A checker as it is exported. Its files have the scripts `build` and `run`.
struct CheckerCopy {
  Files files;
  bool follows_kattis = false;  ///< Otherwise it follows testlib.
  std::vector<std::string> arguments;
};

/// What an exported test set needs besides the cases.
struct Packaging {
  /// The accepted solution and the input validators, by their paths in a Kattis package.
  std::function<Files()> programs;
  Match match;
  bool varies_by_case = false;                         ///< Some cases are judged in another way.
  std::function<std::vector<CheckerCopy>()> checkers;  ///< If it is set, they decide alone.
  /// The file that holds a case's answer. The default is `answer_file`.
  std::function<std::string(const Case&, const std::string& answer)> answer_file;
};

/// The files that a problem was read from, if any.
struct Provenance {
  Path folder;
  std::vector<Path> programs;  ///< Its reference, its checker and so on.
  std::vector<Path> settings;  ///< Other files and folders.
  std::vector<Path> spoilers;  ///< Those that give answers away.
};

/// It needs a shape and a reference. All else has a default, or may be absent.
struct Problem {
  About about;
  Shape shape;
  Solver reference;
  Compare compare = same_text();
  /// The blanks that must end a right output, where even those count. An answer is kept without
  /// them.
  std::function<std::optional<std::string>(const Case&, const std::string& answer)> ending;
  /// For a problem with a checker and no reference. It gives nothing if the checker cannot tell.
  std::function<std::optional<Comparison>(const Case&, std::string_view output)> judge_alone;
  std::optional<Solver> fast;
  std::vector<Option> options;
  /// A suite that is stored, or made in the problem's own way. The default is `build_suite`'s.
  std::function<Suite(const Progress&)> suite;
  /// Where that takes long to build: the samples and some small cases, which take no time.
  std::function<Suite(const Progress&)> first_suite;
  /// For `fresh_case`. The default is `generate`'s.
  std::function<Case(std::uint64_t seed, std::uint64_t number)> generator;
  Packaging packaging;
  Provenance provenance;
  SolverChecks checks;
  std::vector<Retelling> retellings;
  std::optional<KnownBugs> known_bugs;
  std::optional<Tracer> tracer;
  std::optional<StateChecker> state_checker;
  std::optional<SuiteGoals> suite_goals;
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
    return generator ? generator(seed, number) : generate(shape, seed, number).input;
  }

  bool has_reference() const { return oracle == nullptr || oracle->has_reference(); }

  std::string why_no_answer() const {
    return has_reference() ? tr("the reference cannot afford this case")
                           : tr("there is no reference to give the right answer");
  }

  std::string required(std::optional<std::string> answer) const {
    if (!answer) throw JobError(why_no_answer());
    return std::move(*answer);
  }
};

}  // namespace banrye::fuzz
