#pragma once

#include <vector>

#include "fuzz/puzzle.hpp"

namespace banrye::fuzz {

std::vector<Family> families_2048(int moves);
std::vector<Family> families_dice();

/// Those that do not run the fast solver.
inline std::vector<Family> quick_families(const Puzzle& puzzle) {
  std::vector<Family> families = puzzle.families();
  std::erase_if(families, [](const Family& family) { return family.searches; });
  return families;
}

/// A side from 1 to 20. Most are small, where checks are quick and bugs are easy to read.
inline int draw_size(Random& random, int large_one_in) {
  if (!random.one_in(large_one_in))
    return random.one_in(30) ? 1 : random.between(2, random.between(3, 7));
  return random.one_in(2) ? 20 : random.between(7, 20);
}

}  // namespace banrye::fuzz
