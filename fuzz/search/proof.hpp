// Small proofs: every case of a shape, in order of size.
#pragma once

#include "fuzz/shape/shape.hpp"
#include "fuzz/support/stop.hpp"

namespace banrye::fuzz {

/// Every valid case within these bounds has passed.
struct Proof {
  std::uint64_t cases = 0;
  std::string bounds;  ///< As `Enumeration::bounds`. Empty if the shape has no other case.
};

/// Whether every one of the cases was run, and passed.
using AllPass = std::function<bool(const std::vector<Case>&)>;

/// Widens the bounds until a case does not pass or the deadline does. It begins no round that would
/// take it past `most_cases`. Nothing if no round was finished. The shape needs a declaration.
std::optional<Proof> prove(const Shape& shape, const AllPass& all_pass, const Deadline& deadline,
                           std::uint64_t most_cases = UINT64_MAX);

/// Such as "It is right on every input with N ≤ 4, A from 1 to 3 (120 in all)." Translated.
std::string in_words(const Proof& proof);

}  // namespace banrye::fuzz
