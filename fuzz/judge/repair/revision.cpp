#include "fuzz/judge/repair/revision.hpp"

#include <algorithm>

namespace banrye::fuzz {

std::string Revision::text() const {
  std::string text = original_;
  for (const Step& step : steps_) text.replace(step.at, step.removed, step.added);
  return text;
}

std::optional<Revision> Revision::with(const SyntaxTree& tree, const Changes& changes) const {
  std::optional<std::vector<Splice>> splices = splices_of(tree, changes);
  if (!splices) return {};
  Revision next = *this;
  std::vector<std::set<int>> parts(changes.size());
  for (std::size_t own = 0; own < changes.size(); ++own) {
    if (!changes[own].serves.empty()) continue;
    for (std::size_t other = 0; other < changes.size(); ++other) {
      const std::vector<int>& served = changes[other].serves;
      if (other == own || std::count(served.begin(), served.end(), changes[own].node) > 0)
        parts[other].insert(next.parts_);
    }
    ++next.parts_;
  }
  // The last splice goes first, so that no offset shifts. Each is trimmed to the bytes that it
  // changes.
  std::reverse(splices->begin(), splices->end());
  for (const Splice& splice : *splices) {
    std::string_view old = std::string_view(tree.text())
                               .substr(splice.span.begin, splice.span.end - splice.span.begin);
    std::string_view added = splice.text;
    std::size_t at = splice.span.begin;
    for (; !old.empty() && added.ends_with(old.back()); old.remove_suffix(1))
      added.remove_suffix(1);
    for (; !old.empty() && added.starts_with(old.front()); old.remove_prefix(1), ++at)
      added.remove_prefix(1);
    next.steps_.push_back({at, old.size(), std::string(added), parts[splice.change]});
  }
  return next;
}

std::optional<Revision> Revision::without(int part) const {
  Revision next = *this;
  for (std::size_t index = steps_.size(); index-- > 0;) {
    std::set<int>& parts = next.steps_[index].parts;
    if (parts.erase(part) > 0 && parts.empty() && !next.take_back(index)) return {};
  }
  return next;
}

bool Revision::take_back(std::size_t index) {
  Step gone = std::move(steps_[index]);
  steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(index));
  for (; index < steps_.size(); ++index) {
    Step& later = steps_[index];
    if (later.at + later.removed <= gone.at) {
      gone.at = gone.at + later.added.size() - later.removed;
    } else if (later.at >= gone.at + gone.added.size()) {
      later.at = later.at + gone.removed - gone.added.size();
    } else {
      return false;
    }
  }
  return true;
}

}  // namespace banrye::fuzz
