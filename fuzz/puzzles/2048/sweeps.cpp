#include <algorithm>
#include <bit>

#include "core/src/2048/kernel.hpp"
#include "fuzz/puzzles/2048/checks/checks.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"
#include "fuzz/puzzles/2048/sweeps.hpp"
#include "fuzz/search/digits.hpp"

namespace banrye::fuzz {
namespace {

using Found = std::optional<std::string>;

// A board holds as many lines as it has rows. Transposed, it holds them for the other two moves.
Sweep short_lines(int length) {
  const std::uint64_t lines = power(5, length);
  const auto run = [length, lines](std::uint64_t batch, const Mutant* mutant) -> Found {
    Digits digits{0, 5};
    const Board board = board_from(length, [&](int row, int column) {
      if (column == 0) digits.rest = (batch * length + row) % lines;
      return digits.next();
    });
    for (const Board& turned : {board, oriented(board, 4)}) {
      if (check_moves(turned, solvers_2048(mutant))) return to_text(turned);
    }
    return std::nullopt;
  };
  return {format("2048: lines of {} over 0 to 16", length), (lines + length - 1) / length, lines,
          "2048_move", run};
}

Sweep small_boards() {
  const auto run = [](std::uint64_t batch, const Mutant* mutant) -> Found {
    Digits digits{batch, 4};
    const Board board = board_from(3, [&](int, int) { return digits.next(); });
    return check_answers(board, solvers_2048(mutant)) ? Found(to_text(board)) : std::nullopt;
  };
  return {"2048: 3x3 boards over 0 to 8", power(4, 9), power(4, 9), "2048_solve", run};
}

// Lines wait here as columns, each beside what the reference makes of it, until a grid is full.
class PatternBatch {
 public:
  PatternBatch(int length, std::span<const Isa> isas)
      : length_(length), isas_(isas), line_(length), lines_(length), slid_(length) {}

  // Goes through every way to fill the line from `at` on. `fixed` chooses for the first cells.
  // A tile that differs goes 2, 4, 8, 2, ...: so it may be double, half or neither of the last.
  void fill(int at, Tile last, Digits fixed, int fixed_cells) {
    if (at == length_) return add();
    const int only = at < fixed_cells ? fixed.next() : -1;
    const Tile different = last == 0 || last == 8 ? 2 : last * 2;
    const std::array<Tile, 3> choices{0, last, different};
    for (int choice = 0; choice < 3 && !found; ++choice) {
      // Before the first tile, "the same" is "empty" again.
      if ((only >= 0 && choice != only) || (choice == 1 && last == 0)) continue;
      line_[at] = choices[choice];
      fill(at + 1, choice == 0 ? last : choices[choice], fixed, fixed_cells);
    }
  }

  void flush() {
    for (const Isa isa : isas_) {
      const detail::Kernel& kernel = isa.kernels().for_size(length_);
      detail::load_grid(slid_, kernel, expected_.data());
      detail::load_grid(lines_, kernel, forward_.data());
      // Upside down, the reversed slide must give the very same grid.
      std::copy_n(forward_.data(), kernel.bytes(), reversed_.data());
      for (std::ptrdiff_t row = 0; row < length_; ++row) {
        std::copy_n(forward_.data() + row * kernel.stride, kernel.stride,
                    reversed_.data() + (length_ - 1 - row) * kernel.stride);
      }
      for (const bool reversed : {false, true}) {
        const detail::Moved moved = kernel.slide((reversed ? reversed_ : forward_).data(),
                                                 actual_.data(), length_, reversed);
        const std::uint8_t* const result = (moved.changed ? actual_ : forward_).data();
        if (!std::equal(result, result + kernel.bytes(), expected_.data())) {
          found = to_text(oriented(lines_, reversed ? 1 : 0));
        }
      }
    }
    count_ = 0;
  }

  Found found;

 private:
  void add() {
    const reference::Line slid = reference::slide_line(line_);
    for (int at = 0; at < length_; ++at) {
      lines_.set_exponent(at, count_, static_cast<int>(std::bit_width(line_[at] / 2)));
      slid_.set_exponent(at, count_, static_cast<int>(std::bit_width(slid[at] / 2)));
    }
    if (++count_ == length_) flush();
  }

  int length_;
  std::span<const Isa> isas_;
  reference::Line line_;
  Board lines_;
  Board slid_;
  int count_ = 0;
  detail::Grid forward_{}, reversed_{}, expected_{}, actual_{};
};

}  // namespace

Sweep line_patterns(int length, std::span<const Isa> isas) {
  const int fixed_cells = length / 2;
  const auto run = [=](std::uint64_t batch, const Mutant* /*mutant*/) {
    PatternBatch patterns(length, isas);
    patterns.fill(0, 0, {batch, 3}, fixed_cells);
    if (!patterns.found) patterns.flush();
    return patterns.found;
  };
  return {format("2048: patterns of a line of {}", length),
          power(3, fixed_cells),
          power(3, length),
          "2048_move",
          run,
          false};
}

std::vector<Sweep> sweeps_2048(bool full) {
  std::vector<Sweep> sweeps;
  for (int length = 1; length <= 9; ++length) sweeps.push_back(short_lines(length));
  sweeps.push_back(small_boards());
  if (full) sweeps.push_back(line_patterns(contest_side, supported_isas()));
  return sweeps;
}

}  // namespace banrye::fuzz
