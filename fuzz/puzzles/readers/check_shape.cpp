#include "fuzz/puzzles/readers/check_shape.hpp"
#include "fuzz/puzzles/readers/check_parse.hpp"
#include "fuzz/shape/language/mutate.hpp"
#include "fuzz/shape/language/reduce.hpp"
#include "fuzz/shape/language/text.hpp"

namespace banrye::fuzz {
namespace {

Outcome check_values(const language::Values& values, std::string_view made_by) {
  const std::string text = to_text(values);
  const auto again = read_values(values.declaration, text);
  if (again && to_text(*again) == text) return {};
  return failed({"round trip", in_english("the rule"), text, in_english("the reader"),
                 again ? to_text(*again) : again.error().message(), std::string(made_by)});
}

Outcome check_declaration(std::string_view bytes, const Mutant* /*mutant*/) {
  const auto declaration = language::parse_declaration(bytes);
  if (!declaration) return check_error(bytes, declaration.error());
  const language::Reach reach{.size = 4, .values = 100};
  Random random(hash_of(bytes));
  const auto made = build(*declaration, {}, reach, random);
  if (!made) return {};
  Outcome outcome = check_values(*made, in_english("generated"));
  const language::Values changed = mutated(*made, reach, random);
  if (!outcome) outcome = check_values(changed, in_english("mutated"));
  if (!outcome)
    outcome = check_values(crossed(*made, changed, reach, random), in_english("crossed"));
  int offers = 0;
  const auto takes = [&](const Case& input) {
    if (!outcome) outcome = check_values(input.as<language::Values>(), in_english("reduced"));
    return ++offers % 4 == 0;
  };
  reduce(changed, {takes, [&] { return offers >= 12; }});
  return outcome;
}

}  // namespace

const Target shape_target{.name = "shape",
                          .check_alone = check_declaration,
                          .takes_mutants = false,
                          .longest_input = 512,
                          .takes_others_files = false};

}  // namespace banrye::fuzz
