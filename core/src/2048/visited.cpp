#include "core/src/2048/visited.hpp"

#include <cstring>

namespace banrye::detail {
namespace {

// Each word has its own odd multiplier, so the products are independent and overlap in the CPU.
std::uint32_t hash_of(const std::uint8_t* grid, std::size_t bytes) {
  constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
  std::uint64_t sum = 0;
  std::uint64_t multiplier = golden;
  for (std::size_t at = 0; at + 8 <= bytes; at += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, grid + at, 8);
    const std::uint64_t product = word * multiplier;
    sum += product ^ (product >> 32);
    multiplier += 2 * 0x6A09E667F3BCC909ULL;
  }
  return static_cast<std::uint32_t>((sum * golden) >> 32);
}

}  // namespace

void Visited::reset(std::size_t grid_bytes) {
  grid_bytes_ = grid_bytes;
  entries_.clear();
  grids_.clear();
  rehash(64);
}

void Visited::rehash(std::size_t buckets) {
  buckets_.assign(buckets, 0);
  std::uint32_t number = 0;
  for (Entry& entry : entries_) {
    std::uint32_t& head = buckets_[entry.hash & (buckets - 1)];
    entry.next = head;
    head = ++number;
  }
}

bool Visited::enter(const std::uint8_t* grid, int moves_left) {
  const std::uint32_t hash = hash_of(grid, grid_bytes_);
  std::uint32_t& head = buckets_[hash & (buckets_.size() - 1)];
  for (std::uint32_t number = head; number != 0; number = entries_[number - 1].next) {
    if (std::memcmp(&grids_[(number - 1) * grid_bytes_], grid, grid_bytes_) != 0) continue;
    Entry& entry = entries_[number - 1];
    if (entry.moves_left >= moves_left) return false;
    entry.moves_left = moves_left;
    return true;
  }
  entries_.push_back({hash, head, moves_left});
  grids_.insert(grids_.end(), grid, grid + grid_bytes_);
  head = static_cast<std::uint32_t>(entries_.size());
  if (entries_.size() * 2 > buckets_.size()) rehash(buckets_.size() * 4);
  return true;
}

}  // namespace banrye::detail
