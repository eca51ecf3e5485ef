// Tests whose inputs come from their parameters' types. docs/testing.md has worked examples.
//
//   BANRYE_SAME(Bits, Popcount, plain_popcount, fast_popcount);
//   BANRYE_TEST(Text, RoundTrip, (std::string_view text)) { EXPECT_EQ(decode(encode(text)), text);
//   } BANRYE_SEQUENCE(Ring, ActsAsADeque, Queues, BANRYE_STEP(push, "x:0..9"), BANRYE_STEP(pop));
#pragma once

#include <gtest/gtest.h>

#include "banrye/detail/same_property.hpp"
#include "banrye/detail/tests.hpp"

namespace banrye::detail {

// The program keeps its own main, and its global environments are set up before any case runs.
class TargetListener : public testing::EmptyTestEventListener {
  void OnEnvironmentsSetUpEnd(const testing::UnitTest& /*tests*/) override { run_as_target(); }
};

inline int add_test(const TestEntry& entry) {
  const int number = register_test(entry);
  if (number == 0 && is_run_as_target()) {
    testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
    delete listeners.Release(listeners.default_result_printer());
    listeners.Append(new TargetListener);
  }
  return number;
}

inline void run_test(int number, const char* file, int line) {
  const Tried tried = try_test(number);
  if (!tried.passed) ADD_FAILURE_AT(file, line) << tried.report;
  if (tried.passed) std::puts(tried.report.c_str());
}

}  // namespace banrye::detail

#define BANRYE_DETAIL_TEST(suite, name, ...)                                                 \
  static const int banrye_number_##suite##_##name = ::banrye::detail::add_test(              \
      {#suite "." #name, []() -> ::banrye::detail::Property { __VA_ARGS__; }, BANRYE_CORPUS, \
       BANRYE_DETAIL_CLANG});                                                                \
  TEST(suite, name) {                                                                        \
    ::banrye::detail::run_test(banrye_number_##suite##_##name, __FILE__, __LINE__);          \
  }

/// BANRYE_TEST(Suite, Name, (parameters) [, shape]) { body }
// NOLINTBEGIN(bugprone-macro-parentheses): `parameters` has its own.
#define BANRYE_TEST(suite, name, parameters, ...)                                               \
  static void banrye_body_##suite##_##name parameters;                                          \
  BANRYE_DETAIL_TEST(suite, name,                                                               \
                     return ::banrye::detail::test_property(                                    \
                         banrye_body_##suite##_##name, #parameters __VA_OPT__(, ) __VA_ARGS__)) \
  static void banrye_body_##suite##_##name parameters

/// BANRYE_SAME(Suite, Name, plain, fast [, shape]);
#define BANRYE_SAME(suite, name, ...)                                                  \
  BANRYE_DETAIL_TEST(suite, name, return ::banrye::detail::same_property(__VA_ARGS__)) \
  static_assert(true)

/// BANRYE_SEQUENCE(Suite, Name, State, BANRYE_STEP(member [, shape])...);
#define BANRYE_SEQUENCE(suite, name, state, ...)                                             \
  BANRYE_DETAIL_TEST(suite, name, using BanryeState = state;                                 \
                     return ::banrye::detail::sequence_property<BanryeState>({__VA_ARGS__})) \
  static_assert(true)
// NOLINTEND(bugprone-macro-parentheses)

#define BANRYE_STEP(member, ...) \
  ::banrye::detail::step<BanryeState>(#member, &BanryeState::member __VA_OPT__(, ) __VA_ARGS__)
