// Compares two results, and describes them if they differ.
#pragma once

#include <string>

#include "banrye/detail/equal.hpp"
#include "banrye/detail/print.hpp"

namespace banrye {

namespace detail {

/// Where two values first differ.
struct Parting {
  std::string path;  ///< Such as "[2][0]".
  bool is_in_length = false;
  std::string expected;
  std::string actual;
  std::string name;  ///< Of the whole value.
};

std::string in_words(const Parting& parting);

}  // namespace detail

/// What a target's check found. It can be made from a bool too: true is a pass.
struct Checked {
  // These are in the library. Here they would be instrumented, which costs time in every run.
  Checked(bool holds);
  Checked(const Checked& other);
  Checked& operator=(const Checked& other);
  ~Checked();

  explicit operator bool() const { return passed; }

  /// So that GoogleTest's EXPECT_TRUE prints both sides.
  template <class AssertionResult, class = decltype(&AssertionResult::failure_message)>
  operator AssertionResult() const {
    return AssertionResult(passed)
           << "expected " << expected << ", actual " << actual << "; " << where;
  }

  bool passed;
  std::string expected;
  std::string actual;
  std::string where;
  detail::Parting parting;
  std::string kind;  ///< Failures of different kinds are reported and shrunk apart.
};

namespace detail {

/// Does nothing. `banrye debug` stops here, and shows the caller.
void results_differ();

/// The first element that differs, with its indices.
template <class Expected, class Actual>
Parting parting(const Expected& expected, const Actual& actual, double tolerance,
                const std::string& path) {
  // Sets and maps have no indices.
  if constexpr (Iterable<Expected> && Iterable<Actual> && !HoldsItself<Expected> &&
                !requires { typename Expected::key_type; }) {
    auto left = std::begin(expected);
    auto right = std::begin(actual);
    for (std::size_t index = 0; left != std::end(expected) && right != std::end(actual);
         ++index, ++left, ++right) {
      if (!equal<false>(*left, *right, tolerance))
        return parting(*left, *right, tolerance, path + '[' + std::to_string(index) + ']');
    }
    if ((left == std::end(expected)) != (right == std::end(actual))) return {path, true};
  }
  if (path.empty()) return {};
  return {path, false, printed(expected), printed(actual)};
}

template <class Expected, class Actual>
Checked compared(const Expected& expected, const Actual& actual, double tolerance,
                 const char* name) {
  Checked checked(equal<true>(expected, actual, tolerance));
  if (checked.passed) return checked;
  results_differ();
  checked.expected = printed(expected);
  checked.actual = printed(actual);
  checked.parting = parting(expected, actual, tolerance, "");
  checked.parting.name = name;
  checked.where = in_words(checked.parting);
  return checked;
}

}  // namespace detail

/// Takes anything that has ==, and containers and plain structs of such. NaN is the same as NaN.
template <class Expected, class Actual>
[[nodiscard]] Checked same(const Expected& expected, const Actual& actual) {
  return detail::compared(expected, actual, 0, "the result");
}

/// As `same`, but each floating-point number may differ by `tolerance`, or by that share of the
/// expected one.
template <class Expected, class Actual>
[[nodiscard]] Checked close(const Expected& expected, const Actual& actual, double tolerance) {
  return detail::compared(expected, actual, tolerance, "the result");
}

}  // namespace banrye
