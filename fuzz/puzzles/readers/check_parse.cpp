#include "fuzz/puzzles/readers/check_parse.hpp"

#include <algorithm>

#include "fuzz/puzzles/list.hpp"
#include "fuzz/puzzles/readers/input_forms.hpp"

namespace banrye::fuzz {
namespace {

Outcome broken(std::string kind, Message expected, Message actual, Message where) {
  return failed({std::move(kind), message("the rule"), std::move(expected), message("the reader"),
                 std::move(actual), std::move(where)});
}

Outcome check_case(const Problem& problem, std::string_view bytes, const std::string& text) {
  const auto reads_back = [&](const std::string& saved, std::string_view form) -> Outcome {
    const CaseOrError again = problem.shape.read(saved, Limits::solver);
    if (again && again->input.text() == text) return {};
    return broken("round trip", text, again ? again->input.text() : again.error().message(),
                  message("saved as: {0}", form));
  };
  if (Outcome outcome = reads_back(text, "canonical")) return outcome;
  for (const InputForm& saved_as : input_forms()) {
    if (Outcome outcome = reads_back(saved_as.apply(text), saved_as.name)) return outcome;
  }
  if (find_departure(bytes, text).has_value() == (bytes == text)) {
    return broken("strictness", message("a departure just when the bytes are not canonical"),
                  message("the opposite"), message("validation"));
  }
  return {};
}

Outcome check_parse(std::string_view bytes, const Mutant* /*mutant*/) {
  int readers = 0;
  for (const ProblemPointer& problem : all_puzzles()) {
    const CaseOrError reading = problem->shape.read(bytes, Limits::solver);
    const CaseOrError strict = problem->shape.read(bytes, Limits::contest);
    if (strict && (!reading || reading->input != strict->input)) {
      return broken("limits", message("the same case under wider limits"),
                    message("another result"), message("the limits"));
    }
    readers += reading ? 1 : 0;
    Outcome outcome = reading ? check_case(*problem, bytes, reading->input.text())
                              : check_error(bytes, reading.error());
    if (!outcome && !strict) outcome = check_error(bytes, strict.error());
    if (outcome) return outcome;
  }
  return readers <= 1 ? Outcome()
                      : broken("ambiguity", message("one puzzle at most"), message("several"),
                               message("the header"));
}

// A small case, in one of the forms in which people save it.
std::string saved_case(std::string_view bytes, Random& random) {
  const Shape& shape = random.pick(all_puzzles())->shape;
  const CaseOrError reading = shape.read(bytes, Limits::solver);
  const Family* family = &random.pick(shape.families);
  while (family->searches) family = &random.pick(shape.families);
  const Case input = reading ? shape.mutate(reading->input, random)
                             : family->make(random, draw_size(random, 20, shape.largest_size));
  return random.pick(input_forms()).apply(input.text());
}

}  // namespace

Outcome check_error(std::string_view bytes, const InputError& error) {
  const auto breaks = std::count_if(bytes.begin(), bytes.end(),
                                    [](char byte) { return byte == '\n' || byte == '\r'; });
  const std::string cause = error.cause();
  const bool printable =
      std::none_of(cause.begin(), cause.end(), [](unsigned char byte) { return byte < ' '; });
  const bool placed = error.line >= 1 && error.line <= static_cast<std::size_t>(breaks) + 1 &&
                      error.column >= 1 && error.column <= bytes.size() + 1;
  if (placed && printable && !cause.empty()) return {};
  return broken("error", message("a place inside the input, and a printable cause"),
                error.message(), message("the refusal"));
}

const Target parse_target{.name = "parse",
                          .check_alone = check_parse,
                          .takes_mutants = false,
                          .shares = 5,
                          .longest_input = 512,
                          .well_formed = saved_case};

}  // namespace banrye::fuzz
