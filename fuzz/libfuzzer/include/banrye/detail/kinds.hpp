// What a C++ type is made of, as far as making, comparing and printing its values needs to know.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

// Our templates are compiled with the user's flags. Between these marks they count no edges for the
// fuzzer, each of which would cost time in every run and tell it nothing.
#if defined(__clang__) && __clang_major__ >= 13
#define BANRYE_DETAIL_UNCOUNTED_BEGIN \
  _Pragma("clang attribute push(__attribute__((no_sanitize(\"coverage\"))), apply_to = function)")
#define BANRYE_DETAIL_UNCOUNTED_END _Pragma("clang attribute pop")
#else
#define BANRYE_DETAIL_UNCOUNTED_BEGIN
#define BANRYE_DETAIL_UNCOUNTED_END
#endif

namespace banrye::detail {

template <class... Types>
struct List {};

template <class Value, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class Value, class... Types>
inline constexpr bool is_any_of = (std::is_same_v<Value, Types> || ...);

template <class Value>
inline constexpr bool is_std_array = false;
template <class Element, std::size_t Length>
inline constexpr bool is_std_array<std::array<Element, Length>> = true;

template <class Value>
inline constexpr bool is_span = false;
template <class Element, std::size_t Length>
inline constexpr bool is_span<std::span<Element, Length>> = true;

__extension__ using Int128 = __int128;
__extension__ using Uint128 = unsigned __int128;

template <class Value>
concept Textual = std::is_convertible_v<const Value&, std::string_view>;

template <class Value>
concept Iterable = !Textual<Value> && requires(const Value& value) {
  std::begin(value) != std::end(value);
};

template <class Value>
concept TupleLike = is_a<Value, std::tuple> || is_a<Value, std::pair>;

template <class Value>
concept View = is_span<Value> || is_a<Value, std::basic_string_view>;

template <class Value>
concept Container = requires(Value container, typename Value::value_type element) {
  container.insert(container.end(), std::move(element));
};

template <class Derived>
struct AnyBaseOf {
  template <class Base, class = std::enable_if_t<std::is_base_of_v<Base, Derived> &&
                                                 !std::is_same_v<Base, Derived>>>
  operator Base() const;
};

struct AnyMember {
  template <class Member>
  operator Member() const;
};

struct AnyUnion {
  template <class Union, class = std::enable_if_t<std::is_union_v<Union>>>
  operator Union() const;
};

// C++20 can take a struct apart only by naming each member, so there is a line for each count.
// clang-format off
#define BANRYE_DETAIL_COUNTS(ROW)                                                            \
  ROW(16, ({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}),                  \
      a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)                                        \
  ROW(15, ({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}),                      \
      a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)                                           \
  ROW(14, ({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}),                          \
      a, b, c, d, e, f, g, h, i, j, k, l, m, n)                                              \
  ROW(13, ({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}),                              \
      a, b, c, d, e, f, g, h, i, j, k, l, m)                                                 \
  ROW(12, ({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g, h, i, j, k, l) \
  ROW(11, ({}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g, h, i, j, k)     \
  ROW(10, ({}, {}, {}, {}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g, h, i, j)            \
  ROW(9, ({}, {}, {}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g, h, i)                    \
  ROW(8, ({}, {}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g, h)                           \
  ROW(7, ({}, {}, {}, {}, {}, {}, {}), a, b, c, d, e, f, g)                                  \
  ROW(6, ({}, {}, {}, {}, {}, {}), a, b, c, d, e, f)                                         \
  ROW(5, ({}, {}, {}, {}, {}), a, b, c, d, e)                                                \
  ROW(4, ({}, {}, {}, {}), a, b, c, d)                                                       \
  ROW(3, ({}, {}, {}), a, b, c)                                                              \
  ROW(2, ({}, {}), a, b)                                                                     \
  ROW(1, ({}), a)
#define BANRYE_DETAIL_BARE(...) __VA_ARGS__

template <class Struct>
constexpr bool holds_a_union() {
#define BANRYE_DETAIL_ROW(count, empties, ...) \
  || requires { Struct{BANRYE_DETAIL_BARE empties, AnyUnion()}; }
  return requires { Struct{AnyUnion()}; } BANRYE_DETAIL_COUNTS(BANRYE_DETAIL_ROW);
#undef BANRYE_DETAIL_ROW
}

/// -1 if it has over 16 members, or a union, or a member with no default.
template <class Struct>
constexpr int member_count() {
  if constexpr (holds_a_union<Struct>()) return -1;
#define BANRYE_DETAIL_ROW(count, empties, ...)                                     \
  else if constexpr (requires { Struct{BANRYE_DETAIL_BARE empties}; })             \
    return requires { Struct{BANRYE_DETAIL_BARE empties, AnyMember()}; } ? -1 : (count);
  BANRYE_DETAIL_COUNTS(BANRYE_DETAIL_ROW)
#undef BANRYE_DETAIL_ROW
  else return std::is_empty_v<Struct> ? 0 : -1;
}

template <class Value>
concept PlainStruct = std::is_class_v<Value> && std::is_aggregate_v<Value> && !is_std_array<Value> &&
                      !requires { Value{AnyBaseOf<Value>()}; } && (member_count<Value>() >= 0);

/// As std::apply, for a tuple, a pair or a plain struct.
template <class Visit, class Value>
decltype(auto) apply_members(Visit visit, const Value& value) {
  if constexpr (TupleLike<Value>) return std::apply(visit, value);
#define BANRYE_DETAIL_ROW(count, empties, ...)          \
  else if constexpr (member_count<Value>() == (count)) { \
    const auto& [__VA_ARGS__] = value;                  \
    return visit(__VA_ARGS__);                          \
  }
  BANRYE_DETAIL_COUNTS(BANRYE_DETAIL_ROW)
#undef BANRYE_DETAIL_ROW
  else return visit();
}
// clang-format on
#undef BANRYE_DETAIL_BARE
#undef BANRYE_DETAIL_COUNTS

struct ListTypes {
  template <class... Members>
  List<Members...> operator()(const Members&... /*members*/) const {
    return {};
  }
};

template <template <class...> class Template, class... Arguments>
List<std::remove_cv_t<Arguments>...> arguments_of(const Template<Arguments...>&);

enum class Kind : std::uint8_t {
  integer,
  byte,  ///< An integer too, but a sequence of them is text.
  character,
  boolean,
  f32,
  f64,
  sequence,
  array,
  members,
  optional,
  variant,
  unsupported,
};

template <Kind Own, class Types = List<>>
struct Made {
  static constexpr Kind kind = Own;
  using Parts = Types;
};

template <class Value>
auto made_of() {
  if constexpr (std::is_same_v<Value, bool>) {
    return Made<Kind::boolean>();
  } else if constexpr (is_any_of<Value, char, char8_t>) {
    return Made<Kind::character>();
  } else if constexpr (is_any_of<Value, unsigned char, std::byte>) {
    return Made<Kind::byte>();
  } else if constexpr (is_any_of<Value, Int128, Uint128>) {
    using High = std::conditional_t<std::is_same_v<Value, Int128>, std::int64_t, std::uint64_t>;
    return Made<Kind::members, List<High, std::uint64_t>>();
  } else if constexpr (std::is_integral_v<Value>) {
    return Made<Kind::integer>();
  } else if constexpr (std::is_floating_point_v<Value>) {
    return Made<(std::is_same_v<Value, float> ? Kind::f32 : Kind::f64)>();
  } else if constexpr (is_std_array<Value>) {
    return Made<Kind::array, List<typename Value::value_type>>();
  } else if constexpr (is_span<Value>) {
    return Made<(Value::extent == std::dynamic_extent ? Kind::sequence : Kind::array),
                List<typename Value::value_type>>();
  } else if constexpr (View<Value> || Container<Value>) {
    return Made<Kind::sequence, List<typename Value::value_type>>();
  } else if constexpr (is_a<Value, std::optional>) {
    return Made<Kind::optional, List<typename Value::value_type>>();
  } else if constexpr (is_a<Value, std::variant>) {
    return Made<Kind::variant, decltype(arguments_of(std::declval<Value>()))>();
  } else if constexpr (TupleLike<Value> || PlainStruct<Value>) {
    return Made<Kind::members, decltype(apply_members(ListTypes(), std::declval<Value>()))>();
  } else {
    return Made<Kind::unsupported>();
  }
}

template <class Value>
inline constexpr Kind kind_of = decltype(made_of<Value>())::kind;
template <class Value>
using PartsOf = typename decltype(made_of<Value>())::Parts;

/// A type that holds itself is nested deeper than any limit.
inline constexpr int deepest_type = 10;

}  // namespace banrye::detail
