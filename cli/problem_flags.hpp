// The flags that say which problem is meant, and how its own programs are run.
#pragma once

#include "cli/built_in.hpp"
#include "cli/verb.hpp"

namespace banrye::cli {

struct ProblemFlags {
  Flag& declare_name(Flags& flags);
  /// Such as --moves.
  void declare_variants(Flags& flags);
  /// Those that stand in for a name, or for the keys of its problem.toml. The second are on
  /// answers.
  void declare_inputs(Flags& flags);
  void declare_answers(Flags& flags);
  /// For a verb that may run a problem's own programs.
  void declare_helpers(Flags& flags);

  /// For a verb whose name may be left out. If what was taken for that is a file, it is moved to
  /// the front of the others.
  void sort_out_name(Words& files);
  bool describes_inputs() const { return input || !generators.empty() || !validator.empty(); }

  fuzz::ProblemOptions options(const Context& context) const;
  fuzz::ProblemPointer open(const fuzz::ProblemOptions& options) const;
  fuzz::ProblemPointer open(const Context& context) const { return open(options(context)); }
  /// The words that name it again, as a shell needs them.
  std::string typed(const fuzz::Problem& problem) const;

  std::string name;
  std::map<std::string, std::optional<int>> variants;  ///< By flag.
  std::optional<std::string> input;
  std::vector<Path> generators;
  Path validator;
  Path reference;
  Path checker;
  std::optional<double> tolerance;
  std::optional<std::string> compare;
  std::optional<double> time_limit;
  std::vector<Path> includes;
  bool sandboxed = true;
  bool warm = true;

 private:
  /// Each that was given, with its value.
  std::vector<std::pair<std::string, std::string>> parts() const;
  void apply_parts(fuzz::ProblemFiles& files) const;
};

}  // namespace banrye::cli
