#include "core/src/text/grid_reader.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "core/src/text/scanner.hpp"

namespace banrye::detail {
namespace {

using std::to_string;

// Each step returns false once it has set the error.
class GridReader {
 public:
  GridReader(std::string_view text, const Format& format)
      : text_(text), format_(format), scanner_(text) {}

  Result<GridText, InputError> read() {
    skip_titles();
    if (read_header() && read_cells() && skip_closing_lines()) return std::move(grid_);
    // If not even one row follows, a skipped line such as "4 5 ten" was more likely a bad header.
    if (suspect_ && filled_ == 0) not_a_number(*suspect_);
    return std::move(error_);
  }

 private:
  struct Line {
    std::size_t number = 0;
    Token first;                // Its first number or word, if it has one.
    std::optional<Token> word;  // Its first word.
    std::size_t numbers = 0;
    bool last = false;
  };

  bool fail(const Token& token, std::string_view pattern, std::vector<std::string> arguments) {
    error_ = error_at(text_, token.begin, pattern, std::move(arguments));
    return false;
  }

  // As UTF-16 without a byte-order mark does.
  bool holds_nul(const Token& token) const {
    return text_.substr(token.begin, token.length).find('\0') != std::string_view::npos;
  }

  bool not_a_number(const Token& token) {
    if (holds_nul(token)) {
      return fail(token, phrase("found a NUL byte; save the file as UTF-8"), {});
    }
    return fail(token, phrase("expected a whole number, found '{0}'"), {scanner_.quote(token)});
  }

  // Looks at up to `most` numbers, so that a long line of cells is not scanned twice.
  static Line scan_line(Scanner& scanner, std::size_t most) {
    Line line;
    line.number = scanner.line();
    while (line.word || line.numbers < most) {
      const Token token = scanner.next();
      line.last = token.kind == Token::end;
      if (line.last || token.kind == Token::line_end) break;
      if (token.kind == Token::bracket) continue;
      if (line.first.kind == Token::end) line.first = token;
      if (token.kind == Token::number) ++line.numbers;
      if (token.kind == Token::word && !line.word) line.word = token;
    }
    return line;
  }

  bool starts_like_a_number(const Token& token) const {
    const std::string_view start = text_.substr(token.begin, token.length).substr(0, 2);
    const std::size_t digit = start.find_first_of("0123456789");
    return token.kind == Token::number ||
           (digit != start.npos && digit == start.find_first_not_of("+-."));
  }

  void note_skipped(const Line& line) {
    if (grid_.skipped_lines.size() < most_skipped_lines) grid_.skipped_lines.push_back(line.number);
  }

  void skip_titles() {
    for (Scanner ahead = scanner_;; scanner_ = ahead) {
      const Line line = scan_line(ahead, format_.header.size() + 1);
      if (line.word) {
        note_skipped(line);
        suspect_ =
            starts_like_a_number(line.first) || holds_nul(*line.word) ? line.word : std::nullopt;
      } else if (line.numbers > 0) {
        return;
      }
      if (line.last) {
        scanner_ = ahead;
        return;
      }
    }
  }

  bool read_header() {
    const std::string names(format_.header_names);
    do token_ = scanner_.next();
    while (token_.kind == Token::bracket);
    if (token_.kind == Token::end) return fail(token_, phrase("the input holds no case"), {});
    grid_.header_offset = token_.begin;

    for (std::size_t index = 0; index < format_.header.size(); ++index) {
      const Field& field = format_.header[index];
      if (token_.kind != Token::number) {
        return fail(token_, phrase("the first line must be '{0}', but {1} is missing"),
                    {names, std::string(field.name)});
      }
      if (token_.value < field.least || token_.value > field.most) {
        return fail(token_, phrase("{0} is {1}, but must be from {2} to {3}"),
                    {std::string(field.name), scanner_.quote(token_), to_string(field.least),
                     to_string(field.most)});
      }
      grid_.header[index] = token_.value;
      token_ = scanner_.next();
    }
    return true;
  }

  bool bad_cell() {
    const std::vector<std::string> arguments{scanner_.quote(token_),
                                             to_string(format_.largest_cell)};
    return format_.tiles
               ? fail(token_, phrase("{0} is no tile: a cell is 0 or a power of two from 2 to {1}"),
                      arguments)
               : fail(token_, phrase("{0} is no map value: a cell is from 1 to {1}"), arguments);
  }

  // Reads numbers up to the end of a line or a bracket. The one after the last cell, or after a
  // full row, is noted: which of them is one too many depends on how the run ends.
  bool read_run(std::size_t columns, Token& past_row, Token& past_grid, std::size_t& length) {
    const std::size_t room = area_ - filled_;
    const bool tiles = format_.tiles;
    const std::uint64_t largest = format_.largest_cell;
    std::uint8_t* const cells = grid_.cells.data() + filled_;
    Token token = token_;
    for (length = 0; token.kind == Token::number; token = scanner_.next(), ++length) {
      if (length == columns) past_row = token;
      if (length >= room) {
        if (length == room) past_grid = token;
        continue;
      }
      const std::uint64_t value = token.value;
      const bool bad = tiles ? (value & (value - 1)) != 0 || value == 1 : value == 0;
      if (bad || value > largest) {
        token_ = token;
        return bad_cell();
      }
      cells[length] = static_cast<std::uint8_t>(tiles ? std::bit_width(value >> 1) : value);
    }
    token_ = token;
    return token.kind != Token::word || not_a_number(token);
  }

  // The cells come as one run for each row, or as a single run for the whole grid.
  bool read_cells() {
    const std::size_t rows = grid_.header[0];
    const std::size_t columns = grid_.header[format_.columns_field];
    area_ = rows * columns;
    grid_.cells.resize(std::min(area_, text_.size()));  // A short text cannot ask for much memory.
    const Token after_header = token_;

    for (Token last_end = token_; filled_ < area_; last_end = token_) {
      while (token_.kind == Token::line_end || token_.kind == Token::bracket) {
        token_ = scanner_.next();
      }
      if (token_.kind == Token::end) {
        return fail(last_end, phrase("too few numbers: the input ends after {0} of {1} rows"),
                    {to_string(filled_ / columns), to_string(rows)});
      }
      const Token start = token_;
      const bool first = filled_ == 0;
      Token past_row;
      Token past_grid;
      std::size_t length = 0;
      if (!read_run(columns, past_row, past_grid, length)) return false;
      const bool on_header_line = start.begin == after_header.begin;
      if (length == columns && !on_header_line) {
        filled_ += length;
      } else if (first && length == area_) {
        filled_ = area_;
      } else if (first && is_last_run() && length > columns) {
        return fail(length > area_ ? past_grid : token_,
                    phrase("the grid needs {0} numbers, but has {1}"),
                    {to_string(area_), to_string(length)});
      } else if (on_header_line) {
        return fail(start, phrase("the first line must be '{0}', but has more numbers"),
                    {std::string(format_.header_names)});
      } else {
        return fail(length > columns ? past_row : token_,
                    phrase("row {0} needs {1} numbers, but has {2}"),
                    {to_string(filled_ / columns + 1), to_string(columns), to_string(length)});
      }
    }
    return true;
  }

  bool is_last_run() const {
    Scanner ahead = scanner_;
    Token token = ahead.next();
    while (token.kind == Token::line_end || token.kind == Token::bracket) token = ahead.next();
    return token.kind != Token::number;
  }

  static bool is_label(std::string_view word) {
    const bool rule = word.starts_with('\xE2');  // Unicode's dashes and box-drawing lines.
    return !rule && word.find_first_not_of("-=_*~") != word.npos;
  }

  // Below the grid, a line may hold words, or one number that the line above it labels.
  bool skip_closing_lines() {
    bool labelled = false;
    for (Line line; !line.last;) {
      line = scan_line(scanner_, 2);
      if (line.first.kind == Token::end) continue;
      const bool answer = labelled && !line.word && line.numbers == 1;
      if (starts_like_a_number(line.first) && !answer) {
        return fail(line.first, phrase("too many numbers: the grid ended with row {0}"),
                    {to_string(grid_.header[0])});
      }
      const std::string_view first = text_.substr(line.first.begin, line.first.length);
      if (!first.starts_with("```")) labelled = !answer && is_label(first);
      note_skipped(line);
    }
    return true;
  }

  std::string_view text_;
  const Format& format_;
  Scanner scanner_;
  Token token_;
  std::size_t area_ = 0;
  std::size_t filled_ = 0;
  std::optional<Token> suspect_;
  GridText grid_;
  InputError error_;
};

}  // namespace

Result<GridText, InputError> read_grid(std::string_view text, const Format& format) {
  return GridReader(text, format).read();
}

}  // namespace banrye::detail
