#include "fuzz/search/exhaust.hpp"

#include <atomic>
#include <mutex>
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {

SweepResult run_sweep(const Sweep& sweep, Shard shard, int threads, const Mutant* mutant,
                      const Progress& progress, const std::stop_token& stop) {
  constexpr std::uint64_t chunk = 16;
  SweepResult result;
  result.batches_due = (sweep.batches + shard.count - shard.index) / shard.count;
  std::atomic<std::uint64_t> done = 0;
  std::atomic<std::uint64_t> end = result.batches_due;  // Lowered to a failure's turn.
  std::mutex mutex;
  const Stopwatch watch;

  const auto run_chunk = [&](std::size_t number) {
    const std::uint64_t first = number * chunk;
    if (first >= end || stop.stop_requested()) return;
    std::uint64_t turn = first;
    for (; turn < first + chunk && turn < end; ++turn) {
      auto failing = sweep.run(turn * shard.count + shard.index - 1, mutant);
      if (!failing) continue;
      const std::scoped_lock lock(mutex);
      if (turn < end) {
        end = turn;
        result.failing = std::move(failing);
      }
    }
    done += turn - first;
    if (progress && done > 0) {
      const double share = static_cast<double>(done) / static_cast<double>(result.batches_due);
      progress(format("{}: {:.0f}%, {:.0f} s left", sweep.name, 100 * share,
                      watch.seconds() * (1 / share - 1)));
    }
  };
  parallel_for((result.batches_due + chunk - 1) / chunk, run_chunk, threads);
  result.batches_done = done;
  return result;
}

}  // namespace banrye::fuzz
