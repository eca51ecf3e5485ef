#pragma once

#include <cstdint>

namespace banrye::fuzz::language {

/// No two neighbouring primes below 2^64 are further apart.
inline constexpr int widest_prime_gap = 1550;

bool is_prime(std::uint64_t number);

}  // namespace banrye::fuzz::language
