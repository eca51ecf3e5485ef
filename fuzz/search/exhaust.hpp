#pragma once

#include <optional>
#include <string>

#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

/// Part `index` of `count`, from 1. The parts take turns, so each costs about the same.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;
};

struct SweepResult {
  std::uint64_t batches_due = 0;  ///< In this shard.
  std::uint64_t batches_done = 0;
  std::optional<std::string> failing;  ///< The first in order, however many threads ran.
};

SweepResult run_sweep(const Sweep& sweep, Shard shard, int threads, const Mutant* mutant,
                      const Progress& progress = {}, const std::stop_token& stop = {});

}  // namespace banrye::fuzz
