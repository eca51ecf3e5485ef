#include "fuzz/puzzles/compiled_target.hpp"

#include "fuzz/libfuzzer/engine.hpp"
#include "fuzz/puzzles/list.hpp"

namespace banrye::fuzz {

const detail::TargetProgram& compiled_target(const char* name) {
  static const Target& target = target_named(name, compiled_targets());
  const auto mutant_named = [](std::string_view id) {
    const Mutant* const mutant = find_mutant(id);
    require_fit(target, mutant);
    return mutant;
  };
  static const detail::TargetProgram program{target, shape_of(target), mutant_named};
  return program;
}

}  // namespace banrye::fuzz
