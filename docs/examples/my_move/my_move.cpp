// A left move in 2048, on rows packed into four bits a tile, against a plain one.
// It has a bug: two tiles of 32768 make an exponent that does not fit.

#include <banrye/gtest.hpp>
#include <bit>

using Row = std::vector<std::int64_t>;

Row plain_move(Row row) {
  std::erase(row, 0);
  for (std::size_t at = 0; at + 1 < row.size(); ++at) {
    if (row[at] != row[at + 1]) continue;
    row[at] *= 2;
    row.erase(row.begin() + at + 1);
  }
  row.resize(4);
  return row;
}

Row my_move(Row row) {
  unsigned packed = 0;
  int shift = 0;
  unsigned last = 0;  // The exponent of the tile that may still merge.
  for (const std::uint64_t tile : row) {
    const unsigned exponent = tile == 0 ? 0 : std::countr_zero(tile);
    if (exponent == 0) continue;
    if (exponent == last) {
      packed += 1U << (shift - 4);
      last = 0;
    } else {
      packed |= exponent << shift;
      shift += 4;
      last = exponent;
    }
  }
  for (std::int64_t& tile : row) {
    tile = packed % 16 == 0 ? 0 : std::int64_t{1} << packed % 16;
    packed /= 16;
  }
  return row;
}

BANRYE_SAME(Move, Left, plain_move, my_move, "row[4]:{0,2,4,8,32768}");
