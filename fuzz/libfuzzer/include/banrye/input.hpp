// Cases of a declared shape, for your own code. docs/shapes.md describes the language.
#pragma once

#include <cstdint>
#include <memory>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace banrye {

namespace detail {
struct InputState;
struct InputShapeState;
}  // namespace detail

/// One valid case. A name that the shape lacks, or that is of another kind, throws
/// std::invalid_argument.
class Input {
 public:
  explicit Input(std::shared_ptr<const detail::InputState> state) : state_(std::move(state)) {}

  /// A single whole number outside any block. One above 2^63 - 1 is right once cast to unsigned.
  std::int64_t number(std::string_view name) const;
  /// A list, or what a number in a block is in each turn.
  std::vector<std::int64_t> list(std::string_view name) const;
  /// A grid, or what a list in a block is in each turn. A letter is given as its code.
  std::vector<std::vector<std::int64_t>> grid(std::string_view name) const;
  /// A single decimal, f64 or f32 outside any block.
  double real(std::string_view name) const;
  /// All the values of a field of decimals, f64 or f32, row after row.
  std::vector<double> reals(std::string_view name) const;
  /// A word outside any block: one of letters or of bytes, or one from a list.
  std::string word(std::string_view name) const;
  /// The rows of a grid of letters, a list of words, or what a word in a block is in each turn.
  std::vector<std::string> words(std::string_view name) const;

  /// As a program would read it.
  const std::string& text() const;
  /// Valid cases near this one that are simpler, the boldest first.
  std::vector<Input> simpler() const;

 private:
  std::shared_ptr<const detail::InputState> state_;
};

inline std::ostream& operator<<(std::ostream& out, const Input& input) {
  return out << input.text();
}

/// Each function throws std::runtime_error, with the line and the column, for text that is wrong.
class InputShape {
 public:
  explicit InputShape(std::string_view declaration);

  Input read(std::string_view text) const;
  /// The same seed gives the same case everywhere. No count or length is above `size`, unless its
  /// lower bound is.
  Input generate(std::uint64_t seed, int size) const;

 private:
  std::shared_ptr<const detail::InputShapeState> state_;
};

}  // namespace banrye
