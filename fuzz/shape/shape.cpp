#include "fuzz/shape/shape.hpp"
#include <algorithm>
#include <bit>

namespace banrye::fuzz {

Rank rank_of_text(const Case& input) {
  constexpr std::size_t longest_spelled = 1 << 16;  // A rank takes eight bytes for each.
  Rank rank{input.text().size()};
  if (input.text().size() > longest_spelled) return {rank.front(), hash_of(input.text())};
  for (const unsigned char byte : input.text()) rank.push_back(byte);
  return rank;
}

std::vector<Family> Shape::quick_families() const {
  std::vector<Family> quick = families;
  std::erase_if(quick, [](const Family& family) { return family.searches; });
  return quick;
}

int draw_size(Random& random, int large_one_in, int largest) {
  constexpr int small = 7;
  if (!random.one_in(large_one_in) || largest < small)
    return std::min(largest, random.one_in(30) ? 1 : random.between(2, random.between(3, small)));
  if (random.one_in(2)) return largest;
  // Over a long range, each number of digits is about as likely as another.
  const int doublings = static_cast<int>(std::bit_width(static_cast<unsigned>(largest))) - 5;
  return random.between(small, doublings > 0 ? largest >> random.between(0, doublings) : largest);
}

std::vector<int> sizes_up_to(int largest) {
  std::vector<int> sizes;
  for (int size = 1; size < largest; size += size < 24 ? 1 : size < 64 ? 4 : size)
    sizes.push_back(size);
  sizes.push_back(largest);
  return sizes;
}

NamedCase generate(const std::vector<Family>& families, std::uint64_t seed, std::uint64_t number,
                   const std::function<int(Random&)>& size) {
  Random random(seed, number);
  const Family& family = random.pick(families);
  const int drawn = size(random);
  return {family.name, family.make(random, drawn)};
}

NamedCase generate(const std::vector<Family>& families, std::uint64_t seed, std::uint64_t number,
                   int size) {
  return generate(families, seed, number, [size](Random& /*random*/) { return size; });
}

NamedCase generate(const Shape& shape, std::uint64_t seed, std::uint64_t number) {
  return generate(shape.families, seed, number,
                  [&](Random& random) { return draw_size(random, 10, shape.largest_size); });
}

}  // namespace banrye::fuzz
