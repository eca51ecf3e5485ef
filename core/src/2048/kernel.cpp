// The vector code for 2048. Highway includes this file once for each instruction set.

#include "core/src/2048/kernel.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

// Only Highway's headers are used, so that every binary links statically and starts at once.
// The one-lane fallback is chosen on every compiler. AVX-512 is left out: contest boards fit AVX2.
#define HWY_BROKEN_EMU128 1
#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_SSE4 | BANRYE_NEON | HWY_SCALAR))
#define HWY_DISABLE_F16C
#define HWY_DISABLE_PCLMUL_AES
#define HWY_IS_DEBUG_BUILD 0

// Newer Highway has a name of its own for what every 64-bit Arm can do, and HWY_NEON needs AES.
#define BANRYE_NEON (HWY_NEON_WITHOUT_AES != 0 ? HWY_NEON_WITHOUT_AES : HWY_NEON)
#include <hwy/detect_targets.h>
#ifndef HWY_NEON_WITHOUT_AES
#define HWY_NEON_WITHOUT_AES 0
#endif
#define N_NEON_WITHOUT_AES N_NEON

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/src/2048/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#undef BANRYE_UNROLL
#if defined(BANRYE_SMALL_CODE) || HWY_TARGET == HWY_SCALAR
#define BANRYE_UNROLL
#else
#define BANRYE_UNROLL _Pragma("GCC unroll 20")
#endif

HWY_BEFORE_NAMESPACE();
namespace banrye::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Byte = std::uint8_t;

template <int Rows>
struct Shape {
  using Tag = hn::CappedTag<Byte, (Rows <= 16 ? 16 : 32)>;
  using Vector = hn::Vec<Tag>;
  static constexpr std::ptrdiff_t lanes = hn::MaxLanes(Tag());
  static constexpr std::ptrdiff_t stride = (Rows + lanes - 1) / lanes * lanes;
};

// Moves each tile up by `Step` if that bit is set in its count of gaps, then does the higher bits.
//
// The counts need not travel with the tiles. A tile with g gaps above it has so far moved by
// g mod Step, so the count in its present row is between g - g mod Step and g: the same high bits.
// Nor do two tiles collide: a lower tile has at least as many gaps, and the excess lies between.
template <int Rows, int Step, class Tag, class Vector>
HWY_INLINE void close_gaps(Tag tag, Vector* tiles, const Vector* gaps) {
  if constexpr (Step < Rows) {
    const Vector bit = hn::Set(tag, Step);
    BANRYE_UNROLL
    for (int row = Step; row < Rows; ++row) {
      const Vector moving = hn::IfThenElseZero(hn::TestBit(gaps[row], bit), tiles[row]);
      tiles[row] = hn::Xor(tiles[row], moving);
      tiles[row - Step] = hn::Or(tiles[row - Step], moving);
    }
    close_gaps<Rows, Step * 2>(tag, tiles, gaps);
  }
}

// A grid's rows in the order in which a move reads them. The padding always comes last.
template <int Rows>
class Source {
 public:
  HWY_INLINE Source(const Byte* grid, std::ptrdiff_t size, bool reversed)
      : grid_(grid),
        size_(size),
        first_(grid + (reversed ? size - 1 : 0) * stride),
        step_(reversed ? -stride : stride) {}

  // A board is more than half its kernel's size, which spares most rows the test.
  HWY_INLINE const Byte* operator[](int row) const {
    const bool on_board = (Rows > 4 && row <= Rows / 2) || row < size_;
    return on_board ? first_ + row * step_ : grid_ + row * stride;
  }

 private:
  static constexpr std::ptrdiff_t stride = Shape<Rows>::stride;

  const Byte* grid_;
  std::ptrdiff_t size_;
  const Byte* first_;
  std::ptrdiff_t step_;
};

// A move changes nothing unless some tile follows a gap or its equal. The first rows mostly tell.
template <int Rows, int First, int End>
HWY_INLINE bool moves_a_tile(const Source<Rows>& source) {
  using S = Shape<Rows>;
  const typename S::Tag tag;
  const auto zero = hn::Zero(tag);
  auto movable = zero;
  for (std::ptrdiff_t lane = 0; lane < S::stride; lane += S::lanes) {
    BANRYE_UNROLL
    for (int row = First; row < End; ++row) {
      const auto ahead = hn::Load(tag, source[row - 1] + lane);
      const auto next = hn::Load(tag, source[row] + lane);
      movable = hn::Or(movable,
                       hn::IfThenElseZero(hn::Or(hn::Eq(ahead, zero), hn::Eq(ahead, next)), next));
    }
  }
  return !hn::AllTrue(tag, hn::Eq(movable, zero));
}

// One pass down the rows holds each lane's last unpaired tile. The next tile releases it, doubled
// if the two are equal, and is itself held unless it was used up. So the released tiles are the
// result in order, with gaps between them.
template <int Rows>
Moved slide(const Byte* HWY_RESTRICT from, Byte* HWY_RESTRICT to, int size, bool reversed) {
  using S = Shape<Rows>;
  using Vector = typename S::Vector;
  const typename S::Tag tag;
  const Vector zero = hn::Zero(tag);

  const Source<Rows> source(from, size, reversed);
  constexpr int early = std::min(Rows, 4);
  if (!moves_a_tile<Rows, 1, early>(source) && !moves_a_tile<Rows, early, Rows>(source))
    return {false, false};

  Vector merged = zero;
  for (std::ptrdiff_t lane = 0; lane < S::stride; lane += S::lanes) {
    Vector tiles[Rows];
    Vector gaps[Rows];
    Vector held = hn::Load(tag, source[0] + lane);
    gaps[0] = zero;
    BANRYE_UNROLL
    for (int row = 1; row < Rows; ++row) {
      const Vector next = hn::Load(tag, source[row] + lane);
      const Vector empty = hn::VecFromMask(tag, hn::Eq(next, zero));
      const Vector equal = hn::VecFromMask(tag, hn::Eq(next, held));  // True is -1.
      tiles[row - 1] = hn::AndNot(empty, hn::Sub(held, equal));
      gaps[row] = hn::Sub(gaps[row - 1], hn::VecFromMask(tag, hn::Eq(tiles[row - 1], zero)));
      merged = hn::Or(merged, hn::And(equal, next));
      held = hn::Or(hn::And(empty, held), hn::AndNot(equal, next));
    }
    tiles[Rows - 1] = held;

    close_gaps<Rows, 1>(tag, tiles, gaps);

    BANRYE_UNROLL
    for (int row = 0; row < Rows; ++row) {
      hn::Store(tiles[row], tag, to + row * S::stride + lane);
    }
  }
  return {true, !hn::AllTrue(tag, hn::Eq(merged, zero))};
}

#if HWY_TARGET == HWY_SCALAR

template <int Rows>
void transpose(const Byte* HWY_RESTRICT from, Byte* HWY_RESTRICT to) {
  for (int row = 0; row < Rows; ++row) {
    for (int column = 0; column < Rows; ++column) {
      to[column * Rows + row] = from[row * Rows + column];
    }
  }
}

// A count is at most 64, and a single lane cannot overflow.
template <class Tag, class Vector>
HWY_INLINE Census add_up(Tag /*tag*/, Vector tiles, Vector pairs) {
  return {hn::GetLane(tiles), hn::GetLane(pairs)};
}

template <class Tag, class Vector>
HWY_INLINE int largest_lane(Tag /*tag*/, Vector bytes) {
  return hn::GetLane(bytes);
}

#else

// 16 bytes of a row, and in a 32-lane vector the same 16 of the row 16 further down.
template <int Rows, int Row, int Column>
HWY_INLINE auto load_piece(const Byte* from) {
  using S = Shape<Rows>;
  const typename S::Tag tag;
  const hn::Full128<Byte> piece;
  const Byte* const start = from + Row * S::stride + Column;
  if constexpr (Row >= Rows) {
    return hn::Zero(tag);
  } else if constexpr (S::lanes == 16) {
    return hn::Load(tag, start);
  } else if constexpr (Row + 16 >= Rows) {
    return hn::ZeroExtendVector(tag, hn::Load(piece, start));
  } else {
    return hn::Combine(tag, hn::Load(piece, start + 16 * S::stride), hn::Load(piece, start));
  }
}

// Interleaving row i with row i + 8 rotates the eight bits of (row, column) left by one, so four
// rounds swap them. The compiler drops the work for rows that are not stored.
template <int Rows, int Row, int Column, int... Index>
HWY_INLINE void transpose_block(const Byte* HWY_RESTRICT from, Byte* HWY_RESTRICT to,
                                std::integer_sequence<int, Index...> /*sixteen*/) {
  using S = Shape<Rows>;
  const typename S::Tag tag;
  typename S::Vector rounds[5][16] = {{load_piece<Rows, Row + Index, Column>(from)...}};
  BANRYE_UNROLL
  for (int round = 0; round < 4; ++round) {
    BANRYE_UNROLL
    for (std::ptrdiff_t i = 0; i < 8; ++i) {
      rounds[round + 1][2 * i] = hn::InterleaveLower(tag, rounds[round][i], rounds[round][i + 8]);
      rounds[round + 1][2 * i + 1] =
          hn::InterleaveUpper(tag, rounds[round][i], rounds[round][i + 8]);
    }
  }
  constexpr int stored = std::min(16, Rows - Column);
  BANRYE_UNROLL
  for (int i = 0; i < stored; ++i) {
    hn::Store(rounds[4][i], tag, to + (Column + i) * S::stride + Row);
  }
}

template <int Rows, int Row = 0, int Column = 0>
void transpose(const Byte* HWY_RESTRICT from, Byte* HWY_RESTRICT to) {
  transpose_block<Rows, Row, Column>(from, to, std::make_integer_sequence<int, 16>());
  if constexpr (Column + 16 < Rows) {
    transpose<Rows, Row, Column + 16>(from, to);
  } else if constexpr (Row + Shape<Rows>::lanes < Rows) {
    transpose<Rows, Row + Shape<Rows>::lanes, 0>(from, to);
  }
}

template <class Tag, class Vector>
HWY_INLINE Census add_up(Tag /*tag*/, Vector tiles, Vector pairs) {
  const hn::Repartition<std::uint64_t, Tag> wide;
  const auto both = hn::Or(hn::SumsOf8(tiles), hn::ShiftLeft<32>(hn::SumsOf8(pairs)));
  const std::uint64_t sums = hn::GetLane(hn::SumOfLanes(wide, both));
  return {static_cast<int>(sums & 0xFFFF), static_cast<int>(sums >> 32)};
}

template <class Tag, class Vector>
HWY_INLINE int largest_lane(Tag tag, Vector bytes) {
  alignas(64) Byte lanes[hn::MaxLanes(Tag())];
  hn::Store(bytes, tag, lanes);
  Byte best = 0;
  for (const Byte lane : lanes) best = std::max(best, lane);
  return best;
}

#endif

// The slide's pairing pass for one exponent alone: `open` marks the lanes that hold such a tile.
template <int Rows>
Census census(const Byte* grid, Byte exponent) {
  using S = Shape<Rows>;
  using Vector = typename S::Vector;
  const typename S::Tag tag;
  const Vector zero = hn::Zero(tag);
  const Vector wanted = hn::Set(tag, exponent);

  Census all{0, 0};
  for (std::ptrdiff_t lane = 0; lane < S::stride; lane += S::lanes) {
    Vector open = zero;
    Vector tiles = zero;
    Vector pairs = zero;
    BANRYE_UNROLL
    for (int row = 0; row < Rows; ++row) {
      const Vector next = hn::Load(tag, grid + row * S::stride + lane);
      const Vector match = hn::VecFromMask(tag, hn::Eq(next, wanted));
      const Vector empty = hn::VecFromMask(tag, hn::Eq(next, zero));
      tiles = hn::Sub(tiles, match);
      pairs = hn::Sub(pairs, hn::And(open, match));
      open = hn::Xor(hn::And(open, hn::Or(empty, match)), match);
    }
    const Census part = add_up(tag, tiles, pairs);
    all.tiles += part.tiles;
    all.pairs += part.pairs;
  }
  return all;
}

// The pairing pass again, counting the tiles that it would release in place of moving them.
template <int Rows>
void forecast(const Byte* grid, Byte half, Forecast& result) {
  using S = Shape<Rows>;
  using Vector = typename S::Vector;
  const typename S::Tag tag;
  const Vector zero = hn::Zero(tag);
  const Vector wanted = hn::Set(tag, half);

  Vector uneven = zero;
  result.lanes_with_halves = 0;
  for (std::ptrdiff_t lane = 0; lane < S::stride; lane += S::lanes) {
    Vector held = zero;
    Vector tiles = zero;
    Vector halves = zero;
    Vector last = zero;
    Vector before = zero;
    Vector just_merged = zero;  // The tile that the last merge used, until another comes.
    BANRYE_UNROLL
    for (int row = 0; row < Rows; ++row) {
      const Vector next = hn::Load(tag, grid + row * S::stride + lane);
      const Vector empty = hn::VecFromMask(tag, hn::Eq(next, zero));
      const Vector equal = hn::VecFromMask(tag, hn::Eq(next, held));
      const auto is_half = hn::Eq(hn::AndNot(empty, hn::Sub(next, equal)), wanted);
      tiles = hn::Sub(tiles, hn::VecFromMask(tag, hn::Eq(hn::Or(empty, equal), zero)));
      halves = hn::Sub(halves, hn::VecFromMask(tag, is_half));
      before = hn::IfThenElse(is_half, last, before);
      last = hn::IfThenElse(is_half, tiles, last);
      uneven = hn::Or(uneven, hn::IfThenElseZero(hn::Eq(next, just_merged), next));
      just_merged = hn::Or(hn::And(empty, just_merged), hn::IfThenElseZero(is_half, next));
      held = hn::Or(hn::And(empty, held), hn::AndNot(equal, next));
    }
    hn::Store(tiles, tag, result.tiles.data() + lane);
    hn::Store(halves, tag, result.halves.data() + lane);
    hn::Store(last, tag, result.last.data() + lane);
    hn::Store(before, tag, result.before.data() + lane);
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, hn::Ne(halves, zero), reinterpret_cast<Byte*>(&bits));
    result.lanes_with_halves |= bits << lane;
  }
  result.uneven = !hn::AllTrue(tag, hn::Eq(uneven, zero));
}

template <int Rows>
int largest(const Byte* grid) {
  using S = Shape<Rows>;
  const typename S::Tag tag;
  auto best = hn::Zero(tag);
  for (std::ptrdiff_t at = 0; at < Rows * S::stride; at += S::lanes) {
    best = hn::Max(best, hn::Load(tag, grid + at));
  }
  return largest_lane(tag, best);
}

template <int Rows>
constexpr Kernel kernel{Rows,         Shape<Rows>::stride, slide<Rows>,  transpose<Rows>,
                        census<Rows>, forecast<Rows>,      largest<Rows>};

template <class Indices>
constexpr std::array<Kernel, kernel_sizes.size()> every_size{};
template <std::size_t... Index>
constexpr std::array every_size<std::index_sequence<Index...>>{kernel<kernel_sizes[Index]>...};

constexpr std::string_view name = HWY_TARGET == HWY_AVX2      ? "avx2"
                                  : HWY_TARGET == HWY_SSE4    ? "sse4"
                                  : HWY_TARGET == BANRYE_NEON ? "neon"
                                                              : "scalar";

}  // namespace

const KernelSet kernels{name, every_size<std::make_index_sequence<kernel_sizes.size()>>};

}  // namespace banrye::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
