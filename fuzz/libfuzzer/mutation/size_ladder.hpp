#pragma once

#include <algorithm>

namespace banrye::fuzz {

/// The largest size that may be tried now. A plain reference may take minutes at the largest size
/// that a shape allows, which would pass for a hang. So sizes rise a rung at a time, while the
/// check stays quick.
class SizeLadder {
 public:
  static constexpr int lowest = 8;

  explicit SizeLadder(int largest) : largest_(largest), ceiling_(std::min(largest, lowest)) {}

  int ceiling() const { return ceiling_; }
  int reached() const { return reached_; }
  /// A check has been too slow to go higher.
  bool slowed() const { return slowed_; }

  /// `at_ceiling` is for a case that was made at the ceiling, whatever size it came to have.
  void note(int size, double cpu_seconds, bool at_ceiling) {
    constexpr double slow = 0.25;
    reached_ = std::max(reached_, size);
    if (cpu_seconds > slow && 2 * size >= ceiling_ && ceiling_ > lowest) {
      ceiling_ = std::max(lowest, ceiling_ - ceiling_ / 8 - 1);
    } else if (cpu_seconds <= slow && at_ceiling) {
      // Short rungs near the limit, since time may double with each step in size.
      ceiling_ = std::min(largest_, ceiling_ + 1 + ceiling_ / (cpu_seconds > slow / 16 ? 32 : 8));
    }
    slowed_ = slowed_ || cpu_seconds > slow;
  }

 private:
  int largest_;
  int ceiling_;
  int reached_ = 0;
  bool slowed_ = false;
};

}  // namespace banrye::fuzz
