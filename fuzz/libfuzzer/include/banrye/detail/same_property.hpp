// BANRYE_SAME: each function gets a copy of the arguments, and all that it did is compared.
#pragma once

#include "banrye/detail/property.hpp"

namespace banrye::detail {

std::string told_exception(const std::exception_ptr& thrown);

BANRYE_DETAIL_UNCOUNTED_BEGIN

template <class Result>
struct Ending {
  std::optional<Result> result;  ///< Nothing if it threw.
  std::exception_ptr thrown;

  std::string told() const { return result ? printed(*result) : told_exception(thrown); }
};

template <class... Parameters, class Function>
auto ending_of(Function& function, Arguments<Parameters...>& arguments) {
  using Result = std::remove_cvref_t<decltype(call<Parameters...>(function, arguments))>;
  static_assert(!std::is_pointer_v<Result> || Textual<Result>,
                "each function has its own copy of the arguments, so return no pointer");
  Ending<std::conditional_t<std::is_void_v<Result>, std::tuple<>, Result>> ending;
  try {
    if constexpr (std::is_void_v<Result>) {
      call<Parameters...>(function, arguments);
      ending.result.emplace();
    } else {
      ending.result.emplace(call<Parameters...>(function, arguments));
    }
  } catch (...) {
    ending.thrown = std::current_exception();
  }
  return ending;
}

template <class Parameter>
constexpr bool is_written_through() {
  using Value = std::remove_cvref_t<Parameter>;
  if constexpr (is_span<Value>) {
    return !std::is_const_v<typename Value::element_type>;
  } else {
    return std::is_same_v<Parameter, Value&>;
  }
}

template <class... Parameters, class Expected, class Actual, std::size_t... Indices>
Checked same_writes(const Expected& expected, const Actual& actual,
                    std::index_sequence<Indices...> /*indices*/) {
  Checked checked(true);
  const auto compare = [&](auto is_written, const auto& one, const auto& other, std::size_t index) {
    if constexpr (is_written) {
      if (checked && !equal<true>(one, other, 0))
        checked = compared(one, other, 0, ("argument " + std::to_string(index + 1)).c_str());
    }
  };
  (compare(std::bool_constant<is_written_through<Parameters>()>(), std::get<Indices>(expected),
           std::get<Indices>(actual), Indices),
   ...);
  return checked;
}

/// A string ends with a NUL that may be read, so a view of it would hide a read past the end.
template <class Plain, class Fast>
using GivenToFast =
    std::conditional_t<std::is_same_v<std::remove_cvref_t<Plain>, std::string> &&
                           std::is_same_v<std::remove_cvref_t<Fast>, std::string_view>,
                       Fast, Plain>;

template <class... Parameters, class... Others, class Plain, class Fast>
Checked compare_calls(List<Parameters...> /*plain's*/, List<Others...> /*fast's*/, Plain& plain,
                      Fast& fast, const std::uint64_t* words) {
  Tape one(words);
  Tape other(words);
  auto first = take_arguments<Parameters...>(one);
  auto second = take_arguments<GivenToFast<Parameters, Others>...>(other);
  start_noting();
  const auto expected = ending_of<Parameters...>(plain, first);
  if (is_rejected()) return true;
  enter_suspect();
  const auto actual = ending_of<GivenToFast<Parameters, Others>...>(fast, second);
  if (!expected.result && !actual.result) return true;
  if (!expected.result || !actual.result) {
    Checked checked(false);
    checked.expected = expected.told();
    checked.actual = actual.told();
    checked.kind = "exception";
    return checked;
  }
  if (!equal<true>(*expected.result, *actual.result, 0))
    return same(*expected.result, *actual.result);
  return same_writes<Parameters...>(first, second, std::index_sequence_for<Parameters...>());
}

template <class... Ones, class... Others>
constexpr bool are_as_many(List<Ones...> /*ones*/, List<Others...> /*others*/) {
  return sizeof...(Ones) == sizeof...(Others);
}

template <class Parameters, class Fast>
auto parameters_of_fast() {
  if constexpr (HasSignature<Fast>) {
    return std::conditional_t<are_as_many(Parameters(), ParametersOf<Fast>()), ParametersOf<Fast>,
                              Parameters>();
  } else {
    return Parameters();
  }
}

template <class... Parameters, class Plain, class Fast>
Operation same_operation(List<Parameters...> parameters, Plain plain, Fast fast) {
  Operation operation;
  if constexpr (can_all_be_made(List<Parameters...>())) {
    operation.types = types_of(parameters);
    operation.run = [plain, fast](void* /*state*/, const std::uint64_t* words) mutable {
      return compare_calls(List<Parameters...>(), parameters_of_fast<List<Parameters...>, Fast>(),
                           plain, fast, words);
    };
  } else {
    (require_supported<std::remove_cvref_t<Parameters>>(), ...);
  }
  return operation;
}

template <class Plain, class Fast>
Property same_property(Plain plain, Fast fast, std::string shape = {}) {
  static_assert(HasSignature<Plain>,
                "BANRYE_SAME takes the types from its first function, so that may have no `auto`");
  Property property;
  if constexpr (HasSignature<Plain>) {
    property.operations = {same_operation(ParametersOf<Plain>(), plain, fast)};
    property.operations.front().shape = std::move(shape);
  }
  return property;
}

BANRYE_DETAIL_UNCOUNTED_END

}  // namespace banrye::detail
