// The sets of inputs that `exhaust` goes through, for each puzzle.
#pragma once

#include <span>
#include <vector>

#include "banrye/core/isa.hpp"
#include "fuzz/puzzle.hpp"

namespace banrye::fuzz {

std::vector<Sweep> sweeps_2048(bool full);
std::vector<Sweep> sweeps_dice(bool full);

/// Every pattern of a line of this length, in which each cell is empty, the same as the last tile,
/// or different from it. It drives the kernels directly, forward and reversed.
Sweep line_patterns(int length, std::span<const Isa> isas);

/// base^exponent.
constexpr std::uint64_t power(std::uint64_t base, int exponent) {
  return exponent == 0 ? 1 : base * power(base, exponent - 1);
}

/// Hands out a number's digits in some base, the lowest first.
struct Digits {
  std::uint64_t rest;
  int base;

  int next() {
    const auto digit = static_cast<int>(rest % base);
    rest /= base;
    return digit;
  }
};

}  // namespace banrye::fuzz
