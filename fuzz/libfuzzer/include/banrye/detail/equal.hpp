// Equality, as a test of two implementations needs it: NaN is NaN, and a plain struct needs no ==.
#pragma once

#include <algorithm>
#include <cmath>

#include "banrye/detail/kinds.hpp"

namespace banrye::detail {

/// A standard container claims to have == even when its elements lack it.
template <class Left, class Right = Left, int Depth = 0>
constexpr bool has_equality();

template <int Depth, class... Parts>
constexpr bool all_have_equality(List<Parts...> /*parts*/) {
  return (has_equality<Parts, Parts, Depth>() && ...);
}

template <class Left, class Right, int Depth>
constexpr bool has_equality() {
  if constexpr (!requires(const Left& left, const Right& right) { left == right; }) {
    return false;
  } else if constexpr (Depth > deepest_type || !std::is_same_v<Left, Right> ||
                       !std::is_class_v<Left> ||
                       (std::is_aggregate_v<Left> && !is_std_array<Left>)) {
    return true;
  } else {
    return all_have_equality<Depth + 1>(PartsOf<Left>());
  }
}

template <class Value>
concept HoldsItself = requires(const Value& value) {
  requires std::is_same_v<std::remove_cvref_t<decltype(*std::begin(value))>, Value>;
};

template <class Table, class Element>
const auto& key_of(const Element& element) {
  if constexpr (requires { typename Table::mapped_type; }) {
    return element.first;
  } else {
    return element;
  }
}

/// With `Needed`, a type that cannot be compared is a compile error. Without, it is unequal.
template <bool Needed, class Left, class Right>
bool equal(const Left& left, const Right& right, double tolerance);

template <bool Needed, class Left, class Right>
bool equal_parts(const Left& left, const Right& right, [[maybe_unused]] double tolerance) {
  [[maybe_unused]] const auto both = [tolerance](const auto& one, const auto& other) {
    return equal<Needed>(one, other, tolerance);
  };
  if constexpr (std::is_same_v<Left, Right> && requires {
                  typename Left::hasher;
                  left.equal_range(key_of<Left>(*left.begin()));
                }) {
    // Its order is a matter of chance.
    return left.size() == right.size() &&
           std::all_of(left.begin(), left.end(), [&](const auto& element) {
             const auto ones = left.equal_range(key_of<Left>(element));
             const auto others = right.equal_range(key_of<Left>(element));
             return std::is_permutation(ones.first, ones.second, others.first, others.second, both);
           });
  } else if constexpr (std::is_same_v<Left, Right> && requires { left.real(), left.imag(); }) {
    return both(left.real(), right.real()) && both(left.imag(), right.imag());
  } else if constexpr ((Iterable<Left> && Iterable<Right> && !HoldsItself<Left> &&
                        !(std::is_same_v<Left, Right> && PlainStruct<Left>)) ||
                       (std::is_array_v<Left> && std::is_array_v<Right>)) {
    return std::equal(std::begin(left), std::end(left), std::begin(right), std::end(right), both);
  } else if constexpr (is_a<Left, std::optional> && is_a<Right, std::optional>) {
    return left && right ? both(*left, *right) : !left && !right;
  } else if constexpr (is_a<Left, std::variant> && std::is_same_v<Left, Right>) {
    const auto alike = [&]<class One, class Other>(const One& one, const Other& other) {
      if constexpr (std::is_same_v<One, Other>) return both(one, other);
      return false;
    };
    return left.index() == right.index() && std::visit(alike, left, right);
  } else if constexpr ((TupleLike<Left> && TupleLike<Right>) ||
                       (std::is_same_v<Left, Right> && PlainStruct<Left>)) {
    return apply_members(
        [&](const auto&... ones) {
          return apply_members([&](const auto&... others) { return (both(ones, others) && ...); },
                               right);
        },
        left);
  } else {
    static_assert(!Needed, "banrye cannot compare these two types: give them an operator==");
    return false;
  }
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
template <bool Needed, class Left, class Right>
bool equal(const Left& left, const Right& right, [[maybe_unused]] double tolerance) {
  if constexpr (std::is_arithmetic_v<Left> && std::is_arithmetic_v<Right> &&
                (std::is_floating_point_v<Left> || std::is_floating_point_v<Right>)) {
    if (left == right || (std::isnan(left) && std::isnan(right))) return true;
    const long double wanted = left;
    return std::isfinite(wanted) &&
           std::abs(wanted - right) <= tolerance * std::max(1.0L, std::abs(wanted));
  } else if constexpr (std::is_pointer_v<Left> && Textual<Left> && std::is_pointer_v<Right> &&
                       Textual<Right>) {
    return left == right || (left && right && std::string_view(left) == std::string_view(right));
  } else if constexpr ((std::is_array_v<Left> && std::is_array_v<Right>) ||
                       !has_equality<Left, Right>()) {
    return equal_parts<Needed>(left, right, tolerance);
  } else if constexpr (std::is_class_v<Left> && has_equality<Left>()) {
    if (left == right) return true;
    // Only what holds a NaN differs from itself.
    const auto& itself = left;
    if (!(left == itself)) return equal_parts<false>(left, right, tolerance);
    // If the parts are exactly equal, == has seen a difference that they do not show.
    return tolerance > 0 && equal_parts<false>(left, right, tolerance) &&
           !equal_parts<false>(left, right, 0);
  } else {
    return static_cast<bool>(left == right);
  }
}
#pragma GCC diagnostic pop

}  // namespace banrye::detail
