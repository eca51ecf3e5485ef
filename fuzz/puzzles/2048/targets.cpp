// Which checks each 2048 target runs, on the case and on the boards that it grows into.

#include <algorithm>

#include "fuzz/puzzles/2048/checks/check_parts.hpp"
#include "fuzz/puzzles/2048/checks/checks.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/inputs/grow.hpp"
#include "fuzz/puzzles/2048/targets.hpp"

namespace banrye::fuzz {
namespace {

using Solvers = std::vector<const Solver2048*>;

struct Grown {
  Board board;
  bool keeps_answers;
};

Grown either_growth(const Board& board, int size, Random& random) {
  if (random.one_in(4)) return {spread(board, size, random), true};
  return {crowded(board, size, random), false};
}

// A target is a type with three functions: `check` for a case, `grow`, and `check_grown`. Its
// `thrift` says how much rarer than their cost alone would make them the slower kernels are.
struct Solve {
  static constexpr int thrift = 4;  // The search is the same on all of them.

  static Outcome check(const Board& board, const Solvers& solvers) {
    const Reachable reach = unpruned_reach(board);
    for (int moves = contest_moves; moves >= 0; --moves) {
      // Five moves pass through the shallower searches too, so on a small board the solvers share
      // those.
      const bool all = moves == contest_moves || board.size() > largest_to_grow;
      const Solvers some = all ? solvers : Solvers{solvers[moves % solvers.size()]};
      if (Outcome outcome = check_against_reach(board, some, reach, moves)) return outcome;
    }
    // The reference takes as long as a hundred inputs.
    const bool sampled = board.size() <= largest_to_grow && hash_of(board.cells()) % 512 == 0;
    return sampled ? check_reach(board, reach) : Outcome();
  }

  static std::vector<Grown> grow(const Board& board, Random& random) {
    std::vector<Grown> all;
    if (random.one_in(2)) all.push_back({spread(board, large_size(random, 3), random), true});
    if (random.one_in(2)) all.push_back({crowded(board, large_size(random, 12), random), false});
    if (random.one_in(5)) all.push_back(either_growth(board, middle_size(random), random));
    return all;
  }

  static Outcome check_grown(const Board& small, const Grown& large, const Solvers& solvers,
                             Random& random) {
    const Reachable reach = unpruned_reach(large.keeps_answers ? small : large.board, best_isa());
    if (Outcome outcome = check_against_reach(large.board, solvers, reach, contest_moves))
      return outcome;
    return check_against_reach(large.board, solvers, reach, random.between(1, contest_moves - 1));
  }
};

struct Parts {
  static constexpr int thrift = 1;
  static constexpr auto check = check_parts;

  static std::vector<Grown> grow(const Board& board, Random& random) {
    const int size = random.one_in(4) ? middle_size(random) : large_size(random, 4);
    return {either_growth(board, size, random)};
  }

  static Outcome check_grown(const Board& /*small*/, const Grown& large, const Solvers& solvers,
                             Random& /*random*/) {
    return check(large.board, solvers);
  }
};

struct Move {
  static constexpr int thrift = 1;
  static constexpr auto check = check_moves;

  static std::vector<Grown> grow(const Board& board, Random& random) {
    return random.one_in(3) ? Parts::grow(board, random) : std::vector<Grown>();
  }

  static Outcome check_grown(const Board& /*small*/, const Grown& large, const Solvers& solvers,
                             Random& /*random*/) {
    return check(large.board, solvers);
  }
};

struct Deep {
  static constexpr int thrift = 1;

  static const Solver2048& cheapest(const Solvers& solvers) {
    const auto cheaper = [](const Solver2048* one, const Solver2048* other) {
      return one->cost < other->cost;
    };
    return **std::min_element(solvers.begin(), solvers.end(), cheaper);
  }

  static Outcome check(const Board& board, const Solvers& solvers) {
    if (Outcome outcome = check_deep_answers(board, solvers)) return outcome;
    return board.size() > largest_to_grow ? check_deep_on_kernels(board, cheapest(solvers))
                                          : Outcome();
  }

  static std::vector<Grown> grow(const Board& board, Random& random) {
    std::vector<Grown> all;
    if (board.size() <= 4) all.push_back({spread(board, large_size(random, 2), random), true});
    if (random.one_in(3)) all.push_back({crowded(board, large_size(random, 3), random), false});
    return all;
  }

  static Outcome check_grown(const Board& small, const Grown& large, const Solvers& solvers,
                             Random& /*random*/) {
    if (!large.keeps_answers) return check_deep_on_kernels(large.board, cheapest(solvers));
    return compare_answers(large.board, solvers, unpruned_plans(small, max_moves, best_isa()),
                           contest_moves + 1, message("the answer without the empty lines"));
  }
};

void count_if_large(const Board& board) {
  if (board.size() >= large_side) count_large_case(hash_of(board.cells()));
}

template <class Kind>
Outcome check_board(std::string_view bytes, const Mutant* mutant) {
  const auto reading = read_board(bytes);
  if (!reading) return {};
  count_if_large(reading->input);
  return Kind::check(reading->input, solvers_2048(mutant));
}

template <class Kind>
std::vector<Grown> grown_from(const Board& board, Random& random) {
  return board.size() <= largest_to_grow ? Kind::grow(board, random) : std::vector<Grown>();
}

// The fastest kernels get every grown board, and the others a share that costs about as much.
template <class Kind>
Outcome check_grown_boards(std::string_view bytes) {
  const auto reading = read_board(bytes);
  if (!reading) return {};
  Random random(hash_of(reading->input.cells()));
  for (const Grown& large : grown_from<Kind>(reading->input, random)) {
    Solvers solvers = solvers_2048(nullptr);
    std::erase_if(solvers, [&](const Solver2048* solver) {
      return solver->cost > 1 && !random.one_in(solver->cost * Kind::thrift);
    });
    count_if_large(large.board);
    if (Outcome outcome = Kind::check_grown(reading->input, large, solvers, random)) {
      outcome->where = message("on a {0} x {0} board that the case grows into, {1}",
                               large.board.size(), outcome->where);
      return outcome;
    }
  }
  return {};
}

template <class Kind>
std::vector<std::string> grown_boards(std::string_view bytes) {
  std::vector<std::string> texts;
  const auto reading = read_board(bytes);
  if (!reading) return texts;
  Random random(hash_of(reading->input.cells()));
  for (const Grown& large : grown_from<Kind>(reading->input, random))
    texts.push_back(to_text(large.board));
  return texts;
}

template <class Kind>
Target board_target(const char* name, bool takes_mutants, int large_one_in, int shares) {
  return {name,
          "2048",
          check_board<Kind>,
          takes_mutants,
          large_one_in,
          shares,
          {check_grown_boards<Kind>, grown_boards<Kind>}};
}

}  // namespace

const std::array<Target, 4> targets_2048{board_target<Solve>("2048_solve", true, 200, 20),
                                         board_target<Move>("2048_move", true, 8, 5),
                                         board_target<Deep>("2048_deep", false, 20, 5),
                                         board_target<Parts>("2048_parts", false, 50, 10)};

}  // namespace banrye::fuzz
