// The search's one bound.
//
// A tile at most doubles in a move. So a tile 2^T that is made within d moves is the sum of
// present tiles of at least 2^(T-d), the *floor*. The *weight* is the sum of all such tiles in
// units of the floor, and a board with a weight under 2^d cannot make 2^T.
#pragma once

#include "core/src/2048/kernel.hpp"

namespace banrye::detail {

constexpr bool may_reach(int weight, int moves) { return weight >= (1 << moves); }

/// The exact weight after a move, before it is played. The floor doubles. Larger tiles keep their
/// sum however they merge, in units twice as large; floor tiles count only if they pair up.
constexpr int weight_after(int weight, Census floor) {
  return (weight - floor.tiles) / 2 + floor.pairs;
}

/// The weight of the same board when the floor is halved, and `floor` counts the new floor tiles.
constexpr int weight_below(int weight, Census floor) { return 2 * weight + floor.tiles; }

}  // namespace banrye::detail
