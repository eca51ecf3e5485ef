#include "fuzz/shape/language/endings.hpp"
#include <algorithm>
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

bool is_positive(const Declaration& declaration, const Expression& length) {
  if (length.kind == Expression::maximum) return is_positive(declaration, length.operands.back());
  if (length.kind == Expression::cell)
    return is_positive(declaration, declaration.fields[length.value].low);
  return length.kind == Expression::constant && length.value > 0;
}

bool is_never_blank(const Declaration& declaration, const Field& field) {
  if (field.literal) return !trimmed(field.spellings.front()).empty();
  return (field.quoted && field.dimensions.size() < 2) ||
         std::all_of(field.dimensions.begin(), field.dimensions.end(),
                     [&](const Expression& length) { return is_positive(declaration, length); });
}

bool has_text(const Declaration& declaration, const Step& step) {
  if (step.kind != Step::repeat) return step.kind == Step::line;
  const std::vector<Step>& steps = declaration.blocks[step.index].steps;
  return std::any_of(steps.begin(), steps.end(),
                     [&](const Step& inner) { return has_text(declaration, inner); });
}

// A mark is known by its text alone.
bool can_be_a_mark(const Field& field) {
  return field.is_single() && !field.hidden && !field.quoted && !field.is_text &&
         is_constant(field.low) && is_constant(field.high);
}

}  // namespace

const Field* Declaration::first_field(int block) const {
  for (const Step& step : blocks[block].steps) {
    const Field* const field = step.fields.empty() ? nullptr : &fields[step.fields.front()];
    if (field != nullptr && !field->hidden) return is_never_blank(*this, *field) ? field : nullptr;
    if (step.kind == Step::repeat && has_text(*this, step))
      return is_positive(*this, blocks[step.index].turns) ? first_field(step.index) : nullptr;
  }
  return nullptr;
}

void settle_ending(Declaration& declaration, int number, InLine in_line) {
  Block& block = declaration.blocks[number];
  if (declaration.first_field(number) == nullptr)
    throw Mistake{block.place,
                  phrase("a repeat with no count must start with a field that is never empty")};
  const std::vector<Step>& steps = declaration.blocks[block.parent].steps;
  const auto own = std::find_if(steps.begin(), steps.end(), [&](const Step& step) {
    return step.kind == Step::repeat && step.index == number;
  });
  const auto next = std::find_if(own + 1, steps.end(),
                                 [&](const Step& step) { return has_text(declaration, step); });
  if (next == steps.end() && block.parent == 0) {
    block.end = Block::input_end;
  } else if (in_line.joins && !in_line.followed) {
    block.end = Block::line_end;
  } else {
    block.end = Block::mark;
    for (const int field : next == steps.end() ? std::vector<int>() : next->fields) {
      const bool is_literal = declaration.fields[field].literal;
      if (!can_be_a_mark(declaration.fields[field]) || (is_literal && !block.marks.empty())) break;
      block.marks.push_back(field);
      if (in_line.joins || is_literal) break;
    }
    if (block.marks.empty())
      throw Mistake{block.place, phrase("nothing shows where this ends; write its count, or follow "
                                        "it with a mark such as end:0, or put it last")};
  }
}

}  // namespace banrye::fuzz::language
