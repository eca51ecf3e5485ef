#pragma once

#include <list>
#include "fuzz/judge/formats/helper.hpp"

namespace banrye::fuzz {

/// The limits of a generator or a validator.
inline constexpr RunLimits generous{30, 2048, 256};

/// A problem's validators. They may be asked from any thread.
class Validators {
 public:
  Validators(const Validity& validation, const ProblemOptions& options);

  bool are_given() const { return !validation_.validators.empty(); }
  /// Those that work here. A package's are tried when they are first needed.
  std::list<Helper>& working();
  /// Whether there are some, none was left out, and they do not take just anything.
  bool know_the_rules();
  /// Why one refuses the text, if one does.
  std::optional<InputError> objection(const std::string& text);
  /// The same, but it is remembered, and a validator's own failure is a refusal.
  bool take(const std::string& text);
  /// What they take together on the text, or infinity if that is too long to wait for.
  double seconds_on(const std::string& text);
  /// On those that were left out. Translated.
  std::vector<std::string> notes();

 private:
  void leave_out_the_broken();

  const Validity& validation_;
  std::list<Helper> helpers_;
  std::mutex trying_;
  bool tried_ = false;
  std::vector<std::string> notes_;
  std::mutex mutex_;
  std::map<std::uint64_t, bool> validity_;  ///< By hash.
};

}  // namespace banrye::fuzz
