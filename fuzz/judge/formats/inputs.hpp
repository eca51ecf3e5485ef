// Where a problem's cases come from: its declared shape, its generators, and its validator's veto.
#pragma once

#include <deque>
#include "fuzz/judge/formats/folder.hpp"
#include "fuzz/judge/formats/helper.hpp"

namespace banrye::fuzz {

class ProblemInputs {
 public:
  ProblemInputs(const ProblemFiles& files, const ProblemOptions& options);

  /// Its families and mutations keep within the reach. It lives no longer than this does.
  Shape shape(Reach reach = {});
  /// Throws if it is no valid case.
  Case fixed_case(const FixedCase& fixed);
  /// Whether the validator takes it, if there is one.
  bool is_valid(const std::string& text);
  /// Those that must be built before cases can be made.
  std::vector<Helper*> helpers();

 private:
  /// Why the validator refuses it, if it does.
  std::optional<InputError> objection(const std::string& text);
  CaseOrError read(std::string_view bytes);
  Case generated(Helper& generator, std::uint64_t seed);
  Family vetted(const Family& family);

  const ProblemFiles& files_;
  const ProblemOptions& options_;
  std::optional<Shape> declared_;
  std::optional<Helper> validator_;
  std::deque<Helper> generators_;
  std::mutex mutex_;
  std::map<std::uint64_t, bool> validity_;  ///< By hash.
};

}  // namespace banrye::fuzz
