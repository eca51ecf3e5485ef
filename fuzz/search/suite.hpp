// A problem's suite, and how one is built.
#pragma once

#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

/// The problem's own, or else one that is built now.
Suite suite_of(const Problem& problem, const Progress& progress = {});

/// The problem's mutants without the drills.
std::vector<const Mutant*> catalogue_of(const Problem& problem);

/// From the families, at every size. The mutants only add cases and move some forward; behaviours
/// do the rest.
std::vector<NamedCase> build_suite(const Problem& problem,
                                   const std::vector<const Mutant*>& mutants,
                                   const Progress& progress = {});

struct Candidate {
  NamedCase source;
  std::vector<Behaviour> behaviours;
  double cost = 1;
};

/// A greedy cover: the next case is the one whose new behaviours are worth most for its cost.
std::vector<NamedCase> cover(std::vector<Candidate> candidates);

/// The index of the first case on which the mutant's final answer is wrong.
std::optional<std::size_t> first_catch(const Problem& problem, const Mutant& mutant,
                                       const std::vector<NamedCase>& cases);

}  // namespace banrye::fuzz
