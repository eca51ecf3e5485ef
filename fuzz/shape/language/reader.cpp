// From the text of a case to its values.

#include <algorithm>
#include "core/src/text/scanner.hpp"
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/quoted.hpp"
#include "fuzz/shape/language/table.hpp"
#include "fuzz/shape/language/text.hpp"
#include "fuzz/shape/language/tokens.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

// Rows and turns that hold nothing cost no input, so they have a limit of their own.
// Rows and turns that take no text. A case that was made has no more than it has values.
constexpr Wide most_empty_rows = 4'000'000;

class TextReader {
 public:
  TextReader(const Declaration& declaration, std::string_view text)
      : text_(text), has_literals_(declaration.has_literals()) {}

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

  std::size_t past(std::string_view bytes) const {
    return std::min(text_.size(), text_.find_first_not_of(bytes, at_));
  }

  void skip(std::string_view bytes) { at_ = past(bytes); }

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

  std::string_view next_of(const Field& field, std::size_t longest = 0) {
    attached_ = false;
    if (has_literals_) {  // A value may then end with no blank.
      token_ = at_ = past(blanks);
      at_ += length_of_value(text_.substr(at_), field, longest);
      if (at_ > token_) return text_.substr(token_, at_ - token_);
    }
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
      refuse(phrase("the input has too many empty lines, or turns that only check a rule"));
  }

  static std::string members_of(const Field& field) {
    std::vector<std::string> members;
    members.reserve(field.members.size());
    for (const Wide member : field.members) members.push_back(spelled(field, member));
    return join(members, field.kind == Field::letters ? "" : ", ");
  }

  Wide read_value(const Field& field, const Domain& domain) {
    const std::string_view token = next_of(field);
    if (const std::optional<Wide> value = value_in(token, field, domain)) return *value;
    if (field.kind == Field::reals)
      refuse(phrase("{0} must be a number that f{1} can hold, inf or nan"),
             {field.name, std::to_string(field.bits)});
    if (!field.members.empty())
      refuse(phrase("{0} must be one of {1}"), {field.name, members_of(field)});
    const std::string_view digits = token.substr(token.starts_with('-') ? 1 : 0);
    const bool is_whole = !digits.empty() && digits.find_first_not_of("0123456789") == digits.npos;
    if (!is_whole && field.places == 0) refuse(phrase("{0} must be a whole number"), {field.name});
    if (!is_whole && !read_decimal(token, field.places))
      refuse(phrase("{0} must be a number with at most {1} places after its point"),
             {field.name, std::to_string(field.places)});
    refuse(phrase("{0} is {1}, but must be from {2} to {3}"),
           {field.name, std::string(token.substr(0, 30)), text_of_decimal(domain.low, field.places),
            text_of_decimal(domain.high, field.places)});
  }

  void read_literal(const Field& field) {
    for (const char byte : field.spellings.front()) {
      if (byte != ' ') skip(blanks);
      token_ = at_;
      const bool is_there = text_.substr(at_).starts_with(byte);
      if (!is_there && byte != ' ') refuse(phrase("expected {0} here"), {field.name});
      at_ += is_there ? 1 : 0;
    }
    attached_ = true;
  }

  std::string read_text(const Field& field, bool may_be_empty) {
    if (!std::exchange(attached_, false) && past(" \t") > at_) ++at_;
    if (!may_be_empty) skip(field.trimmed ? blanks : "\r\n");
    if (field.trimmed) skip(" \t");
    token_ = at_;
    if (at_ == text_.size() && !may_be_empty)
      refuse(phrase("the input ends before {0} is complete"), {field.name});
    at_ = std::min(text_.size(), text_.find_first_of("\r\n", at_));
    const std::string_view line = text_.substr(token_, at_ - token_);
    return std::string(field.trimmed ? trimmed(line) : line);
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
    } else if (field.is_text) {
      word = read_text(field, shortest == 0);
    } else if (longest > 0 && !(shortest == 0 && at_line_end())) {
      word = next_of(field, longest);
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
    if (field.literal) {
      cells = {{0}, 1, 1, {.listed = &field}};
      return read_literal(field);
    }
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
    if (line.fields.empty()) return start_line();
    const Field& first = scope.declaration.fields[line.fields.front()];
    if (first.hidden) return;
    if (!line.joins && first.dimensions.size() < 2) start_line();
    for (const int field : line.fields) read_field(field, scope);
  }

  void start_line() {
    if (std::exchange(in_line_, true)) end_line();
    attached_ = true;
  }

  void read_turns(int block, const Scope& scope) {
    if (scope.declaration.blocks[block].end != Block::count) return read_uncounted(block, scope);
    for (std::size_t left = count(scope.declaration.blocks[block].turns, scope, "repeat"); left > 0;
         --left) {
      spend_row();
      read(scope.inner(block, scope.turns(block).emplace_back()));
    }
  }

  // Whether another turn comes. `token_` is then where it, or what follows the block, begins.
  bool goes_on(const Declaration& declaration, int number) {
    const Block& block = declaration.blocks[number];
    const Field& first = *declaration.first_field(number);
    const std::size_t line_end = in_line_ ? past(" \t") : at_;
    const bool ends_line = line_end == text_.size() || contains("\r\n", text_.substr(line_end, 1));
    token_ = block.end == Block::line_end ? line_end : past(blanks);
    if (block.end == Block::line_end) return !ends_line;
    if (first.is_text && !first.trimmed)  // A line of nothing but spaces is one of its turns.
      token_ = std::min(text_.size(), text_.find_first_not_of("\r\n", line_end));
    if (token_ == text_.size() || block.end == Block::input_end) return token_ < text_.size();
    const std::string_view gap = text_.substr(at_, token_ - at_);
    if (std::count(gap.begin(), gap.end(), '\n') > (in_line_ ? 1 : 0) &&
        starts_with_marks("", declaration, number))
      return false;
    return !starts_with_marks(text_.substr(token_), declaration, number);
  }

  void read_uncounted(int number, const Scope& scope) {
    const Declaration& declaration = scope.declaration;
    const Block& block = declaration.blocks[number];
    const auto counter = static_cast<int>(block.turns.value);
    const std::optional<Domain> allowed = domain_of(declaration.fields[counter], scope);
    if (!allowed || allowed->high < 0)
      refuse(phrase("the values up to here leave {0} with no size"), {"repeat"});
    const std::string& name = declaration.first_field(number)->name;
    std::vector<Record>& turns = scope.turns(number);
    if (block.end == Block::line_end && allowed->low > 0) skip(blanks);
    while (goes_on(declaration, number)) {
      if (std::ssize(turns) == allowed->high)
        refuse(phrase("{0} may come at most {1} times"), {name, decimal_text(allowed->high)});
      read(scope.inner(number, turns.emplace_back()));
    }
    if (std::ssize(turns) < allowed->low)
      refuse(phrase("{0} comes {1} times before this, but must come at least {2} times"),
             {name, std::to_string(turns.size()), decimal_text(allowed->low)});
    scope.cells(counter) = {{std::ssize(turns)}, 1, 1, *allowed};
  }

  std::string_view text_;
  bool has_literals_;
  std::size_t at_ = 0;
  std::size_t token_ = 0;  // Where the last one began.
  std::size_t rows_ = 0;
  bool in_line_ = false;
  bool attached_ = true;  // No space is due before the next value.
};

}  // namespace

Result<Values, InputError> read_values(const DeclarationPointer& declaration,
                                       std::string_view bytes) {
  std::string storage;
  TextReader reader(*declaration, detail::decode(bytes, storage));
  Values values{declaration, {}};
  try {
    reader.read({*declaration, values.record});
    reader.expect_end();
  } catch (const InputError& error) {
    return error;
  }
  return values;
}

}  // namespace banrye::fuzz::language
