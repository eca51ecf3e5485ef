// Runs inputs through a sanitized target, in a child process.
#pragma once

#include <string>
#include <vector>

#include "fuzz/libfuzzer/worker/worker.hpp"

namespace banrye::fuzz {

/// A target, and what it is to run.
struct Subject {
  const Target* target = nullptr;
  const Mutant* mutant = nullptr;
  int timeout = 10;   ///< Seconds for one input, after which it counts as a hang.
  bool grows = true;  ///< Whether the cases that an input grows into are checked too.
  std::stop_token stop;

  Subject on(const Target* other) const { return {other, mutant, timeout, grows, stop}; }
};

Path program_of(const Target& target);
/// The target's program with the flags that every use of it needs.
Command command_for(const Subject& subject);

/// One outcome for each file; fewer after a stop. A hang counts only if it comes twice.
std::vector<Outcome> replay(const Subject& subject, const std::vector<Path>& files);
/// Runs it once. No failure if so many seconds pass first, or after a stop.
Outcome replay_bytes(const Subject& subject, std::string_view bytes, double seconds = for_ever);

/// Throws a JobError for a program that has no libFuzzer.
void require_fuzzable(const Target& target);

/// For a target that ended with no failure that its log explains.
JobError unexplained_end(const Subject& subject, std::string_view log);

/// A tick for run_to_end, which kills the child at the deadline.
std::function<void(const Child&)> kill_at(const Deadline& deadline);

}  // namespace banrye::fuzz
