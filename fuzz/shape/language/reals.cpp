#include "fuzz/shape/language/reals.hpp"
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include "fuzz/shape/halving.hpp"

namespace banrye::fuzz::language {
namespace {

// A finite value's magnitude, as digits times a power of ten.
struct Scientific {
  std::uint64_t digits = 0;
  int count = 0;  // Of the digits.
  int exponent = 0;
};

template <class... Format>
std::string chars_of(int bits, double value, Format... format) {
  std::array<char, 32> text{};
  const auto end =
      bits == 64 ? std::to_chars(text.begin(), text.end(), value, format...)
                 : std::to_chars(text.begin(), text.end(), static_cast<float>(value), format...);
  return {text.data(), end.ptr};
}

Scientific scientific(int bits, double value) {
  const std::string text = chars_of(bits, std::abs(value), std::chars_format::scientific);
  const std::size_t mark = text.find('e');
  Scientific made;
  for (const char digit : text.substr(0, mark)) {
    if (digit == '.') continue;
    made.digits = made.digits * 10 + (digit - '0');
    ++made.count;
  }
  made.exponent = std::stoi(text.substr(mark + 1)) - made.count + 1;
  return made;
}

bool is_whole(int bits, double value) {
  return value == std::trunc(value) && std::abs(value) <= std::ldexp(1, bits == 64 ? 53 : 24);
}

template <class Real>
double draw_limit(Random& random) {
  using Limits = std::numeric_limits<Real>;
  return random.pick(std::array<Real, 10>{0, 1, 0.5, Limits::infinity(), Limits::quiet_NaN(),
                                          Limits::max(), Limits::min(), Limits::denorm_min(),
                                          Limits::epsilon(), 2 / Limits::epsilon()});
}

}  // namespace

Wide Reals::nan() const { return (bits == 64 ? Wide{0x7FF} << 52 : Wide{0xFF} << 23) + 1; }

Wide Reals::from_encoding(std::uint64_t encoding) const {
  const std::uint64_t sign = std::uint64_t{1} << (bits - 1);
  const Wide magnitude = std::min<Wide>(encoding & (sign - 1), nan());
  return (encoding & sign) != 0 ? negated(magnitude) : magnitude;
}

std::uint64_t Reals::encoding_of(Wide key) const {
  const Wide magnitude = key < 0 ? negated(key) : key;
  const Wide quiet_nan = nan() - 1 + (Wide{1} << (bits == 64 ? 51 : 22));
  return static_cast<std::uint64_t>((magnitude == nan() ? quiet_nan : magnitude) |
                                    Wide{key < 0} << (bits - 1));
}

Wide Reals::key_of(double value) const {
  return from_encoding(bits == 64 ? std::bit_cast<std::uint64_t>(value)
                                  : std::bit_cast<std::uint32_t>(static_cast<float>(value)));
}

double Reals::value_of(Wide key) const {
  const std::uint64_t encoding = encoding_of(key);
  return bits == 64 ? std::bit_cast<double>(encoding)
                    : std::bit_cast<float>(static_cast<std::uint32_t>(encoding));
}

// Left to itself, to_chars writes 100000 as 1e+05.
std::string Reals::text_of(Wide key) const {
  const double value = value_of(key);
  const bool is_plain = std::abs(value) >= 1e-6 && std::abs(value) < (bits == 64 ? 1e15 : 1e7);
  return is_plain ? chars_of(bits, value, std::chars_format::fixed) : chars_of(bits, value);
}

std::optional<Wide> Reals::read(std::string_view text) const {
  const auto read_as = [&](auto value) -> std::optional<Wide> {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc() || end != text.end()) return {};
    // Not every library keeps the sign of a NaN.
    return key_of(std::copysign(value, text.starts_with('-') ? -1 : 1));
  };
  return bits == 64 ? read_as(0.0) : read_as(0.0F);
}

Wide Reals::draw(Random& random) const {
  const int kind = random.below(7);
  if (kind == 0) return from_encoding(random.next());
  const int scale = random.between(1, random.one_in(4) ? 64 : 10);
  const auto whole = static_cast<double>(random.next() >> (64 - scale));
  double value = whole;
  if (kind == 1) value = bits == 64 ? draw_limit<double>(random) : draw_limit<float>(random);
  if (kind == 2) value = whole / random.pick(std::array{2, 4, 10, 10, 100, 1000});
  if (kind == 3) value = std::ldexp(static_cast<double>(random.next()), scale / 2 - 65);
  if (kind == 4) {
    const int widest = random.one_in(2) ? 20 : bits == 64 ? 300 : 37;
    value = value_of(read("1e" + std::to_string(random.between(-widest, widest))).value_or(0));
  }
  return random.one_in(3) ? negated(key_of(value)) : key_of(value);
}

std::uint64_t Reals::complexity(Wide key) const {
  constexpr int tier = 56;  // Whole numbers stay below this bit.
  const double value = value_of(key);
  const std::uint64_t negative = key < 0 ? 1 : 0;
  if (is_whole(bits, value) && key != -1)
    return value == 0 ? 0 : 2 * static_cast<std::uint64_t>(std::abs(value)) - 1 + negative;
  if (!std::isfinite(value))
    return (std::uint64_t{std::isnan(value) ? 21U : 20U} << tier) + negative;
  const Scientific own = scientific(bits, value);
  // Only the leading digits of a long value count, so that they fit below its distance from 1.
  std::uint64_t leading = own.digits;
  while (leading >> 44 != 0) leading /= 10;
  const std::uint64_t distance = std::abs(own.exponent + own.count - 1);
  return (static_cast<std::uint64_t>(own.count) << tier) + (distance << 45) + 2 * leading +
         negative;
}

void Reals::simplify(Wide key, const std::function<bool(Wide)>& take) const {
  const auto offer = [&](Wide other) { return take(other) && (key = other, true); };
  const auto with_sign = [&](Wide other) { return offer(key < 0 ? negated(other) : other); };
  const auto decimal = [&](std::uint64_t digits, int exponent) {
    const std::optional<Wide> other = read(std::to_string(digits) + 'e' + std::to_string(exponent));
    return other && with_sign(*other);
  };
  if (offer(0) || offer(key_of(1))) return;
  if (key < 0) offer(negated(key));
  if (std::isnan(value_of(key))) with_sign(nan() - 1);
  if (std::isinf(value_of(key))) with_sign(nan() - 2);
  if (!std::isfinite(value_of(key))) return;
  if (!with_sign(key_of(std::floor(std::abs(value_of(key))))))
    with_sign(key_of(std::ceil(std::abs(value_of(key)))));

  const Scientific own = scientific(bits, value_of(key));
  auto unit = static_cast<std::uint64_t>(std::llround(std::pow(10, own.count - 1)));
  for (int cut = own.count - 1; cut > 0; --cut, unit /= 10) {
    const std::uint64_t kept = own.digits / unit;
    if (decimal(kept, own.exponent + cut) || decimal(kept + 1, own.exponent + cut)) break;
  }
  const Scientific rounded = scientific(bits, value_of(key));
  const int power = rounded.exponent + rounded.count - 1;
  lower_by_halves(std::abs(power), [&](std::uint64_t distance) {
    const int next = static_cast<int>(distance) * (power < 0 ? -1 : 1);
    return decimal(rounded.digits, next - rounded.count + 1) || decimal(power < 0 ? 1 : 9, next);
  });
  const double magnitude = std::abs(value_of(key));
  const Scientific last = is_whole(bits, magnitude)
                              ? Scientific{static_cast<std::uint64_t>(magnitude)}
                              : scientific(bits, magnitude);
  lower_by_halves(last.digits,
                  [&](std::uint64_t digits) { return decimal(digits, last.exponent); });
}

}  // namespace banrye::fuzz::language
