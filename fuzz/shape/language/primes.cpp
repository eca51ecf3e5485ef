// The Miller-Rabin test. With the first twelve primes as its bases, it is exact within 64 bits.

#include "fuzz/shape/language/primes.hpp"
#include <algorithm>
#include <array>
#include <bit>

namespace banrye::fuzz::language {

bool is_prime(std::uint64_t number) {
  constexpr std::array<std::uint64_t, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (number < 2) return false;
  for (const std::uint64_t base : bases) {
    if (number % base == 0) return number == base;
  }
  const auto times = [number](std::uint64_t one, std::uint64_t other) {
    __extension__ using Product = unsigned __int128;
    return static_cast<std::uint64_t>(Product{one} * other % number);
  };
  const int halvings = std::countr_zero(number - 1);
  return std::all_of(bases.begin(), bases.end(), [&](std::uint64_t base) {
    std::uint64_t power = 1;
    for (std::uint64_t rest = (number - 1) >> halvings; rest > 0; rest /= 2) {
      if (rest % 2 == 1) power = times(power, base);
      base = times(base, base);
    }
    if (power == 1) return true;
    for (int round = 1; round < halvings && power != number - 1; ++round)
      power = times(power, power);
    return power == number - 1;
  });
}

}  // namespace banrye::fuzz::language
