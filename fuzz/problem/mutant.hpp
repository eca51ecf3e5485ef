#pragma once

#include <string>
#include <string_view>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

/// A solver with one known bug, which a check runs in place of the fast one.
struct Mutant {
  std::string id;
  std::string_view problem;
  std::string_view bug;     ///< One line, in English.
  std::string_view advice;  ///< What to look for in one's own code, in English.
  std::string_view scope;   ///< For a variant, such as "in the left move".
  /// A drill crashes or hangs, to test the path that such a finding takes. It runs only in a
  /// sanitized child process, and is no part of the catalogue.
  bool drill = false;

  /// The bug and its scope, translated.
  std::string summary() const {
    if (scope.empty()) return std::string(translate(bug));
    return format("{} ({})", translate(bug), translate(scope));
  }
};

/// Every mutant is one of these, with its problem's own kind of solver.
template <class Kind>
struct MutantOf : Mutant {
  Kind solver;

  static const Kind& solver_of(const Mutant& mutant) {
    return static_cast<const MutantOf&>(mutant).solver;
  }
};

}  // namespace banrye::fuzz
