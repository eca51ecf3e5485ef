#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace banrye::detail {

/// The grids that a search has entered, each with the most moves that it had left there.
/// Grids are compared whole, so a collision of hashes cannot change an answer.
class Visited {
 public:
  /// Forgets everything but keeps the memory.
  void reset(std::size_t grid_bytes);

  /// False if this grid was entered before with at least as many moves left.
  bool enter(const std::uint8_t* grid, int moves_left);

 private:
  struct Entry {
    std::uint32_t hash;
    std::uint32_t next;  // In the same bucket. Entries are numbered from 1, and 0 ends the chain.
    int moves_left;
  };

  void rehash(std::size_t buckets);

  std::size_t grid_bytes_ = 0;
  std::vector<std::uint32_t> buckets_;
  std::vector<Entry> entries_;
  std::vector<std::uint8_t> grids_;
};

}  // namespace banrye::detail
