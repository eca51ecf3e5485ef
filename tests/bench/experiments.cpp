#include "tests/bench/experiments.hpp"

#include <algorithm>
#include <iostream>

#include "banrye/core/solve_2048.hpp"
#include "fuzz/judge/run/program_under_test.hpp"
#include "fuzz/libfuzzer/driver/targets.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/inputs/mutate.hpp"
#include "fuzz/puzzles/list.hpp"
#include "fuzz/search/suite.hpp"
#include "tests/bench/baselines.hpp"

namespace banrye::bench {
namespace {

using namespace fuzz;

std::vector<Family> one_family(const Problem& problem, std::string_view name) {
  std::vector<Family> families = problem.shape.families;
  std::erase_if(families, [&](const Family& family) { return family.name != name; });
  return families;
}

double seconds_for_ten_moves(const Board& board) {
  double least = for_ever;
  for (int repeat = 0; repeat < 5; ++repeat) {
    const Stopwatch watch;
    solve(board, max_moves);
    least = std::min(least, watch.seconds());
  }
  return least;
}

// The median nodes and seconds of uniform boards, and those of the worst that a climb finds.
void worst_board() {
  std::vector<std::uint64_t> nodes;
  std::vector<double> seconds;
  for (const Board& board : boards_of("uniform", 20, 101)) {
    nodes.push_back(solve(board, max_moves).nodes);
    seconds.push_back(seconds_for_ten_moves(board));
  }
  std::sort(nodes.begin(), nodes.end());
  std::sort(seconds.begin(), seconds.end());
  Random random(1);
  Board worst(20);
  std::uint64_t most = 0;
  for (const char* family : {"uniform", "sparse", "few-valued", "mixed", "runs"}) {
    std::uint64_t here_nodes = 0;
    Board here(20);
    const auto consider = [&](const Board& board) {
      const std::uint64_t cost = solve(board, max_moves).nodes;
      if (cost >= here_nodes) std::tie(here, here_nodes) = std::pair(board, cost);
      if (cost > most) std::tie(worst, most) = std::pair(board, cost);
    };
    for (const Board& board : boards_of(family, 20, 100)) consider(board);
    for (int step = 0; step < 600; ++step) {
      Board next = here;
      nudge(next, random, 1, std::max(2, largest_exponent(here)));
      consider(next);
    }
  }
  std::cout << nodes[50] << ' ' << seconds[50] << ' ' << most << ' ' << seconds_for_ten_moves(worst)
            << '\n';
}

// The seconds until uniform inputs make the target fail, or the limit.
void uniform_catch(const Target& target, const Mutant* mutant, std::uint64_t seed, double limit) {
  const std::vector<Family> uniform = one_family(*find_puzzle(target.problem), "uniform");
  const Stopwatch watch;
  Random random(seed);
  while (watch.seconds() < limit &&
         !target.check(uniform[0].make(random, random.between(1, 20)).text(), mutant)) {
  }
  std::cout << watch.seconds() << '\n';
}

// For each mutant: where it is first caught by a suite that was built without its third, and by one
// built with no mutant at all. The second shows how little the first can mean.
void held_out(const Problem& problem) {
  const std::vector<const Mutant*> all = catalogue_of(problem);
  // Variants of a bug go together, or a held-out one would be found through its siblings.
  std::vector<std::string_view> bugs;
  for (const Mutant* mutant : all) {
    if (std::find(bugs.begin(), bugs.end(), mutant->bug) == bugs.end()) bugs.push_back(mutant->bug);
  }
  const std::vector<NamedCase> blind = build_suite(problem, {});
  const auto place = [&](const Mutant& mutant, const std::vector<NamedCase>& suite) {
    const auto index = first_catch(problem, mutant, suite);
    return index ? *index + 1 : 0;
  };
  for (int third = 0; third < 3; ++third) {
    std::array<std::vector<const Mutant*>, 2> parts;
    for (const Mutant* mutant : all) {
      parts[(std::find(bugs.begin(), bugs.end(), mutant->bug) - bugs.begin()) % 3 == third ? 1 : 0]
          .push_back(mutant);
    }
    const std::vector<NamedCase> suite = build_suite(problem, parts[0]);
    for (const Mutant* mutant : parts[1]) {
      std::cout << mutant->id << ' ' << place(*mutant, suite) << ' ' << place(*mutant, blind)
                << '\n';
    }
  }
}

// Small cases a second on one core: warm, and then with a fresh process for each.
void runner_rates(const Problem& problem, const Path& source, const Path& out) {
  const Isolation isolation(true);
  const Judge judge{problem, isolation, {.out = out, .sanitize = false}};
  const auto program = ProgramUnderTest::build(judge, {source});
  const std::vector<Family> families = one_family(problem, "first-moves");
  for (const Start start : {Start::warm, Start::fresh}) {
    double rate = 0;
    for (const double seconds : {1.0, 2.0}) {  // The first round warms up.
      const Stopwatch watch;
      std::uint64_t cases = 0;
      for (; watch.seconds() < seconds; ++cases) {
        if (program->run(generate(families, 1, cases, 3).input, start).verdict != Verdict::pass)
          throw JobError("the program failed");
      }
      rate = static_cast<double>(cases) / watch.seconds();
    }
    std::cout << rate << '\n';
  }
}

}  // namespace

std::vector<Board> boards_of(std::string_view family, int size, int count) {
  const std::vector<Family> families = one_family(*find_puzzle("2048"), family);
  std::vector<Board> boards;
  while (std::ssize(boards) < count)
    boards.push_back(board_of(generate(families, 1, boards.size(), size).input.text()));
  return boards;
}

int run_experiment(const std::vector<std::string>& words) {
  const std::string& name = words[0];
  if (name == "baseline") {
    for (const std::string& file : std::span(words).subspan(1))
      std::cout << baseline_2048(board_of(read_file(file)), contest_moves) << '\n';
  } else if (name == "worst") {
    worst_board();
  } else if (name == "uniform") {
    uniform_catch(find_target(compiled_targets(), words.at(1)), find_mutant(words.at(2)),
                  std::stoull(words.at(3)), std::stod(words.at(4)));
  } else if (name == "held-out") {
    held_out(*find_puzzle(words.at(1)));
  } else if (name == "runners") {
    runner_rates(*find_puzzle("dice"), words.at(1), words.at(2));
  } else {
    return 2;
  }
  return 0;
}

}  // namespace banrye::bench
