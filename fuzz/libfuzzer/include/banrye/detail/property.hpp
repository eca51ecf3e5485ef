// What the macros of gtest.hpp make of a test: its parameters' types, and a call with a tape.
#pragma once

#include <exception>
#include <functional>
#include <string>

#include "banrye/assume.hpp"
#include "banrye/detail/arguments.hpp"
#include "banrye/target.hpp"

namespace banrye::detail {

struct Operation {
  std::string name;        ///< Of a sequence's step.
  std::string parameters;  ///< As they were written, where their names are known.
  std::vector<Type> types;
  std::string shape;
  std::function<Checked(void* state, const std::uint64_t* tape)> run;
};

struct Property {
  std::vector<Operation> operations;                  ///< Just one, unless it is a sequence.
  std::function<std::shared_ptr<void>()> make_state;  ///< Only a sequence has it.
};

/// Comparisons are noted from here on, so that those which made the arguments are left out.
void start_noting();
/// The same. `banrye debug` steps from here into the code that gave a wrong answer.
void enter_suspect();

template <class Result, class... Parameters>
List<Parameters...> parameters_of(const std::function<Result(Parameters...)>&);

template <class Function>
concept HasSignature = requires(Function function) {
  parameters_of(std::function(function));
};

template <class Function>
using ParametersOf = decltype(parameters_of(std::function(std::declval<Function>())));

/// The user's code may be inlined here, and never into code that is not counted.
template <class Function, class... Given>
[[gnu::noinline]] decltype(auto) call_counted(Function& function, Given&&... given) {
  return function(std::forward<Given>(given)...);
}

BANRYE_DETAIL_UNCOUNTED_BEGIN

template <class... Parameters>
using Arguments = std::tuple<std::remove_cvref_t<Parameters>...>;

template <class... Parameters>
Arguments<Parameters...> take_arguments([[maybe_unused]] Tape& tape) {
  return Arguments<Parameters...>{take<std::remove_cvref_t<Parameters>>(tape)...};
}

template <class Parameter>
using Passed = std::conditional_t<std::is_rvalue_reference_v<Parameter>, Parameter,
                                  std::remove_cvref_t<Parameter>&>;

/// `leading` goes before the arguments.
template <class... Parameters, class Function, class... Leading>
decltype(auto) call(Function& function, Arguments<Parameters...>& arguments, Leading... leading) {
  return std::apply(
      [&](auto&... each) -> decltype(auto) {
        return call_counted(function, leading..., static_cast<Passed<Parameters>>(each)...);
      },
      arguments);
}

/// `run(state, arguments...)` is the body.
template <class... Parameters, class Run>
Operation operation_of(List<Parameters...> parameters, std::string shape, Run run) {
  Operation operation;
  operation.shape = std::move(shape);
  if constexpr (can_all_be_made(List<Parameters...>())) {
    operation.types = types_of(parameters);
    operation.run = [run](void* state, const std::uint64_t* words) -> Checked {
      Tape tape(words);
      auto arguments = take_arguments<Parameters...>(tape);
      enter_suspect();
      call<Parameters...>(run, arguments, state);
      return true;
    };
  } else {
    (require_supported<std::remove_cvref_t<Parameters>>(), ...);
  }
  return operation;
}

BANRYE_DETAIL_UNCOUNTED_END

template <class... Parameters>
Property test_property(void (*body)(Parameters...), const char* written, std::string shape = {}) {
  Operation operation = operation_of(
      List<Parameters...>(), std::move(shape),
      [body](void* /*state*/, auto&&... each) { body(std::forward<decltype(each)>(each)...); });
  operation.parameters = written;
  return {{std::move(operation)}, {}};
}

template <class Result, class Owner, class... Parameters>
List<Parameters...> step_parameters(Result (Owner::*)(Parameters...));
template <class Result, class Owner, class... Parameters>
List<Parameters...> step_parameters(Result (Owner::*)(Parameters...) const);

struct WithCheck {
  int check;
};
template <class State>
struct BesideCheck : State, WithCheck {};

/// Whether it has a member of that name, even a private one, which makes the name ambiguous here.
template <class State>
concept NamesCheck = !std::is_final_v<State> && !requires(BesideCheck<State> both) {
  both.check;
};

template <class State, class Member>
Operation step(const char* name, Member member, std::string shape = {}) {
  const auto run = [member](void* state, auto&&... each) {
    State& own = *static_cast<State*>(state);
    static_assert(std::is_void_v<decltype((own.*member)(std::forward<decltype(each)>(each)...))>,
                  "a step must be void, and use EXPECT");
    (own.*member)(std::forward<decltype(each)>(each)...);
    if constexpr (requires { own.check(); }) {
      static_assert(std::is_void_v<decltype(own.check())>, "check() must be void, and use EXPECT");
      own.check();
    } else {
      static_assert(!NamesCheck<State>, "check() must be public, and take no argument");
    }
  };
  Operation operation = operation_of(decltype(step_parameters(member))(), std::move(shape), run);
  operation.name = name;
  return operation;
}

template <class State>
Property sequence_property(std::vector<Operation> steps) {
  return {std::move(steps), [] { return std::make_shared<State>(); }};
}

}  // namespace banrye::detail
