#include "fuzz/puzzles/2048/checks/check_parts.hpp"

#include <algorithm>
#include <cstring>

#include "core/src/2048/bound.hpp"
#include "core/src/2048/endgame.hpp"
#include "fuzz/puzzles/2048/checks/plain_parts.hpp"
#include "fuzz/puzzles/2048/inputs/boards.hpp"

namespace banrye::fuzz {
namespace {

using detail::Census;
using detail::Forecast;
using detail::Kernel;

constexpr int flip_rows = 1;
constexpr int swap_axes = 4;
constexpr std::uint8_t unwritten = 0xA5;

// Room for a grid and for a row past its end, which a kernel must leave alone.
class Canvas {
 public:
  explicit Canvas(const Kernel& kernel) : kernel_(kernel) {
    std::memset(bytes_.data(), unwritten, length());
  }

  Canvas(const Kernel& kernel, const Board& board) : Canvas(kernel) {
    std::memset(bytes_.data(), 0, kernel.bytes());
    for (int row = 0; row < board.size(); ++row) {
      std::copy_n(&board.cells()[row * board.size()], board.size(), &bytes_[row * kernel.stride]);
    }
  }

  std::uint8_t* data() { return bytes_.data(); }

  /// The first byte at which they differ, or -1.
  int difference(const Canvas& other) const {
    if (std::memcmp(bytes_.data(), other.bytes_.data(), length()) == 0) return -1;
    return static_cast<int>(
        std::mismatch(bytes_.begin(), bytes_.end(), other.bytes_.begin()).first - bytes_.begin());
  }

  Message text_at(int byte) const {
    return bytes_[byte] == unwritten ? message("untouched") : message("exponent {0}", bytes_[byte]);
  }

 private:
  int length() const { return kernel_.bytes() + kernel_.stride; }

  const Kernel& kernel_;
  alignas(64) std::array<std::uint8_t, sizeof(detail::Grid) + Board::max_size> bytes_;
};

// What the definitions say of one board, worked out once for all the solvers.
struct Truth {
  struct OfExponent {
    int exponent;
    Census census;
    std::optional<Forecast> forecast;  // Defined unless two such tiles are about to merge.
  };

  Truth(const Board& of, Message seen_as)
      : board(of),
        view(std::move(seen_as)),
        transposed(oriented(of, swap_axes)),
        after{plain_move(of, Direction::up), plain_move(of, Direction::down)},
        slid{after[0], oriented(after[1], flip_rows)},
        largest(largest_exponent(of)),
        merges(tile_count(after[0]) < tile_count(of)) {
    std::array<bool, Board::max_exponent + 2> present{};
    for (const int exponent : board.cells()) present[exponent] = exponent > 0;
    for (int exponent = largest + 1; exponent > 0; --exponent) {
      if (!present[exponent] && !present[exponent - 1]) continue;
      OfExponent one{exponent, plain_census(board, exponent), std::nullopt};
      if (one.census.pairs == 0) one.forecast = plain_forecast(board, after[0], exponent);
      exponents.push_back(one);
    }
  }

  const Board& board;
  Message view;
  Board transposed;
  std::array<Board, 2> after;  // Up, and down.
  std::array<Board, 2> slid;   // As a kernel leaves them: the second is upside down.
  int largest;
  bool merges;
  std::vector<OfExponent> exponents;
};

Message move_name(bool reversed) { return message(reversed ? "down" : "up"); }

class KernelCheck {
 public:
  KernelCheck(const Truth& truth, const Solver2048& solver)
      : truth_(truth),
        solver_(solver),
        kernel_(solver.isa->kernels().for_size(truth.board.size())),
        grid_(kernel_, truth.board) {}

  Outcome run() {
    Canvas loaded(kernel_);
    detail::load_grid(truth_.board, kernel_, loaded.data());
    if (Outcome outcome = compare("load", grid_, loaded, message("the grid"))) return outcome;

    Canvas transposed(kernel_);
    kernel_.transpose(grid_.data(), transposed.data());
    if (Outcome outcome =
            compare("transpose", {kernel_, truth_.transposed}, transposed, message("the result")))
      return outcome;

    if (const int largest = kernel_.largest(grid_.data()); largest != truth_.largest)
      return differs("largest", truth_.largest, largest, message("the largest exponent"));
    for (const bool reversed : {false, true}) {
      if (Outcome outcome = check_slide(reversed)) return outcome;
    }
    for (const Truth::OfExponent& one : truth_.exponents) {
      if (Outcome outcome = check_census(one.exponent, one.census)) return outcome;
      if (!one.forecast) continue;
      if (Outcome outcome = check_forecast(one.exponent, *one.forecast)) return outcome;
    }
    return {};
  }

 private:
  Outcome check_slide(bool reversed) {
    Canvas result(kernel_);
    const detail::Moved moved =
        kernel_.slide(grid_.data(), result.data(), truth_.board.size(), reversed);
    const bool changes = truth_.after[reversed ? 1 : 0] != truth_.board;
    if (moved.changed != changes)
      return differs("slide", changes, moved.changed,
                     message("`changed`, moving {0}", move_name(reversed)));
    if (moved.merged != truth_.merges)
      return differs("slide", truth_.merges, moved.merged,
                     message("`merged`, moving {0}", move_name(reversed)));
    return compare(
        "slide", changes ? Canvas(kernel_, truth_.slid[reversed ? 1 : 0]) : Canvas(kernel_), result,
        reversed ? message("the move down, which is left upside down") : message("the move up"));
  }

  Outcome check_census(int exponent, Census right) {
    const Census census = kernel_.census(grid_.data(), static_cast<std::uint8_t>(exponent));
    if (census.tiles == right.tiles && census.pairs == right.pairs) return {};
    return differs("census", message("{0} tiles, {1} pairs", right.tiles, right.pairs),
                   message("{0} tiles, {1} pairs", census.tiles, census.pairs),
                   message("the tiles of {0}", Board::tile_of(exponent)));
  }

  Outcome check_forecast(int half, const Forecast& right) {
    Forecast forecast{.lanes_with_halves = ~right.lanes_with_halves, .uneven = !right.uneven};
    const std::array<std::pair<std::string_view, Forecast::Lanes Forecast::*>, 4> arrays{
        {{"tiles", &Forecast::tiles},
         {"halves", &Forecast::halves},
         {"last", &Forecast::last},
         {"before", &Forecast::before}}};
    for (const auto& [name, lanes] : arrays) (forecast.*lanes).fill(unwritten);
    kernel_.forecast(grid_.data(), static_cast<std::uint8_t>(half), forecast);

    const auto field = [&](std::string_view name) {
      return message("`{0}`, for halves of {1}", name, Board::tile_of(half));
    };
    for (const auto& [name, lanes] : arrays) {
      for (int lane = 0; lane < truth_.board.size(); ++lane) {
        if ((forecast.*lanes)[lane] == (right.*lanes)[lane]) continue;
        return differs("forecast", (right.*lanes)[lane], (forecast.*lanes)[lane],
                       field(format("{}[{}]", name, lane)));
      }
    }
    if (forecast.lanes_with_halves != right.lanes_with_halves) {
      return differs("forecast", format("{:#x}", right.lanes_with_halves),
                     format("{:#x}", forecast.lanes_with_halves), field("lanes_with_halves"));
    }
    if (forecast.uneven == right.uneven) return {};
    return differs("forecast", right.uneven, forecast.uneven, field("uneven"));
  }

  Outcome compare(const char* part, const Canvas& right, const Canvas& actual,
                  const Message& what) const {
    const int byte = right.difference(actual);
    if (byte < 0) return {};
    return differs(part, right.text_at(byte), actual.text_at(byte),
                   message("row {0}, lane {1} (from 0) of {2}", byte / kernel_.stride,
                           byte % kernel_.stride, what));
  }

  template <class Value>
  Outcome differs(const char* part, const Value& right, const Value& actual,
                  const Message& what) const {
    return failed({part, message("its definition"), as_message(right), solver_.name,
                   as_message(actual),
                   message("`{0}` of the {1}-row kernel, on {2}: {3}", part, kernel_.rows,
                           truth_.view, what)});
  }

  const Truth& truth_;
  const Solver2048& solver_;
  const Kernel& kernel_;
  Canvas grid_;
};

Outcome check_weights(const Truth& truth, int floor, Census census) {
  if (floor < truth.largest - max_moves) return {};  // The search never looks lower.
  const auto weight = static_cast<int>(plain_weight(truth.board, floor));
  const auto compare = [&](std::string_view function, int right, int actual) {
    if (right == actual) return Outcome();
    return failed({"weight", message("its definition"), std::to_string(right), "core",
                   std::to_string(actual),
                   message("`{0}`, on {1}, with the floor at {2}", function, truth.view,
                           Board::tile_of(floor))});
  };
  const auto above = static_cast<int>(plain_weight(truth.board, floor + 1));
  if (Outcome outcome = compare("weight_below", weight, detail::weight_below(above, census)))
    return outcome;
  return compare("weight_after", static_cast<int>(plain_weight(truth.after[0], floor + 1)),
                 detail::weight_after(weight, census));
}

// It may say yes in vain, but never no to a move that lines two halves up.
Outcome check_endgame(const Truth& truth, int half, const Forecast& forecast) {
  const std::array<bool, 2> may = detail::may_finish(forecast);
  for (const bool reversed : {false, true}) {
    if (may[reversed ? 1 : 0] || !can_merge(truth.after[reversed ? 1 : 0], half)) continue;
    return failed(
        {"endgame", message("its definition"), "true", "core", "false",
         message("`may_finish`, on {0}: the move {1} leaves two tiles of {2} ready to merge",
                 truth.view, move_name(reversed), Board::tile_of(half))});
  }
  return {};
}

Outcome check_axis(const Truth& truth, const std::vector<const Solver2048*>& solvers) {
  for (const Solver2048* solver : solvers) {
    if (Outcome outcome = KernelCheck(truth, *solver).run()) return outcome;
  }
  for (const Truth::OfExponent& one : truth.exponents) {
    if (Outcome outcome = check_weights(truth, one.exponent, one.census)) return outcome;
    if (!one.forecast) continue;
    if (Outcome outcome = check_endgame(truth, one.exponent, *one.forecast)) return outcome;
  }
  return {};
}

}  // namespace

Outcome check_parts(const Board& board, const std::vector<const Solver2048*>& solvers) {
  const Truth upright(board, message("the board"));
  if (Outcome outcome = check_axis(upright, solvers)) return outcome;
  return check_axis({upright.transposed, message("the transposed board")}, solvers);
}

}  // namespace banrye::fuzz
