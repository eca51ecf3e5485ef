// Where corpora are, and how one is minimised.
#pragma once

#include <string>
#include <vector>

#include "fuzz/libfuzzer/driver/finding.hpp"
#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

/// The seeds that come with banrye.
Path seed_corpus(const Target& target);
/// What fuzzing has added.
Path grown_corpus(const Path& out, const Target& target);

/// All that comes with banrye for a puzzle: its regression cases, its suite, and its seeds.
std::vector<NamedCase> shipped_cases(const Problem& problem);

struct Minimised {
  std::size_t before = 0;
  std::size_t after = 0;
  Path folder;
  std::vector<Finding> findings;  ///< If there are any, the corpus was left as it was.
};

/// Leaves in the grown corpus just those inputs, of its own and of `sources`, that add coverage.
/// It removes nothing until they are seen to cover as much as all of them did.
Minimised minimise(const Subject& subject, const std::vector<Path>& sources, const Path& out);

}  // namespace banrye::fuzz
