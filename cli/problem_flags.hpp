// The flags that say which problem is meant, and how its own programs are run.
#pragma once

#include "cli/built_in.hpp"
#include "cli/verb.hpp"

namespace banrye::cli {

struct ProblemFlags {
  Flag& declare_name(Flags& flags);
  /// Such as --moves.
  void declare_variants(Flags& flags);
  /// For a verb that may run a problem's own programs.
  void declare_helpers(Flags& flags);

  fuzz::ProblemOptions options(const Context& context) const;
  fuzz::ProblemPointer open(const fuzz::ProblemOptions& options) const;
  fuzz::ProblemPointer open(const Context& context) const { return open(options(context)); }
  /// The words that name it again, as a shell needs them.
  std::string typed(const fuzz::Problem& problem) const;

  std::string name;
  std::map<std::string, std::optional<int>> variants;  ///< By flag.
  std::optional<std::string> input;  ///< With the next two, it stands in for a name.
  std::string reference;
  std::optional<double> tolerance;
  std::optional<std::string> compare;
  std::vector<Path> includes;
  bool sandboxed = true;
  bool warm = true;
};

}  // namespace banrye::cli
