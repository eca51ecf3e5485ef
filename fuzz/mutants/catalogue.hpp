#pragma once

#include <vector>

#include "fuzz/mutants/mutant.hpp"

namespace banrye::fuzz {

std::vector<Mutant> mutants_2048();
std::vector<Mutant> mutants_dice();
std::vector<Mutant> drills();

}  // namespace banrye::fuzz
