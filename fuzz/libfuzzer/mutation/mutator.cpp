#include "fuzz/libfuzzer/mutation/mutator.hpp"
#include <utility>

namespace banrye::fuzz {

Mutator::Mutator(const Target& target, const Shape* shape) : target_(target), shape_(shape) {
  if (shape != nullptr) families_ = shape->quick_families();
  if (shape != nullptr && shape->steer) navigator_.emplace(*shape);
}

std::optional<Case> Mutator::read(std::string_view bytes) {
  constexpr std::size_t longest_cached = 4096;
  if (const Case* const known = made(bytes)) return *known;
  const std::uint64_t hash = hash_of(bytes);
  auto& [key, kept] = read_[hash % read_.size()];
  if (kept && key == hash) return kept;
  const CaseOrError reading = shape_->read(bytes, Limits::solver);
  if (!reading) return {};
  if (bytes.size() <= longest_cached) read_[hash % read_.size()] = {hash, reading->input};
  return reading->input;
}

// A custom mutator turns libFuzzer's length control off. So a large case, whose check is slow,
// survives only as often as its cost allows, and is otherwise replaced by a fresh small one.
Case Mutator::next_compiled(std::string_view bytes, Random& random) {
  const auto affordable = [&](const Case& input) {
    const std::int64_t size = shape_->size(input);
    const std::int64_t largest = shape_->largest_size;
    return size <= 6 || random.one_in(1 + target_.large_one_in * size * size / (largest * largest));
  };
  if (const std::optional<Case> parent = read(bytes); parent && !random.one_in(3)) {
    Case input = shape_->mutate(*parent, random);
    if (affordable(input)) return input;
  }
  while (true) {
    const Family& family = random.pick(families_);
    Case input = family.make(random, draw_size(random, 3, shape_->largest_size));
    if (affordable(input)) return input;
  }
}

// Tiny cases come up again and again, and each time would grow into the same large ones.
bool Mutator::is_new(const std::string& text) {
  const std::uint64_t hash = hash_of(text);
  return std::exchange(recent_[hash % recent_.size()], hash) != hash;
}

std::optional<std::string> Mutator::navigate(std::string_view bytes, const Navigator::Parent& other,
                                             std::size_t most, Random& random) {
  if (const std::optional<double> seconds = std::exchange(seconds_, std::nullopt))
    navigator_->learn(*made_, *seconds, random);
  for (int tries = 0; tries < 10; ++tries) {
    Case next = navigator_->next(
        bytes.size(), [this, &bytes] { return read(bytes); }, other, random);
    if (next.text().size() <= most &&
        (navigator_->checks_are_cheap() || is_new(next.text()) || tries >= 3))
      return made_.emplace(std::move(next)).text();
    navigator_->discard(next);
  }
  return std::nullopt;
}

std::optional<std::string> Mutator::mutate(std::string_view bytes, std::size_t most,
                                           Random& random) {
  if (navigator_) return navigate(bytes, {}, most, random);
  const bool raw = shape_ == nullptr;
  if (raw && (target_.well_formed == nullptr || !random.one_in(10))) return std::nullopt;
  for (int tries = 0; tries < 10; ++tries) {
    std::string text =
        raw ? target_.well_formed(bytes, random) : next_compiled(bytes, random).text();
    if (text.size() <= most && (is_new(text) || tries >= 3)) return text;
  }
  return std::nullopt;
}

std::optional<std::string> Mutator::cross(std::string_view one, std::string_view other,
                                          std::size_t most, Random& random) {
  if (navigator_) {
    const bool is_near =
        other.size() <= 4 * one.size() + 300;  // Or reading it would cost too much.
    const auto mate = [this, &other] { return read(other); };
    return navigate(one, is_near ? Navigator::Parent(mate) : nullptr, most, random);
  }
  std::string text;
  if (shape_ == nullptr) {
    text = one.substr(0, random.below(static_cast<int>(one.size()) + 1));
    text += other.substr(random.below(static_cast<int>(other.size()) + 1));
  } else {
    if (other.size() < one.size()) std::swap(one, other);  // The result has the first one's size.
    const std::optional<Case> first = read(one);
    const std::optional<Case> second = read(other);
    if (!first || !second) return std::nullopt;
    text = shape_->cross(*first, *second, random).text();
  }
  return text.size() <= most && is_new(text) ? std::optional(text) : std::nullopt;
}

}  // namespace banrye::fuzz
