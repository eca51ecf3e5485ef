#pragma once

#include <utility>
#include <variant>

namespace banrye {

/// A value, or the reason why there is none.
template <class Value, class Error>
class [[nodiscard]] Result {
 public:
  Result(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }

  const Value& operator*() const& { return std::get<0>(state_); }
  Value& operator*() & { return std::get<0>(state_); }
  Value operator*() && { return std::get<0>(std::move(state_)); }
  const Value* operator->() const { return &std::get<0>(state_); }
  Value* operator->() { return &std::get<0>(state_); }

  const Error& error() const { return std::get<1>(state_); }

 private:
  std::variant<Value, Error> state_;
};

namespace detail {

[[noreturn]] void throw_invalid_argument(const char* rule);

/// Guards a caller's side of a contract. Bad *input* never gets here: the reader returns an error.
inline void require(bool holds, const char* rule) {
  if (!holds) throw_invalid_argument(rule);
}

constexpr bool is_index(int index, int size) {
  return static_cast<unsigned>(index) < static_cast<unsigned>(size);
}

}  // namespace detail
}  // namespace banrye
