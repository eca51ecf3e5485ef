// Chooses the next case of a declared shape, from what the last run compared and what it cost.
#pragma once

#include <array>
#include <optional>

#include "fuzz/libfuzzer/mutation/constants.hpp"
#include "fuzz/libfuzzer/mutation/goals.hpp"
#include "fuzz/libfuzzer/mutation/size_ladder.hpp"

namespace banrye::fuzz {

class Navigator {
 public:
  /// The shape must have `steer` and `shift`.
  explicit Navigator(const Shape& shape, const ComparisonLog& log = comparison_log);

  /// `parent` gives the case that the fuzzing engine has chosen, whose text has `bytes`, or nothing
  /// if that is no case. `other` is the same for a case to cross it with, if there is one.
  using Parent = std::function<std::optional<Case>()>;
  Case next(std::size_t bytes, const Parent& parent, const Parent& other, Random& random);

  /// Is told of each case from `next` that has been checked, before the next call of that.
  void learn(const Case& input, double cpu_seconds, Random& random);

  /// The same for one that will not be checked.
  void discard(const Case& input);

  /// So cheap that checking a case twice costs less than making another.
  bool checks_are_cheap() const { return log_.work() > 0 && log_.work() < 100; }

  const SizeLadder& ladder() const { return ladder_; }

 private:
  // The kinds of work that share the time.
  enum Account : std::uint8_t { small, large, growth, directed, accounts };

  // A case that moved one value, to learn how a comparison follows it.
  struct Probe {
    Aim aim;
    std::uint64_t place;
    Wide amount;
  };

  void charge(const Case& input, double work);
  bool can_afford(Account account) const;
  int largest_after(const Case& input) const;
  Case fresh(int size, Random& random) const;
  Case varied(const Case& input, Random& random);
  Operands any_word(Random& random) const;
  void keep_word(std::string_view word, Random& random);
  Case toward(const Aim& aim, Random& random);
  std::optional<Case> solve(const Probe& probe, Random& random) const;

  const Shape& shape_;
  const ComparisonLog& log_;
  std::vector<Family> families_;
  Goals goals_;
  SizeLadder ladder_;
  std::optional<RealConstants> constants_;
  std::vector<std::string> words_;  // Some that the code has recognised.
  std::array<double, accounts> spent_{};

  // Of the last case from `next`.
  Account account_ = small;
  Goals::Goal* goal_ = nullptr;
  bool at_ceiling_ = false;
  std::optional<Probe> probe_;

  std::uint32_t last_run_ = 0;
  std::optional<Case> logged_;  // The case whose comparisons the log holds.
};

}  // namespace banrye::fuzz
