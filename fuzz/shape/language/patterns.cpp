#include "fuzz/shape/language/patterns.hpp"
#include <algorithm>
#include <array>
#include <bit>
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/reals.hpp"

namespace banrye::fuzz::language {

Wide draw_up_to(Random& random, Wide last) {
  return last >= UINT64_MAX ? random.next() : random.next() % static_cast<std::uint64_t>(last + 1);
}

Wide draw_any_scale(Random& random, Wide last) {
  const int bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(last)));
  return draw_up_to(random, std::min(last, (Wide{1} << random.between(0, bits + 1)) - 1));
}

Wide draw_landmark(Random& random, Wide last) {
  const Wide bound = draw_any_scale(random, last) * 2 + 1;
  const int base = random.one_in(3) ? 10 : 2;
  Wide power = 1;
  while (power * base <= bound) power *= base;
  return power + random.between(-1, 1);
}

Pattern::Pattern(std::optional<Kind> kind, Random& random)
    : kind_(kind.value_or(random.pick(std::array{uniform, uniform, small, small, small, bounds, few,
                                                 few, equal, one_end, sparse, dense, any_scale}))),
      width_(random.pick(std::array{1, 2, 3, 5, 9, 20})),
      rarity_(random.pick(std::array{2, 3, 4, 6, 10, 30})),
      flavour_(random.below(12)) {}

Wide Pattern::from_palette(const Domain& domain, Random& random) {
  const std::size_t size = kind_ == few ? 2 + flavour_ % 3 : 1;
  while (palette_.size() < size) {
    const Kind source = random.pick(std::array{uniform, small, bounds, any_scale});
    palette_.push_back(Pattern(source, random).draw(domain, random));
  }
  return domain.nearest(random.pick(palette_));
}

Wide Pattern::draw(const Domain& domain, Random& random) {
  if (domain.real_bits != 0 && kind_ != few && kind_ != equal && kind_ != simplest) {
    const Reals reals{domain.real_bits};
    return kind_ == small ? reals.key_of(random.between(-width_, 2 * width_) / 2.0)
                          : reals.draw(random);
  }
  const bool is_spread = kind_ == uniform || kind_ == small || kind_ == any_scale;
  // Bugs with decimals hide at ties and at exact results, which round values give.
  if (const Wide unit = unit_of(domain.places); unit > 1 && is_spread && flavour_ % 4 != 0) {
    const Wide step = std::array{unit, unit / 2, unit / 10}[flavour_ % 4 - 1];
    if (const auto coarse = domain.in_steps_of(step)) return draw(*coarse, random) * step;
  }
  // As one letter among dozens, a space would leave a short text with one word.
  if (domain.listed != nullptr && domain.listed->is_text && is_spread && random.one_in(rarity_ + 1))
    return ' ';
  const Wide last = domain.last();
  const Wide centre = domain.position_of(domain.simplest());
  // To one side of the simplest value or to the other: in a quarter of cases always the same.
  const auto away = [&](auto distance) {
    const bool down =
        centre == last || (centre > 0 && (flavour_ < 3 ? flavour_ == 0 : random.one_in(2)));
    return domain.at(down ? centre - distance(centre) : centre + distance(last - centre));
  };
  switch (kind_) {
    case small:
      return away([&](Wide room) { return draw_up_to(random, std::min<Wide>(room, width_)); });
    case bounds:
      return domain.at(random.pick(
          std::array<Wide, 9>{0, 0, 1, last - 1, last, last, centre - 1, centre, centre + 1}));
    case few:
    case equal:
      return from_palette(domain, random);
    case one_end: {
      const Wide inward = draw_up_to(random, std::min<Wide>(last, width_ - 1));
      return domain.at(flavour_ % 3 == 0 ? inward : last - inward);
    }
    case sparse:
      if (!random.one_in(rarity_)) return domain.simplest();
      break;
    case dense:
      if (!random.one_in(rarity_))
        return flavour_ % 2 == 0 ? domain.at(last) : from_palette(domain, random);
      break;
    case any_scale:
      return away([&](Wide room) {
        const Wide distance = draw_any_scale(random, room);
        if (flavour_ % 3 != 0) return distance;
        return std::bit_floor(static_cast<std::uint64_t>(distance)) + Wide{random.between(-2, 1)};
      });
    case highest:
      return domain.at(last);
    case simplest:
      return domain.simplest();
    case uniform:
      break;
  }
  return domain.at(draw_up_to(random, last));
}

}  // namespace banrye::fuzz::language
