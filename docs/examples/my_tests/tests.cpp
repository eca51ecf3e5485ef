#include <banrye/gtest.hpp>

#include "my_library.hpp"

BANRYE_SAME(Bits, Popcount, plain_popcount, fast_popcount);

BANRYE_TEST(Text, RoundTrip, (std::string_view text)) { EXPECT_EQ(decode(encode(text)), text); }

BANRYE_TEST(Sums, Window, (int k, const std::vector<int>& A), "N:1..100 k:1..N; A[N]:-50..50") {
  BANRYE_ASSUME(k != 7);
  EXPECT_EQ(plain_best(A, k), fast_best(A, k));
}
