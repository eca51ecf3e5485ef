#pragma once

#include <cstdint>
#include <iterator>
#include <span>
#include <string_view>
#include <utility>

namespace banrye::fuzz {

/// SplitMix64. The standard distributions differ between libraries, so none is used.
/// Draw each number in a statement of its own: the order of a call's arguments is not fixed.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  /// One of many independent streams of a seed.
  Random(std::uint64_t seed, std::uint64_t stream)
      : state_(Random(seed).next() ^ Random(~stream).next()) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  /// From 0 to count - 1.
  int below(int count) { return static_cast<int>((next() >> 32) * count >> 32); }
  int between(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int count) { return below(count) == 0; }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(static_cast<int>(std::size(items)))];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (int count = static_cast<int>(items.size()); count > 1; --count) {
      std::swap(items[count - 1], items[below(count)]);
    }
  }

 private:
  std::uint64_t state_;
};

/// FNV-1a, stirred. Findings are named by it, so it never changes.
inline std::uint64_t hash_of(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return Random(hash).next();
}

inline std::uint64_t hash_of(std::span<const std::uint8_t> cells) {
  return hash_of(std::string_view(reinterpret_cast<const char*>(cells.data()), cells.size()));
}

}  // namespace banrye::fuzz
