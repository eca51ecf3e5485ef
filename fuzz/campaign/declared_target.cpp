#include "fuzz/campaign/engine.hpp"
#include "fuzz/campaign/input_state.hpp"

namespace banrye::detail {
namespace {

// A fuzzer gains more from many small cases than from a few large ones.
constexpr std::size_t usual_values = 4000;
constexpr std::size_t bytes_a_value = 21;

std::shared_ptr<const InputShapeState> own_shape;
Checked (*own_check)(const Input&) = nullptr;

fuzz::Outcome check_declared(std::string_view bytes, const fuzz::Mutant* /*mutant*/) {
  const fuzz::CaseOrError reading = own_shape->shape.read(bytes, Limits::solver);
  if (!reading) return {};
  const Checked checked =
      own_check(Input(std::make_shared<InputState>(InputState{own_shape, reading->input})));
  if (checked.passed) return {};
  return fuzz::failed({"answer", fuzz::in_english("expected"), checked.expected,
                       fuzz::in_english("actual"), checked.actual, checked.where});
}

}  // namespace

const TargetProgram& declared_target(std::string_view shape, Checked (*check)(const Input&),
                                     const char* corpus) {
  const fuzz::Declared declared(shape, {"BANRYE_TARGET's shape"});
  fuzz::Random random(1);
  const std::size_t least_bytes = declared.largest_case({.size = 1}, false, random).text().size();
  const std::size_t values = usual_values + least_bytes;
  own_shape = std::make_shared<InputShapeState>(
      InputShapeState{declared.shape({.size = usual_values / 2, .values = values})});
  own_check = check;
  static const fuzz::Target target{.check_alone = check_declared,
                                   .takes_mutants = false,
                                   .longest_input = static_cast<int>(values * bytes_a_value),
                                   .corpus = corpus};
  const auto no_mutant = [](std::string_view id) -> const fuzz::Mutant* {
    if (id.empty()) return nullptr;
    throw fuzz::Trouble(fuzz::compose("this target cannot run the mutant {}", id));
  };
  static const TargetProgram program{target, &own_shape->shape, no_mutant, std::string(shape)};
  return program;
}

}  // namespace banrye::detail
