// What the tests of a shape's forms share.
#pragma once

#include <gtest/gtest.h>
#include <banrye/input.hpp>
#include <set>
#include "fuzz/search/shrinker.hpp"
#include "fuzz/shape/declared.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

// The case as it is written back, or else the error.
inline std::string canonical(std::string_view shape, std::string_view text) {
  try {
    return InputShape(shape).read(text).text();
  } catch (const BadInput& bad) {
    return std::string(bad.what()).substr(std::string_view(bad.what()).find("line "));
  }
}

// From each of ten failing cases, by reductions alone.
inline std::set<std::string> smallest_of(std::string_view text,
                                         const std::function<bool(const Input&)>& fails) {
  Shape shape = Declared(text, {"shape"}).shape();
  const InputShape reader(text);
  const std::vector<Family> families = std::exchange(shape.families, {});
  shape.mutate = Shape().mutate;
  const Fails on_case = [&](const Case& input) { return fails(reader.read(input.text())); };
  std::set<std::string> results;
  for (std::uint64_t number = 0, found = 0; found < 10 && number < 100'000; ++number) {
    const Case input = generate(families, 1, number, 12).input;
    if (!on_case(input)) continue;
    ++found;
    results.insert(shrink(shape, input, on_case).input.text());
  }
  return results;
}

using Results = std::set<std::string>;

/// Each row is a shape, a case, and what `canonical` gives.
inline void expect_read_as(std::initializer_list<std::array<std::string_view, 3>> rows) {
  for (const auto& [shape, text, result] : rows) EXPECT_EQ(canonical(shape, text), result) << shape;
}

/// Seeded cases of every making: generated, mutated, crossed, and tried by the shrinker. Each must
/// read back the same.
inline std::vector<Input> cases_of(std::string_view text, int rounds = 26) {
  const Shape shape = Declared(text, {"shape"}).shape();
  const InputShape reader(text);
  std::vector<Input> all;
  const auto keep = [&](const Case& input) {
    const CaseOrError again = shape.read(input.text(), Limits::contest);
    const bool is_same = again && shape.rank(again->input) == shape.rank(input);
    EXPECT_TRUE(is_same) << text << "\n" << input.text() << (again ? "" : again.error().message());
    if (is_same) all.push_back(reader.read(input.text()));
    return input;
  };
  Random random(1);
  for (int round = 0; round < rounds; ++round) {
    const Family& family = shape.families[round % shape.families.size()];
    const Case made = keep(family.make(random, round % 4 == 3 ? 40 : 1 + round % 9));
    Case changed = made;
    for (int step = 0; step < 6; ++step) changed = keep(shape.mutate(changed, random));
    keep(shape.cross(changed, made, random));
    const Fails fails = [&](const Case& input) { return keep(input) == made || random.one_in(4); };
    shrink(shape, made, fails, {.most_tests = 12});
  }
  return all;
}

}  // namespace banrye::fuzz
