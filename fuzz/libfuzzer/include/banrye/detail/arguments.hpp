// From the types of parameters to a description of them, and from a case back to their values.
#pragma once

#include <algorithm>
#include <bit>
#include <limits>
#include <memory>
#include <vector>

#include "banrye/detail/kinds.hpp"

namespace banrye::detail {

struct Type {
  Kind kind;
  std::vector<Type> parts;
  std::int64_t low = 0;  ///< Of an integer.
  std::uint64_t high = 0;
  std::size_t length = 0;  ///< Of an array.
};

/// Values, one after another. A sequence's length, an optional's flag and a variant's index come
/// before what they hold, and a floating-point number is a double's encoding.
class Tape {
 public:
  // These are in the library, as Checked's are.
  explicit Tape(const std::uint64_t* words);
  ~Tape();
  std::uint64_t next();

  /// It ends where its block of memory does, even if it is empty. It lasts as long as the tape.
  template <class Element>
  Element* room_for(std::size_t count) {
    const std::shared_ptr<Element[]> block(new Element[std::max<std::size_t>(count, 1)]);
    blocks_.push_back(block);
    return block.get() + (count == 0 ? 1 : 0);
  }

 private:
  const std::uint64_t* next_;
  std::vector<std::shared_ptr<void>> blocks_;
};

template <class Value, int Depth>
constexpr bool can_be_made();

template <int Depth = 0, class... Values>
constexpr bool can_all_be_made(List<Values...> /*values*/) {
  return (can_be_made<std::remove_cvref_t<Values>, Depth>() && ...);
}

template <class Value, int Depth>
constexpr bool can_be_made() {
  if constexpr (kind_of<Value> == Kind::unsupported || Depth > deepest_type) {
    return false;
  } else {
    return can_all_be_made<Depth + 1>(PartsOf<Value>());
  }
}

/// Its instantiation names the type in the compiler's message.
template <class Parameter>
void require_supported() {
  static_assert(can_be_made<Parameter, 0>(),
                "banrye cannot make inputs of this type. It takes numbers, strings, standard "
                "containers, views, tuples, optionals, variants, and plain structs of these that "
                "do not hold themselves");
}

template <class Value>
Type type_of();

template <class... Values>
std::vector<Type> types_of(List<Values...> /*values*/) {
  return {type_of<std::remove_cvref_t<Values>>()...};
}

template <class Value>
Type type_of() {
  Type type{kind_of<Value>, types_of(PartsOf<Value>())};
  if constexpr (kind_of<Value> <= Kind::boolean) {
    using Limits = std::numeric_limits<
        std::conditional_t<std::is_same_v<Value, std::byte>, unsigned char, Value>>;
    type.low = +Limits::min();
    type.high = +Limits::max();
  } else if constexpr (is_std_array<Value>) {
    type.length = std::tuple_size_v<Value>;
  } else if constexpr (is_span<Value>) {
    type.length = Value::extent;
  }
  return type;
}

BANRYE_DETAIL_UNCOUNTED_BEGIN

template <class Value>
Value take(Tape& tape);

template <class Value, class... Members>
Value take_members([[maybe_unused]] Tape& tape, List<Members...> /*members*/) {
  return Value{take<Members>(tape)...};
}

template <class Variant, std::size_t Index = 0>
Variant take_alternative(Tape& tape, std::size_t index) {
  if constexpr (Index + 1 < std::variant_size_v<Variant>) {
    if (index != Index) return take_alternative<Variant, Index + 1>(tape, index);
  }
  return Variant(std::in_place_index<Index>,
                 take<std::variant_alternative_t<Index, Variant>>(tape));
}

template <class Value>
Value take(Tape& tape) {
  if constexpr (kind_of<Value> <= Kind::boolean) {
    return static_cast<Value>(tape.next());
  } else if constexpr (std::is_floating_point_v<Value>) {
    return static_cast<Value>(std::bit_cast<double>(tape.next()));
  } else if constexpr (is_any_of<Value, Int128, Uint128>) {
    const Uint128 high = tape.next();
    return static_cast<Value>(high << 64 | tape.next());
  } else if constexpr (is_std_array<Value>) {
    Value array{};
    for (auto& element : array) element = take<typename Value::value_type>(tape);
    return array;
  } else if constexpr (View<Value>) {
    using Element = typename Value::value_type;
    std::size_t count = 0;
    if constexpr (kind_of<Value> == Kind::array) {
      count = Value::extent;
    } else {
      count = tape.next();
    }
    Element* const start = tape.room_for<Element>(count);
    for (std::size_t at = 0; at < count; ++at) start[at] = take<Element>(tape);
    return Value(start, count);
  } else if constexpr (kind_of<Value> == Kind::sequence) {
    Value container;
    const std::size_t count = tape.next();
    if constexpr (requires { container.reserve(count); }) container.reserve(count);
    for (std::size_t at = 0; at < count; ++at) {
      using Element = typename Value::value_type;
      // insert needs elements that can be assigned.
      if constexpr (requires { container.push_back(take<Element>(tape)); }) {
        container.push_back(take<Element>(tape));
      } else {
        container.insert(container.end(), take<Element>(tape));
      }
    }
    return container;
  } else if constexpr (kind_of<Value> == Kind::optional) {
    if (tape.next() == 0) return std::nullopt;
    return Value(std::in_place, take<typename Value::value_type>(tape));
  } else if constexpr (kind_of<Value> == Kind::variant) {
    return take_alternative<Value>(tape, tape.next());
  } else {
    return take_members<Value>(tape, PartsOf<Value>());
  }
}

BANRYE_DETAIL_UNCOUNTED_END

}  // namespace banrye::detail
