#include "fuzz/judge/formats/shape_json.hpp"
#include <nlohmann/json.hpp>

namespace banrye::fuzz {
namespace {

using language::Expression;
using nlohmann::json;

constexpr std::array expression_kinds{"constant",
                                      "cell",
                                      "turn",
                                      "sum_of_cells",
                                      "sum_of_turns",
                                      "turn_number",
                                      "length",
                                      "negate",
                                      "not",
                                      "abs",
                                      "prime",
                                      "min",
                                      "max",
                                      "gcd",
                                      "+",
                                      "-",
                                      "*",
                                      "/",
                                      "%",
                                      "^",
                                      "==",
                                      "!=",
                                      "<",
                                      "<=",
                                      ">",
                                      ">=",
                                      "&&",
                                      "||"};
static_assert(expression_kinds.size() == Expression::either + 1);

// A number is written as a text, since it may not fit in 64 bits.
std::string digits_of(Wide value) {
  constexpr Wide split = 1'000'000'000'000'000'000;
  if (value < split) return decimal_text(value);
  return decimal_text(value / split) + decimal_text(split + value % split).substr(1);
}

json tree_of(const Expression& expression) {
  json tree = json::array({expression_kinds[expression.kind], digits_of(expression.value)});
  for (const Expression& operand : expression.operands) tree.push_back(tree_of(operand));
  return tree;
}

json entry_of(const language::Field& field) {
  json entry{{"name", field.name},
             {"kind", std::array{"numbers", "words", "letters", "reals"}[field.kind]},
             {"dimensions", json::array()},
             {"longest", field.longest ? tree_of(*field.longest) : json()},
             {"low", tree_of(field.low)},
             {"high", tree_of(field.high)},
             {"members", json::array()},
             {"spellings", field.spellings},
             {"quoted", field.quoted},
             {"is_text", field.is_text},
             {"places", field.places},
             {"width", field.width},
             {"hidden", field.hidden},
             {"literal", field.literal},
             {"block", field.block}};
  for (const Expression& length : field.dimensions) entry["dimensions"].push_back(tree_of(length));
  for (const Wide member : field.members)
    entry["members"].push_back(static_cast<std::int64_t>(member));
  return entry;
}

json entry_of(const language::Rule& rule) {
  return {{"kind", language::Rule::keywords[rule.kind]},
          {"text", rule.text},
          {"fields", rule.fields},
          {"condition", tree_of(rule.condition)},
          {"value", digits_of(rule.value)},
          {"low", tree_of(rule.low)},
          {"high", tree_of(rule.high)},
          {"turns_of", rule.turns_of},
          {"whole_words", rule.whole_words}};
}

json entry_of(const language::Block& block) {
  json entry{{"turns", tree_of(block.turns)},
             {"end", std::array{"count", "input", "line", "mark"}[block.end]},
             {"marks", block.marks},
             {"parent", block.parent},
             {"steps", json::array()}};
  for (const language::Step& step : block.steps)
    entry["steps"].push_back({{"kind", std::array{"line", "repeat", "rule"}[step.kind]},
                              {"fields", step.fields},
                              {"index", step.index},
                              {"joins", step.joins}});
  return entry;
}

}  // namespace

std::string json_of_shape(const language::Declaration& declaration) {
  json all{{"text", declaration.text}, {"rules", json::array()}};
  for (const language::Field& field : declaration.fields) all["fields"].push_back(entry_of(field));
  for (const language::Rule& rule : declaration.rules) all["rules"].push_back(entry_of(rule));
  for (const language::Block& block : declaration.blocks) {
    const language::Field* const first =
        declaration.first_field(static_cast<int>(all["blocks"].size()));
    all["blocks"].push_back(entry_of(block));
    all["blocks"].back()["starts_with_text"] = first != nullptr && first->is_text;
  }
  return all.dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace banrye::fuzz
