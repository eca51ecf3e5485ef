#include <algorithm>
#include <stdexcept>
#include <utility>

#include "banrye/core/board.hpp"
#include "banrye/core/dice_case.hpp"

namespace banrye {
namespace {

std::size_t area(int rows, int columns, int least, int most) {
  detail::require(std::min(rows, columns) >= least, "a side is too short");
  detail::require(std::max(rows, columns) <= most, "a side is too long");
  return static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns);
}

}  // namespace

void detail::throw_invalid_argument(const char* rule) {
  throw std::invalid_argument(std::string("banrye: ") + rule);
}

Board::Board(int size) : size_(size), cells_(area(size, size, 1, max_size)) {}

Board::Board(int size, std::vector<std::uint8_t> exponents)
    : size_(size), cells_(std::move(exponents)) {
  detail::require(cells_.size() == area(size, size, 1, max_size), "wrong cell count");
  std::uint8_t highest = 0;
  for (const std::uint8_t exponent : cells_) highest = std::max(highest, exponent);
  detail::require(highest <= max_exponent, "exponent out of range");
}

Map::Map(int rows, int columns)
    : rows_(rows), columns_(columns), cells_(area(rows, columns, min_side, max_side), 1) {}

Map::Map(int rows, int columns, std::vector<std::uint8_t> cells)
    : rows_(rows), columns_(columns), cells_(std::move(cells)) {
  detail::require(cells_.size() == area(rows, columns, min_side, max_side), "wrong cell count");
  std::uint8_t highest = 0;  // A 0 wraps round to 255.
  for (const std::uint8_t value : cells_) highest = std::max<std::uint8_t>(highest, value - 1);
  detail::require(highest < max_value, "a value is 1 to 9");
}

std::string to_string(Total total) {
  std::string digits;
  do {
    digits += static_cast<char>('0' + total % 10);
    total /= 10;
  } while (total != 0);
  return {digits.rbegin(), digits.rend()};
}

}  // namespace banrye
