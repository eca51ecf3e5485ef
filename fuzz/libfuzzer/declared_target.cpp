#include "fuzz/libfuzzer/declared_target.hpp"
#include "banrye/detail/property.hpp"
#include "fuzz/libfuzzer/input_state.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

// The command knows a user's programs in a build folder by these bytes (see targets.cpp).
const volatile char program_mark[] = "==banrye== a program with targets";

std::size_t widest_value(const language::Declaration& declaration) {
  constexpr std::size_t widest_letter = 4;
  constexpr std::size_t widest_number = 25;
  std::size_t widest = 1;
  for (const language::Field& field : declaration.fields) {
    if (field.kind == language::Field::letters)
      widest = std::max(widest, field.block == 0 ? widest_letter : 2 * widest_letter);
    else if (!field.is_single() || field.block != 0)
      widest = std::max(widest, widest_number);
    for (const std::string& word : field.spellings) widest = std::max(widest, word.size() + 1);
  }
  return widest;
}

}  // namespace

detail::TargetProgram program_for(const Declared& declared, std::string corpus, int clang) {
  // Room for the single values, and for a bound that is too low because it subtracts a field.
  constexpr std::size_t spare_bytes = 100'000;
  static_cast<void>(*program_mark);
  Random random(1);
  const std::size_t least = declared.largest_case({.size = 1}, false, random).text().size();
  const double allowed = most_values(declared.declaration());
  const std::size_t limit = std::max(most_fuzzed_values, least);
  const auto values = static_cast<std::size_t>(std::min(allowed, static_cast<double>(limit)));
  Target target{.takes_mutants = false,
                .longest_input =
                    static_cast<int>(values * widest_value(declared.declaration()) + spare_bytes),
                .corpus = std::move(corpus),
                .shape = std::make_shared<Shape>(declared.shape({.values = limit})),
                .clang = clang,
                .has_larger = allowed > static_cast<double>(limit)};
  const auto no_mutant = [](std::string_view id) -> const Mutant* {
    if (id.empty()) return nullptr;
    throw JobError(format("this target cannot run the mutant {}", id));
  };
  return {target, target.shape.get(),         no_mutant, declared.declaration().text,
          {},     {{std::string(whole_test)}}};
}

}  // namespace banrye::fuzz

namespace banrye::detail {

const TargetProgram& declared_target(std::string_view shape, Checked (*check)(const Input&),
                                     const char* corpus, int clang) {
  static TargetProgram program =
      fuzz::program_for({shape, {"BANRYE_TARGET's shape"}}, corpus, clang);
  program.run = [check,
                 owner = std::make_shared<const InputShapeState>(InputShapeState{*program.shape})](
                    const fuzz::Case& input, fuzz::Checking& checking) {
    const Input given(std::make_shared<InputState>(InputState{owner, input}));
    return run_body(0, checking, [&] {
      enter_suspect();
      return check(given);
    });
  };
  return program;
}

}  // namespace banrye::detail
