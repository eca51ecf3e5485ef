#include <gtest/gtest.h>

#include "fuzz/puzzles/2048/states/wrong_move.hpp"

namespace banrye::fuzz {
namespace {

// The program merged to the left and slid nothing. Its last row only happens to suit a move right.
TEST(WrongMove, LinesThatStayPutDoNotNameTheOppositeDirection) {
  const Rows before{{8, 4, 8}, {8, 8, 4}, {0, 2, 8}};
  EXPECT_FALSE(describe_move({before}, {{8, 4, 8}, {16, 0, 4}, {0, 2, 8}}).is_clear);
  EXPECT_TRUE(describe_move({before}, {{8, 4, 8}, {0, 0, 20}, {0, 2, 8}}).is_clear);
}

}  // namespace
}  // namespace banrye::fuzz
