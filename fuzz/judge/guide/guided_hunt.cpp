#include "fuzz/judge/guide/guided_hunt.hpp"

namespace banrye::fuzz {

bool GuidedHunt::is_ready() {
  if (!counter_ && hindrance_.empty()) {
    const auto made = Counter::of(specimen_, text_);
    if (made) counter_ = *made;
    if (!made) hindrance_ = made.error();
  }
  return counter_ != nullptr;
}

std::optional<Case> GuidedHunt::next() {
  constexpr std::size_t most_first = 30;
  constexpr std::size_t small = 200;
  if (specimen_.puzzle.shape.largest_size == 0 || !is_ready()) return std::nullopt;
  if (!guide_) {
    std::vector<Case> first;
    for (const NamedCase& one : suite_.cases) {
      if (first.size() < most_first && one.input.text().size() <= small && fits_(one.input))
        first.push_back(one.input);
    }
    guide_.emplace(specimen_.puzzle.shape, *counter_, seed_, std::move(first), fits_);
  }
  return guide_->next();
}

std::optional<LineCounts> GuidedHunt::lines(const Deadline& deadline) {
  if (!is_ready()) return std::nullopt;
  for (const NamedCase& one : suite_.cases) {
    if (deadline.passed() || counter_->lines().unreached().empty()) break;
    if (fits_(one.input)) counter_->run(one.input);
  }
  return counter_->lines();
}

}  // namespace banrye::fuzz
