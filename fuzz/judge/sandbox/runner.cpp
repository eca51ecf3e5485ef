#include "fuzz/judge/sandbox/runner.hpp"

namespace banrye::fuzz {

Run Runner::run(std::string_view input, Start start, std::optional<double> seconds) {
  const auto run_in = [&](ObjectPool<Sandbox>& pool, const LaunchSpec& spec) {
    return pool.use([&] { return std::make_unique<Sandbox>(spec, limits_, isolation_, stop_); },
                    [&](Sandbox& sandbox) { return sandbox.run(input, seconds); });
  };
  if (start == Start::warm && specs_.warm && trusts_host_) {
    Run warm = run_in(warm_, *specs_.warm);
    if (warm.end != Run::lost) return warm;
    distrust_host();
  }
  return run_in(fresh_, specs_.fresh);
}

}  // namespace banrye::fuzz
