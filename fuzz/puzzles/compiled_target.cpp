#include "fuzz/libfuzzer/engine.hpp"
#include "fuzz/puzzles/list.hpp"

namespace banrye::detail {

const TargetProgram& compiled_target(const char* name) {
  static const fuzz::Target& target = fuzz::target_named(name, fuzz::compiled_targets());
  const auto mutant_named = [](std::string_view id) {
    const fuzz::Mutant* const mutant = fuzz::find_mutant(id);
    require_fit(target, mutant);
    return mutant;
  };
  static const TargetProgram program{target, shape_of(target), mutant_named};
  return program;
}

}  // namespace banrye::detail
