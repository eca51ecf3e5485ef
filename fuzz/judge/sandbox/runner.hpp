// Runs one build of a program, from any number of threads, and keeps its sandboxes for later runs.
#pragma once

#include <atomic>

#include "fuzz/judge/sandbox/sandbox.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {

struct LaunchSpecs {
  LaunchSpec fresh;
  std::optional<LaunchSpec> warm;
};

enum class Start : std::uint8_t {
  fresh,  ///< In a process of its own. Only such a run ever decides anything.
  warm,   ///< In the language's host, if it has one that is still trusted.
};

class Runner {
 public:
  Runner(LaunchSpecs specs, RunLimits limits, const Isolation& isolation, std::stop_token stop)
      : specs_(std::move(specs)), limits_(limits), isolation_(isolation), stop_(std::move(stop)) {}

  /// `seconds` stands in for the time limit. If the host gives up, the case runs fresh.
  Run run(std::string_view input, Start start, std::optional<double> seconds = {});

  /// After a warm run and a fresh one have disagreed. All later runs are fresh.
  void distrust_host() { trusts_host_ = false; }
  bool trusts_host() const { return trusts_host_; }

 private:
  LaunchSpecs specs_;
  RunLimits limits_;
  const Isolation& isolation_;
  std::stop_token stop_;
  std::atomic<bool> trusts_host_ = true;
  ObjectPool<Sandbox> fresh_;
  ObjectPool<Sandbox> warm_;
};

}  // namespace banrye::fuzz
