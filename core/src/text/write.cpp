// The canonical form.

#include <algorithm>
#include <charconv>

#include "banrye/core/text.hpp"
#include "core/src/text/scanner.hpp"

namespace banrye {
namespace {

template <class Cell>
std::string with_rows(std::string text, int rows, int columns, Cell cell) {
  text += '\n';
  std::array<char, 24> digits{};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      char* const end = std::to_chars(digits.begin(), digits.end(), cell(row, column)).ptr;
      *end = ' ';
      text.append(digits.data(), end + 1 - digits.data());
    }
    text.back() = '\n';
  }
  return text;
}

}  // namespace

std::string to_text(const Board& board) {
  return with_rows(std::to_string(board.size()), board.size(), board.size(),
                   [&](int row, int column) { return board.tile(row, column); });
}

std::string to_text(const DiceCase& input) {
  const Map& map = input.map;
  return with_rows(std::to_string(map.rows()) + ' ' + std::to_string(map.columns()) + ' ' +
                       std::to_string(input.moves),
                   map.rows(), map.columns(),
                   [&](int row, int column) { return map.value(row, column); });
}

std::optional<InputError> find_departure(std::string_view bytes, std::string_view canonical) {
  using detail::phrase;
  if (bytes == canonical) return std::nullopt;
  const auto [got, wanted] =
      std::mismatch(bytes.begin(), bytes.end(), canonical.begin(), canonical.end());
  std::string_view pattern = phrase("expected a plain number here, with nothing before it");
  if (got == bytes.end()) {
    pattern = phrase("the last line must end with a newline");
  } else if (*got == '\r') {
    pattern = phrase("a line must end with LF alone, not with CR");
  } else if (wanted == canonical.end()) {
    pattern = phrase("nothing may follow the last row");
  } else if (*wanted == '\n') {
    pattern = phrase("the line must end here");
  } else if (*wanted == ' ') {
    pattern = phrase("expected a single space here");
  }
  return detail::error_at(bytes, static_cast<std::size_t>(got - bytes.begin()), pattern);
}

}  // namespace banrye
