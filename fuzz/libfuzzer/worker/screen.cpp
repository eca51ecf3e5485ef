#include "fuzz/libfuzzer/worker/screen.hpp"

namespace banrye::fuzz {
namespace {

constexpr double seconds_of_a_crash = 0.02;
// Once a hang is known, no case gets longer than this.
constexpr double seconds_of_a_hang = 1;

}  // namespace

std::optional<double> Screen::cost_of_failing(std::string_view text) {
  ++cases_;
  const Outcome failure = worker_.check(text, seconds_);
  if (!failure) return {};
  const bool hangs = failure->kind == "timeout";
  if (hangs) seconds_ = std::min(seconds_, seconds_of_a_hang);
  const auto [entry, is_new] = tries_left_.try_emplace(failure->kind, 5);
  if (entry->second > 0) {
    const Outcome alone = hangs ? failure : worker_.check_alone(text, seconds_);
    const bool repeats = alone && alone->kind == failure->kind;
    entry->second = repeats ? 0 : entry->second - 1;
    if (is_new || repeats)
      write_over(save_by_content(folder_, text).replace_extension(".out"), write_failure(*failure));
  }
  const double cost = hangs ? seconds_of_a_hang : failure->is_crash ? seconds_of_a_crash : 0;
  lost_seconds_ += cost;
  return cost;
}

bool Screen::is_swamped() const {
  // That is 500 crashes, in over a tenth of the cases.
  return lost_seconds_ >= 10 && lost_seconds_ > cases_ * seconds_of_a_crash / 10;
}

}  // namespace banrye::fuzz
