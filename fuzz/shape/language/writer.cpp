// From the values of a case to its text.

#include <span>
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/quoted.hpp"
#include "fuzz/shape/language/reals.hpp"
#include "fuzz/shape/language/text.hpp"

namespace banrye::fuzz::language {
namespace {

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
    attached_ = true;
  }

  void start_token() {
    if (!std::exchange(attached_, false)) text_ += ' ';
  }

  void write_line(const Step& line, const Record& record) {
    if (line.fields.empty()) return start_line();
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
    if (field.literal) {
      text_ += field.spellings.front();
      attached_ = true;
      return;
    }
    if (field.kind == Field::letters) {
      if (field.quoted || !values.empty()) start_token();
      const std::string word(values.begin(), values.end());
      text_ += field.quoted ? quoted_text(word) : word;
      return;
    }
    if (text_.empty() && values.size() > 2) text_.reserve(4 * values.size());
    for (const Wide value : values) {
      start_token();
      if (field.is_whole() && field.width == 0) {
        append_decimal(text_, value);
      } else {
        text_ += spelled(field, value);
      }
    }
  }

  const Declaration& declaration_;
  std::string text_;
  bool in_line_ = false;
  bool attached_ = true;  // No space is due before the next value.
};

}  // namespace

std::string to_text(const Values& values) {
  TextWriter writer(*values.declaration);
  writer.write(0, values.record);
  return writer.finish();
}

std::string text_of_turn(const Scope& turn) {
  TextWriter writer(turn.declaration);
  writer.write(turn.block, turn.record);
  return writer.finish();
}

std::string spelled(const Field& field, Wide value) {
  if (field.kind == Field::letters) return {static_cast<char>(value)};
  if (field.kind == Field::reals) return Reals{field.bits}.text_of(value);
  if (field.kind == Field::words)
    return field.spellings[Domain{.listed = &field}.position_of(value)];
  std::string text = text_of_decimal(value, field.places);
  const int sign = value < 0 ? 1 : 0;
  return text.insert(sign, std::max<std::ptrdiff_t>(0, field.width + sign - std::ssize(text)), '0');
}

}  // namespace banrye::fuzz::language
