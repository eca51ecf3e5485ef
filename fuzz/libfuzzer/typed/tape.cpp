#include "fuzz/libfuzzer/typed/tape.hpp"
#include "banrye/detail/print.hpp"
#include "fuzz/libfuzzer/typed/type_shapes.hpp"
#include "fuzz/shape/language/quoted.hpp"
#include "fuzz/shape/language/reals.hpp"
#include "fuzz/shape/language/text.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::detail {

Tape::Tape(const std::uint64_t* words) : next_(words) {}
Tape::~Tape() = default;
std::uint64_t Tape::next() { return *next_++; }

}  // namespace banrye::detail

namespace banrye::fuzz {
namespace {

using detail::Kind;
using detail::Type;
using language::Cells;
using language::Record;

std::uint64_t word_for(double real) { return std::bit_cast<std::uint64_t>(real); }

class TapeWriter {
 public:
  TapeWriter(const Binding& binding, const language::Declaration& declaration, Words64& tape)
      : binding_(binding), declaration_(declaration), tape_(tape) {}

  // A type's own fields are in the tape's order already.
  void add_made(int block, const Record& record) {
    for (const language::Step& step : declaration_.blocks[block].steps) {
      if (step.kind == language::Step::repeat) {
        for (const Record& turn : record.blocks[declaration_.blocks[step.index].slot])
          add_made(step.index, turn);
      }
      for (const int number : step.fields) {
        if (number < binding_.first || number >= binding_.end) continue;
        const language::Field& field = declaration_.fields[number];
        const Cells& cells = record.fields[field.slot];
        if (field.longest) tape_.push_back(cells.values.size());
        for (const Wide value : cells.values) {
          tape_.push_back(field.kind == language::Field::words   ? cells.domain.position_of(value)
                          : field.kind == language::Field::reals ? word_for(real_of(field, value))
                                                                 : value);
        }
      }
    }
  }

  // Each block around the field, and each of its dimensions, is one level of the type.
  void add_given(const Type& type, int block, const Record& record) {
    if (block == field().block) return add_cells(type, record.fields[field().slot]);
    int inner = field().block;
    while (declaration_.blocks[inner].parent != block) inner = declaration_.blocks[inner].parent;
    const std::vector<Record>& turns = record.blocks[declaration_.blocks[inner].slot];
    if (declaration_.blocks[inner].is_branch && type.kind != Kind::optional) refuse();
    const Type& element = open(type, turns.size());
    for (const Record& turn : turns) add_given(element, inner, turn);
  }

 private:
  const language::Field& field() const { return declaration_.fields[binding_.first]; }

  [[noreturn]] void refuse() const {
    throw JobError(format("the type of the parameter {} does not suit the field {}", binding_.name,
                          field().name));
  }

  const Type& open(const Type& type, std::size_t count) {
    if (type.kind == Kind::sequence || (type.kind == Kind::optional && count <= 1)) {
      tape_.push_back(count);
    } else if (type.kind != Kind::array || type.length != count) {
      refuse();
    }
    return type.parts.front();
  }

  void add_cells(const Type& type, const Cells& cells) {
    const Type& row_type = field().dimensions.size() == 2 ? open(type, cells.rows) : type;
    for (std::size_t row = 0; row < cells.rows; ++row) {
      const Type& element = field().is_single() ? row_type : open(row_type, cells.columns);
      for (std::size_t column = 0; column < cells.columns; ++column)
        add_value(element, cells.values[row * cells.columns + column]);
    }
  }

  void add_value(const Type& type, Wide value) {
    const language::Field::Kind kind = field().kind;
    if (is_text(type) && (kind == language::Field::words || kind == language::Field::letters)) {
      const std::string word = spelled(field(), value);
      open(type, word.size());
      tape_.insert(tape_.end(), word.begin(), word.end());
    } else if (kind == language::Field::reals) {
      if (type.kind != Kind::f64 && (type.kind != Kind::f32 || field().bits != 32)) refuse();
      tape_.push_back(word_for(real_of(field(), value)));
    } else if (kind == language::Field::words) {
      const std::string word = spelled(field(), value);
      if (type.kind != Kind::boolean || !is_one_of(word, {"false", "true"})) refuse();
      tape_.push_back(word == "true" ? 1 : 0);
    } else if (type.kind == Kind::f32 || type.kind == Kind::f64) {
      tape_.push_back(word_for(real_of(field(), value)));
    } else {
      add_integer(type, value);
    }
  }

  void add_integer(const Type& type, Wide value) {
    if (type.kind > Kind::boolean || field().places > 0) refuse();
    // A char takes any byte, whether or not it is signed.
    const bool is_byte = type.high - type.low == 255 && value >= 0 && value <= 255 &&
                         (type.kind == Kind::character || field().kind == language::Field::letters);
    if (!is_byte && (value < type.low || value > type.high))
      throw JobError(
          format("the field {} can be {}, which the type of the parameter {} cannot hold",
                 field().name, decimal_text(value), binding_.name));
    tape_.push_back(value);
  }

  const Binding& binding_;
  const language::Declaration& declaration_;
  Words64& tape_;
};

std::string shown_parts(const Type& type, detail::Tape& tape) {
  std::vector<std::string> parts;
  if (type.kind == Kind::members) {
    for (const Type& part : type.parts) parts.push_back(shown_argument(part, tape));
    return format("{{{}}}", join(parts, ", "));
  }
  const std::uint64_t count = type.kind == Kind::array ? type.length : tape.next();
  if (type.kind == Kind::optional)
    return count == 0 ? "nothing" : shown_argument(type.parts.front(), tape);
  if (type.kind == Kind::variant)
    return format("#{} {}", count, shown_argument(type.parts[count], tape));
  if (is_text(type)) {
    std::string bytes(count, '\0');
    for (char& byte : bytes) byte = static_cast<char>(tape.next());
    return language::quoted_text(bytes);
  }
  for (std::uint64_t at = 0; at < count; ++at)
    parts.push_back(shown_argument(type.parts.front(), tape));
  return format("[{}]", join(parts, ", "));
}

}  // namespace

void append_argument(const Binding& binding, const language::Declaration& declaration, int block,
                     const Record& record, Words64& tape) {
  TapeWriter writer(binding, declaration, tape);
  binding.is_given ? writer.add_given(binding.type, block, record) : writer.add_made(block, record);
}

std::string shown_argument(const Type& type, detail::Tape& tape) {
  constexpr std::size_t longest = 400;
  if (type.kind > Kind::f64) {
    const std::string text = shown_parts(type, tape);
    return text.size() <= longest ? text : text.substr(0, longest - 4) + " ...";
  }
  const std::uint64_t word = tape.next();
  if (type.kind == Kind::boolean) return word != 0 ? "true" : "false";
  if (type.kind == Kind::character) return detail::printed(static_cast<char>(word));
  if (type.kind < Kind::boolean)
    return decimal_text(type.low < 0 ? Wide{static_cast<std::int64_t>(word)} : word);
  const language::Reals reals{type.kind == Kind::f32 ? 32 : 64};
  return reals.text_of(reals.key_of(std::bit_cast<double>(word)));
}

}  // namespace banrye::fuzz
