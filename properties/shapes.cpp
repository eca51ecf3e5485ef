// Whatever a declared shape makes is valid, and reads back the same.

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <banrye/rapidcheck.hpp>
#include "fuzz/search/shrinker.hpp"
#include "fuzz/shape/declared.hpp"
#include "properties/generators.hpp"
#include "tests/fuzz/shape/example_shapes.hpp"

namespace banrye::fuzz {
namespace {

Shape any_shape() {
  const std::string_view text =
      example_shapes[*generate::between<std::size_t>(0, example_shapes.size() - 1)];
  RC_LOG() << text;
  return Declared(text, {"shape"}).shape();
}

Case any_case_of(const Shape& shape, Random& random, int largest) {
  const Family& family = random.pick(shape.families);
  return family.make(random, random.between(1, largest));
}

// The reader shares with the makers only the test of whether a rule holds.
void assert_reads_back(const Shape& shape, const Case& input) {
  const CaseOrError again = shape.read(input.text(), Limits::contest);
  if (!again) RC_FAIL(again.error().message() + "\n" + input.text());
  RC_ASSERT(again->input.text() == input.text());
  RC_ASSERT(shape.rank(again->input) == shape.rank(input));
}

RC_GTEST_PROP(Shapes, WhatIsGeneratedIsValid, (std::uint64_t seed)) {
  const Shape shape = any_shape();
  Random random(seed);
  for (int round = 0; round < 10; ++round)
    assert_reads_back(shape, any_case_of(shape, random, round == 0 ? 500 : 12));
}

RC_GTEST_PROP(Shapes, WhatIsMutatedOrCrossedIsValid, (std::uint64_t seed)) {
  const Shape shape = any_shape();
  Random random(seed);
  Case input = any_case_of(shape, random, 12);
  for (int step = 0; step < 40; ++step) {
    input = step % 5 == 4 ? shape.cross(input, any_case_of(shape, random, 12), random)
                          : shape.mutate(input, random);
    assert_reads_back(shape, input);
  }
}

RC_GTEST_PROP(Shapes, WhatIsSteeredIsValid, (std::uint64_t seed, const std::string& text)) {
  const Shape shape = any_shape();
  Random random(seed);
  Case input = any_case_of(shape, random, 12);
  for (int step = 0; step < 12; ++step) {
    const auto kind = static_cast<Operands::Kind>(random.below(3));
    const int bits = kind == Operands::real ? 32 << random.below(2) : 8 << random.below(4);
    const std::uint64_t seen = random.below(4);
    const std::uint64_t wanted = random.next() >> random.below(64);
    input = step % 4 == 3
                ? shape.shift(input, seen, static_cast<std::int64_t>(wanted), 20, random)
                : shape.steer(input, {kind, bits, seen, wanted, "a", text, 1}, 20, random);
    assert_reads_back(shape, input);
  }
}

// The failure is arbitrary: about one in eight of all cases has it.
RC_GTEST_PROP(Shapes, WhatIsReducedIsValidAndStillFails, (std::uint64_t seed)) {
  const Shape shape = any_shape();
  Random random(seed);
  const Case start = any_case_of(shape, random, 12);
  const auto fails = [&](const Case& input) {
    assert_reads_back(shape, input);
    return input == start || Random(hash_of(input.text()) ^ seed).one_in(8);
  };
  const Case smallest = shrink(shape, start, fails, {.most_tests = 200}).input;
  RC_ASSERT(fails(smallest));
  RC_ASSERT(shape.rank(smallest) <= shape.rank(start));
}

RC_GTEST_PROP(Lists, HaveTheirLength, ()) {
  const banrye::Input input = *banrye::inputs("N:1..100; A[N]:-50..50");
  RC_ASSERT(std::ssize(input.list("A")) == input.number("N"));
}

TEST(PublicGenerator, GivesValidCasesAndShrinksToTheSmallest) {
  const auto ends_high = [](const Input& input) {
    const std::vector<std::int64_t> values = input.list("A");
    return values.size() > 1 && values.back() > 700'000'000;
  };
  const rc::Gen<Input> any = inputs("N:1..50; A[N]:0..10^9; increasing A");
  rc::Random source;
  rc::Shrinkable<Input> found = any(source.split(), 20);
  while (!ends_high(found.value())) found = any(source.split(), 20);
  EXPECT_EQ(rc::shrinkable::findLocalMin(found, ends_high).first.text(), "2\n0 700000001\n");
}

}  // namespace

}  // namespace banrye::fuzz
