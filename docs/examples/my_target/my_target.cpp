// A board that is transposed twice is as it was.

#include <banrye/target.hpp>

using Rows = std::vector<std::vector<std::int64_t>>;

Rows transposed(Rows rows) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < row; ++column)
      std::swap(rows[row][column], rows[column][row]);
  }
  return rows;
}

BANRYE_TARGET("G[4][4]:{0,2,4}", input) {
  const auto rows = input.grid("G");
  return banrye::same(rows, transposed(transposed(rows)));
}
