#include <cmath>
#include "tests/fuzz/shape/trials.hpp"

namespace banrye::fuzz {
namespace {

TEST(ShapeDecimals, AreWrittenWithThePlacesOfTheLongerBound) {
  expect_read_as({
      {"A[6]:-1.5..99.99", "3 -.5 1.250 -0.0 99.99 7.", "3.00 -0.50 1.25 0.00 99.99 7.00\n"},
      {"x:1e-3..1 y:10^-2..1.5e1", "0.001 15", "0.001 15.00\n"},
      {"N:1..9 x:0.0..N y:x/2..x*x", "3 2.5 1.2", "3 2.5 1.20\n"},
      {"p:0.01..99.99", "0", "line 1, column 1: p is 0, but must be from 0.01 to 99.99"},
      {"p:0.01..9", "1.005",
       "line 1, column 1: p must be a number with at most 2 places after its point"},
      {"p:0.01..9", "1,5",
       "line 1, column 1: p must be a number with at most 2 places after its point"},
      {"a:0.0..1 b:0.00..1; require a + b == 0.3", "0.1 0.2", "0.1 0.20\n"},
      {"A[2]:0.0..1; count A 0.5 2", "0.5 .5", "0.5 0.5\n"},
      {"N:1.9; A[N]:0", "",
       "line 1, column 10: this has decimals, but must be a whole number; a range has two dots"},
      {"x:0.000001..1e18", "",
       "line 1, column 3: with its decimals, a range must be within 64 bits; give it fewer"},
  });
}

TEST(ShapeDecimals, MeetTheirRulesAndAreOftenRound) {
  std::multiset<double> fractions;
  for (const Input& input : cases_of("x:-50.000..50 y:-50.0..50; require x^2 + y^2 <= 900.5", 80)) {
    EXPECT_LE(std::hypot(input.real("x"), input.real("y")), std::sqrt(900.5) + 1e-9) << input;
    if (input.real("x") > 5) fractions.insert(input.real("x") - std::floor(input.real("x")));
  }
  EXPECT_GT(fractions.count(0.5), fractions.size() / 50);
  EXPECT_GT(std::set(fractions.begin(), fractions.end()).size(), 10);
  EXPECT_THROW(InputShape("x:0.0..1").read("1").number("x"), std::invalid_argument);
}

TEST(ShapeDecimals, ShrinkToFewPlacesAndThenToSmallValues) {
  const auto smallest = [](bool (*fails)(double)) {
    return smallest_of("x:0.0001..9999",
                       [&](const Input& input) { return fails(input.real("x")); });
  };
  EXPECT_EQ(smallest([](double x) { return x > 1234.5; }), Results{"1235.0000\n"});
  EXPECT_EQ(smallest([](double x) { return x != std::floor(x); }), Results{"0.1000\n"});
  EXPECT_EQ(smallest([](double x) { return x > 20.21 && x < 2000; }), Results{"21.0000\n"});
}

}  // namespace
}  // namespace banrye::fuzz
