#include "fuzz/shape/language/text.hpp"
#include <algorithm>
#include <charconv>
#include <span>
#include "core/src/text/scanner.hpp"
#include "fuzz/shape/language/quoted.hpp"
#include "fuzz/shape/language/reals.hpp"
#include "fuzz/shape/language/table.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

// Rows and turns that hold nothing cost no input, so they have a limit of their own.
constexpr Wide most_empty_rows = 1 << 20;

class TextReader {
 public:
  explicit TextReader(std::string_view text) : text_(text) {}

  void read(const Scope& scope) {
    scope.furnish();
    for (const Step& step : scope.declaration.blocks[scope.block].steps) {
      if (step.kind == Step::line) read_line(step, scope);
      if (step.kind == Step::repeat) read_turns(step.index, scope);
      if (step.kind == Step::rule && !holds(scope.declaration.rules[step.index], scope))
        refuse(phrase("what has been read up to here breaks the rule '{0}'"),
               {scope.declaration.rules[step.index].text});
    }
  }

  void expect_end() {
    if (!next().empty()) refuse(phrase("the case is complete before this"));
  }

 private:
  [[noreturn]] void refuse(std::string_view pattern,
                           std::vector<std::string> arguments = {}) const {
    throw detail::error_at(text_, token_, pattern, std::move(arguments));
  }

  void skip(std::string_view blanks) {
    at_ = std::min(text_.size(), text_.find_first_not_of(blanks, at_));
  }

  bool at_line_end() {
    skip(" \t");
    return at_ == text_.size() || text_[at_] == '\n' || text_[at_] == '\r';
  }

  void end_line() {
    if (!at_line_end() || at_ == text_.size()) return;
    at_ += text_.substr(at_).starts_with("\r\n") ? 2 : 1;
  }

  std::string_view next() {
    const auto is_blank = [&] {
      return text_[at_] == ' ' || (text_[at_] >= '\t' && text_[at_] <= '\r');
    };
    while (at_ < text_.size() && is_blank()) ++at_;
    for (token_ = at_; at_ < text_.size() && !is_blank();) ++at_;
    return text_.substr(token_, at_ - token_);
  }

  std::string_view next_of(const Field& field) {
    const std::string_view token = next();
    if (token.empty()) refuse(phrase("the input ends before {0} is complete"), {field.name});
    return token;
  }

  std::size_t count(const Expression& expression, const Scope& scope, const std::string& of) const {
    const Wide value = evaluate(expression, scope).value_or(-1);
    if (value < 0) refuse(phrase("the values up to here leave {0} with no size"), {of});
    return std::min<Wide>(value, INT64_MAX);
  }

  void spend_row() {
    if (++rows_ > most_empty_rows + text_.size())
      refuse(phrase("the input has too many empty lines"));
  }

  static std::string members_of(const Field& field) {
    std::vector<std::string> members;
    members.reserve(field.members.size());
    for (const Wide member : field.members) members.push_back(spelled(field, member));
    return join(members, field.kind == Field::letters ? "" : ", ");
  }

  Wide read_value(const Field& field, const Domain& domain) {
    const std::string_view token = next_of(field);
    const auto word = std::find(field.spellings.begin(), field.spellings.end(), token);
    if (word != field.spellings.end()) return field.members[word - field.spellings.begin()];
    if (field.kind == Field::reals) {
      if (const std::optional<Wide> key = Reals{field.bits}.read(token)) return *key;
      refuse(phrase("{0} must be a number that f{1} can hold, inf or nan"),
             {field.name, std::to_string(field.bits)});
    }
    const bool negative = token.starts_with('-') && token.size() > 1;
    std::uint64_t magnitude = 0;
    const auto [end, error] =
        std::from_chars(token.begin() + (negative ? 1 : 0), token.end(), magnitude);
    const Wide value = negative ? -Wide{magnitude} : magnitude;
    const bool whole = end == token.end();
    if (field.kind == Field::numbers && whole && error == std::errc() &&
        domain.nearest(value) == value)
      return value;
    if (!field.members.empty())
      refuse(phrase("{0} must be one of {1}"), {field.name, members_of(field)});
    if (!whole) refuse(phrase("{0} must be a whole number"), {field.name});
    refuse(phrase("{0} is {1}, but must be from {2} to {3}"),
           {field.name, std::string(token.substr(0, 30)), decimal_text(domain.low),
            decimal_text(domain.high)});
  }

  std::string read_bytes(const Field& field) {
    next_of(field);
    at_ = token_;
    if (std::optional<std::string> bytes = read_quoted(text_, at_)) return std::move(*bytes);
    token_ = at_;
    refuse(phrase("{0} must be a C string in double quotes"), {field.name});
  }

  void read_word(const Field& field, std::size_t shortest, std::size_t longest, Cells& cells) {
    std::string word;
    if (field.quoted) {
      word = read_bytes(field);
    } else if (longest > 0 && !(shortest == 0 && at_line_end())) {
      word = next_of(field);
    }
    for (const char letter : word) {
      if (const int code = letter & 0xFF; cells.domain.nearest(code) == code) {
        cells.values.push_back(code);
        continue;
      }
      token_ += word.find(letter);
      refuse(phrase("{0} must be one of {1}"), {field.name, members_of(field)});
    }
    if (word.size() < shortest || word.size() > longest) {
      refuse(
          phrase("{0} has {1} letters here, but must have {2}"),
          {field.name, std::to_string(word.size()),
           shortest == longest ? std::to_string(shortest) : format("{}..{}", shortest, longest)});
    }
    cells.columns = word.size();
  }

  void read_field(int number, const Scope& scope) {
    const Field& field = scope.declaration.fields[number];
    Cells& cells = scope.cells(number);
    const bool grid = field.dimensions.size() == 2;
    cells.rows = grid ? count(field.dimensions.front(), scope, field.name) : 1;
    const std::size_t columns = cells.columns =
        field.is_single() ? 1 : count(field.dimensions.back(), scope, field.name);
    const std::optional<Domain> domain = domain_of(field, scope);
    if (!domain && cells.rows > 0 && columns > 0)
      refuse(phrase("the values up to here leave {0} with no value to take"), {field.name});
    cells.domain = domain.value_or(Domain());
    for (std::size_t row = 0; row < cells.rows; ++row) {
      spend_row();
      if (grid) start_line();
      if (field.kind == Field::letters)
        read_word(field, columns,
                  field.longest ? count(*field.longest, scope, field.name) : columns, cells);
      for (std::size_t column = 0; field.kind != Field::letters && column < columns; ++column)
        cells.values.push_back(read_value(field, cells.domain));
    }
  }

  void read_line(const Step& line, const Scope& scope) {
    const Field& first = scope.declaration.fields[line.fields.front()];
    if (first.hidden) return;
    if (!line.joins && first.dimensions.size() < 2) start_line();
    for (const int field : line.fields) read_field(field, scope);
  }

  void start_line() {
    if (std::exchange(in_line_, true)) end_line();
  }

  void read_turns(int block, const Scope& scope) {
    if (scope.declaration.blocks[block].runs_to_the_end) return read_to_the_end(block, scope);
    for (std::size_t left = count(scope.declaration.blocks[block].turns, scope, "repeat"); left > 0;
         --left) {
      spend_row();
      read(scope.inner(block, scope.turns(block).emplace_back()));
    }
  }

  void read_to_the_end(int block, const Scope& scope) {
    const auto counter = static_cast<int>(scope.declaration.blocks[block].turns.value);
    const std::optional<Domain> allowed = domain_of(scope.declaration.fields[counter], scope);
    if (!allowed) refuse(phrase("the values up to here leave {0} with no size"), {"repeat"});
    std::vector<Record>& turns = scope.turns(block);
    const auto goes_on = [&] { return text_.find_first_not_of(" \t\n\v\f\r", at_) != text_.npos; };
    while (std::ssize(turns) < allowed->low || (std::ssize(turns) < allowed->high && goes_on()))
      read(scope.inner(block, turns.emplace_back()));
    scope.cells(counter) = {{std::ssize(turns)}, 1, 1, *allowed};
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t token_ = 0;  // Where the last one began.
  std::size_t rows_ = 0;
  bool in_line_ = false;
};

class TextWriter {
 public:
  explicit TextWriter(const Declaration& declaration) : declaration_(declaration) {}

  void write(int block, const Record& record) {
    for (const Step& step : declaration_.blocks[block].steps) {
      if (step.kind == Step::line) write_line(step, record);
      if (step.kind != Step::repeat) continue;
      for (const Record& turn : record.blocks[declaration_.blocks[step.index].slot])
        write(step.index, turn);
    }
  }

  std::string finish() {
    start_line();
    return std::move(text_);
  }

 private:
  void start_line() {
    if (std::exchange(in_line_, true)) text_ += '\n';
  }

  void start_token() {
    if (!text_.empty() && text_.back() != '\n') text_ += ' ';
  }

  void write_line(const Step& line, const Record& record) {
    const Field& first = declaration_.fields[line.fields.front()];
    for (std::size_t row = 0; !first.hidden && row < record.fields[first.slot].rows; ++row) {
      if (!line.joins) start_line();
      for (const int number : line.fields) {
        const Field& field = declaration_.fields[number];
        const Cells& cells = record.fields[field.slot];
        write_row(field, std::span(cells.values).subspan(row * cells.columns, cells.columns));
      }
    }
  }

  void write_row(const Field& field, std::span<const Wide> values) {
    if (field.kind == Field::letters) {
      if (field.quoted || !values.empty()) start_token();
      const std::string word(values.begin(), values.end());
      text_ += field.quoted ? quoted_text(word) : word;
      return;
    }
    if (text_.empty() && values.size() > 2) text_.reserve(4 * values.size());
    for (const Wide value : values) {
      start_token();
      if (field.kind == Field::numbers) append_decimal(text_, value);
      if (field.kind != Field::numbers) text_ += spelled(field, value);
    }
  }

  const Declaration& declaration_;
  std::string text_;
  bool in_line_ = false;
};

}  // namespace

Result<Values, InputError> read_values(const DeclarationPointer& declaration,
                                       std::string_view bytes) {
  std::string storage;
  TextReader reader(detail::decode(bytes, storage));
  Values values{declaration, {}};
  try {
    reader.read({*declaration, values.record});
    reader.expect_end();
  } catch (const InputError& error) {
    return error;
  }
  return values;
}

std::string to_text(const Values& values) {
  TextWriter writer(*values.declaration);
  writer.write(0, values.record);
  return writer.finish();
}

std::string spelled(const Field& field, Wide value) {
  if (field.kind == Field::letters) return {static_cast<char>(value)};
  if (field.kind == Field::numbers) return decimal_text(value);
  if (field.kind == Field::reals) return Reals{field.bits}.text_of(value);
  return field.spellings[Domain{.listed = &field}.position_of(value)];
}

}  // namespace banrye::fuzz::language
