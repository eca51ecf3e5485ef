// Runs a program on cases: warm for speed, and fresh for every decision.
#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "fuzz/judge/build/program.hpp"
#include "fuzz/judge/run/verdict.hpp"

namespace banrye::fuzz {

/// How a program is given a case, and where in its output the answer is. Either may be left out.
struct Form {
  std::function<std::string(const Case&)> input;
  std::function<std::string_view(std::string_view)> answer;
};

/// What all the threads of one check share.
struct Trial {
  const Puzzle& puzzle;
  const Program& program;
  const Isolation& isolation;
  RunLimits limits;
  std::atomic<bool> warm = true;  ///< Until a warm run and a fresh one disagree.
  std::atomic<bool> warm_sanitized = true;
  Form form;
};

enum class Flavour : std::uint8_t { plain, sanitized };

/// For one thread.
class Runner {
 public:
  explicit Runner(Trial& trial) : trial_(trial) {}

  Graded fresh(const Case& input, Flavour flavour = Flavour::plain);
  /// Warm if that can be had. Good for searching, and never for a verdict.
  Graded quick(const Case& input, Flavour flavour = Flavour::plain);
  /// Quick, but every failure, the first cases and ever fewer later ones run fresh too, which
  /// counts.
  Graded judge(const Case& input, Flavour flavour = Flavour::plain);

  /// While this is set, it stands in for the time limit.
  std::optional<double> shorter_limit;

 private:
  struct Sandboxes {
    std::unique_ptr<Sandbox> fresh;
    std::unique_ptr<Sandbox> warm;
    std::uint64_t judged = 0;
  };

  const Recipes& recipes(Flavour flavour) const;
  std::atomic<bool>& trusts_warm(Flavour flavour) const;
  Graded run(std::unique_ptr<Sandbox>& sandbox, const Recipe& recipe, const Case& input,
             Flavour flavour);

  Trial& trial_;
  std::array<Sandboxes, 2> sandboxes_;
};

}  // namespace banrye::fuzz
