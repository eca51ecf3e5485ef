// What the search asks of the vector code.
//
// A grid is a board's exponents in `rows` rows of `stride` bytes, aligned to 64 and padded with
// zeros. Columns are vector lanes, so the kernels only move tiles vertically, and the search
// transposes to reach the other axis.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "banrye/core/board.hpp"

namespace banrye::detail {

struct Moved {
  bool changed;
  bool merged;
};

/// About the tiles of one exponent.
struct Census {
  int tiles;
  int pairs;  ///< How many merges of them a vertical move makes, which is the same up and down.
};

/// Where a move toward row 0 would put the tiles of one exponent, the *halves*, lane by lane.
struct alignas(64) Forecast {
  using Lanes = std::array<std::uint8_t, Board::max_size>;

  Lanes tiles;  ///< Of any exponent.
  Lanes halves;
  Lanes last;    ///< The last half's row, from 1.
  Lanes before;  ///< That of the half before it.
  std::uint64_t lanes_with_halves;
  /// Some half comes from a run of three or more, so the opposite move may make it elsewhere.
  bool uneven;
};

struct Kernel {
  int rows;
  int stride;
  /// Slides toward row 0. With `reversed`, the first `size` rows are read bottom to top, which
  /// plays the opposite move and leaves the result upside down. If nothing changes, `to` is not
  /// written.
  Moved (*slide)(const std::uint8_t* from, std::uint8_t* to, int size, bool reversed);
  void (*transpose)(const std::uint8_t* from, std::uint8_t* to);
  Census (*census)(const std::uint8_t* grid, std::uint8_t exponent);
  /// No two tiles of exponent `half` may be about to merge.
  void (*forecast)(const std::uint8_t* grid, std::uint8_t half, Forecast& result);
  int (*largest)(const std::uint8_t* grid);

  int bytes() const { return rows * stride; }
};

/// Each size gets code of its own, fully unrolled up to 20. A board uses the first that holds it.
inline constexpr std::array kernel_sizes{4, 6, 8, 10, 12, 16, 20, 32, 64};

struct KernelSet {
  std::string_view name;
  std::array<Kernel, kernel_sizes.size()> by_size;

  const Kernel& for_size(int size) const {
    const Kernel* kernel = by_size.data();
    while (kernel->rows < size) ++kernel;
    return *kernel;
  }
};

/// Room for the grid of any board.
struct alignas(64) Grid {
  std::array<std::uint8_t, std::size_t{Board::max_size} * Board::max_size> bytes;

  std::uint8_t* data() { return bytes.data(); }
};

void load_grid(const Board& board, const Kernel& kernel, std::uint8_t* grid);

// One set for each Highway target. kernel.cpp defines those of the architecture it is built for.
// clang-format off
namespace N_AVX2 { extern const KernelSet kernels; }
namespace N_SSE4 { extern const KernelSet kernels; }
namespace N_NEON { extern const KernelSet kernels; }
namespace N_SCALAR { extern const KernelSet kernels; }
// clang-format on

}  // namespace banrye::detail
