#include "fuzz/puzzles/readers/check_shape.hpp"
#include "fuzz/puzzles/readers/check_parse.hpp"
#include "fuzz/shape/language/mutate.hpp"
#include "fuzz/shape/language/reduce.hpp"
#include "fuzz/shape/language/text.hpp"

namespace banrye::fuzz {
namespace {

Outcome check_values(const language::Values& values, const Message& made_by) {
  const std::string text = to_text(values);
  const auto again = read_values(values.declaration, text);
  if (again && to_text(*again) == text) return {};
  return failed({"round trip", message("the rule"), text, message("the reader"),
                 again ? to_text(*again) : again.error().message(), made_by});
}

Outcome check_declaration(std::string_view bytes, const Mutant* /*mutant*/) {
  const auto declaration = language::parse_declaration(bytes);
  if (!declaration) return check_error(bytes, declaration.error());
  const language::Reach reach{.size = 4, .values = 100};
  Random random(hash_of(bytes));
  const auto made = build(*declaration, {}, reach, random);
  if (!made) return {};
  Outcome outcome = check_values(*made, message("generated"));
  const language::Values changed = mutated(*made, reach, random);
  if (!outcome) outcome = check_values(changed, message("mutated"));
  if (!outcome) outcome = check_values(crossed(*made, changed, reach, random), message("crossed"));
  int offers = 0;
  const auto takes = [&](const Case& input) {
    if (!outcome) outcome = check_values(input.as<language::Values>(), message("reduced"));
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
