#include <span>
#include <stdexcept>
#include <unordered_set>
#include "fuzz/libfuzzer/input_state.hpp"
#include "fuzz/shape/language/text.hpp"
#include "fuzz/support/words.hpp"

namespace banrye {
namespace {

using fuzz::language::Cells;
using fuzz::language::Field;

// Every row of a field, through all the turns. Of two fields with one name, the first.
struct Rows {
  const Field* field = nullptr;
  std::vector<std::vector<fuzz::Wide>> rows;
};

// A list with an index or with no count is held as a block, whose turns together are one row.
void add_rows(const fuzz::language::Declaration& declaration, int block,
              const fuzz::language::Record& record, Rows& found) {
  const Field& field = *found.field;
  for (std::size_t row = 0; block == field.block && row < record.fields[field.slot].rows; ++row) {
    const Cells& cells = record.fields[field.slot];
    const auto values = std::span(cells.values).subspan(row * cells.columns, cells.columns);
    std::vector<fuzz::Wide>& into =
        field.is_list_in_a_block ? found.rows.back() : found.rows.emplace_back();
    into.insert(into.end(), values.begin(), values.end());
  }
  for (const int inner : declaration.blocks[block].blocks) {
    if (!declaration.is_within(field.block, inner)) continue;
    if (inner == field.block && field.is_list_in_a_block) found.rows.emplace_back();
    for (const fuzz::language::Record& turn : record.blocks[declaration.blocks[inner].slot])
      add_rows(declaration, inner, turn, found);
  }
}

Rows rows_of(const detail::InputState& state, std::string_view name, std::string_view wanted,
             bool (*fits)(const Field&)) {
  const auto& values = state.input.as<fuzz::language::Values>();
  const std::vector<Field>& fields = values.declaration->fields;
  const auto field = std::find_if(fields.begin(), fields.end(), [&](const Field& one) {
    return one.name == name && !one.hidden;
  });
  if (field == fields.end() || !fits(*field))
    throw std::invalid_argument(fuzz::format("the shape has no {} named {}", wanted, name));
  Rows found{&*field};
  add_rows(*values.declaration, 0, values.record, found);
  return found;
}

std::size_t depth_of(const Field& field) {
  return field.dimensions.size() + (field.block == 0 ? 0 : 1) + (field.is_list_in_a_block ? 1 : 0);
}

bool is_whole(const Field& field) { return field.is_whole() || field.kind == Field::letters; }

bool is_real(const Field& field) { return field.kind == Field::reals || field.places > 0; }

std::vector<std::string> words_in(const Rows& found) {
  const bool letters = found.field->kind == Field::letters;
  std::vector<std::string> words;
  for (const auto& row : found.rows) {
    if (letters) words.emplace_back();
    for (const fuzz::Wide value : row)
      (letters ? words.back() : words.emplace_back()) += spelled(*found.field, value);
  }
  return words;
}

Input input_of(const std::shared_ptr<const detail::InputShapeState>& owner,
               const fuzz::Case& input) {
  return Input(std::make_shared<detail::InputState>(detail::InputState{owner, input}));
}

}  // namespace

std::int64_t Input::number(std::string_view name) const {
  const auto fits = [](const Field& field) { return depth_of(field) == 0 && is_whole(field); };
  return rows_of(*state_, name, "number", fits).rows.front().front();
}

std::vector<std::int64_t> Input::list(std::string_view name) const {
  const auto fits = [](const Field& field) { return depth_of(field) == 1 && is_whole(field); };
  std::vector<std::int64_t> all;
  for (const auto& row : rows_of(*state_, name, "list", fits).rows)
    all.insert(all.end(), row.begin(), row.end());
  return all;
}

std::vector<std::vector<std::int64_t>> Input::grid(std::string_view name) const {
  const auto fits = [](const Field& field) { return depth_of(field) == 2 && is_whole(field); };
  const Rows found = rows_of(*state_, name, "grid", fits);
  std::vector<std::vector<std::int64_t>> rows;
  rows.reserve(found.rows.size());
  for (const auto& row : found.rows) rows.emplace_back(row.begin(), row.end());
  return rows;
}

double Input::real(std::string_view name) const {
  const auto fits = [](const Field& field) { return depth_of(field) == 0 && is_real(field); };
  const Rows found = rows_of(*state_, name, "real", fits);
  return real_of(*found.field, found.rows.front().front());
}

std::vector<double> Input::reals(std::string_view name) const {
  const Rows found = rows_of(*state_, name, "reals", is_real);
  std::vector<double> all;
  for (const auto& row : found.rows) {
    for (const fuzz::Wide value : row) all.push_back(real_of(*found.field, value));
  }
  return all;
}

std::string Input::word(std::string_view name) const {
  const auto fits = [](const Field& field) {
    return field.block == 0 && field.dimensions.size() <= (field.kind == Field::letters ? 1U : 0U);
  };
  return words_in(rows_of(*state_, name, "word", fits)).front();
}

std::vector<std::string> Input::words(std::string_view name) const {
  return words_in(rows_of(*state_, name, "words", [](const Field& /*field*/) { return true; }));
}

const std::string& Input::text() const { return state_->input.text(); }

std::vector<Input> Input::simpler() const {
  constexpr std::size_t most = 2000;
  const fuzz::Shape& shape = state_->owner->shape;
  const fuzz::Rank own = shape.rank(state_->input);
  std::vector<Input> found;
  std::unordered_set<std::string> seen;
  const auto note = [&](const fuzz::Case& other) {
    if (shape.rank(other) < own && seen.insert(other.text()).second)
      found.push_back(input_of(state_->owner, other));
    return false;
  };
  shape.reductions(state_->input, {note, [&] { return found.size() >= most; }});
  return found;
}

InputShape::InputShape(std::string_view declaration)
    : state_(std::make_shared<detail::InputShapeState>(
          detail::InputShapeState{fuzz::Declared(declaration, {"the shape"}).shape()})) {}

Input InputShape::read(std::string_view text) const {
  const fuzz::CaseOrError reading = state_->shape.read(text, Limits::contest);
  if (!reading) throw fuzz::BadInput("the case", reading.error());
  return input_of(state_, reading->input);
}

Input InputShape::generate(std::uint64_t seed, int size) const {
  const auto draw = [size](fuzz::Random& random) { return random.between(1, std::max(size, 1)); };
  return input_of(state_, fuzz::generate(state_->shape.families, seed, 0, draw).input);
}

}  // namespace banrye
