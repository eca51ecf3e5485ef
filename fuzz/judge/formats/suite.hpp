// The cases of a problem whose reference is somebody's program. The reference is timed on ever
// larger cases, which gives its reach. It is explored on small ones, and the cases that cover what
// it did there go into the suite, with the samples and a few of the largest.
#pragma once

#include <map>
#include "fuzz/judge/formats/accepted.hpp"
#include "fuzz/judge/formats/inputs.hpp"
#include "fuzz/judge/formats/reach.hpp"

namespace banrye::fuzz {

/// A problem's suite and its fresh cases, within what its reference can afford.
class ProblemSuite {
 public:
  ProblemSuite(const ProblemFiles& files, ProblemInputs& inputs, ReferenceChoice& reference,
               const Compare& compare, Path cache);

  /// The fixed cases, small ones that exploring the reference found, and the largest. The first
  /// call checks the reference against the samples and finds its reach.
  const Suite& suite(const Progress& progress);

  /// The fixed cases and some small ones. Until `suite` is called, the reach goes no further than
  /// these.
  Suite first_suite();

  /// Most are small, some are changes to the suite's cases, and a few are of any size.
  Case fresh_case(std::uint64_t seed, std::uint64_t number) const;

  /// The user's answer, or else the reference's. Nothing for a case beyond the reference's reach.
  std::optional<std::string> expected(const Case& input);

  /// As `Oracle::adopt`.
  void adopt(const TestCase& given, const std::string& origin);
  /// The answer that the user gave, or null.
  const std::string* given_answer(const Case& input);

  /// The one that has this text, or null.
  const FixedCase* fixed_case(const Case& input) const;
  /// As `FixedCase::judging`, of each that has this text, or else the usual one.
  std::vector<std::size_t> judgings_of(const Case& input) const;
  /// As `Oracle::origin_of`.
  std::string origin_of(const Case& input);

  /// Says how far answers are compared, if that is not all the way. Translated.
  std::string reach_in_words() const;

 private:
  struct Given {
    std::string answer;
    std::string origin;
  };

  std::optional<std::string> references_answer(const Case& input);
  void add_fixed_cases();
  void adopt_fixed(const FixedCase& fixed, const Case& input);
  void require_some_output();
  void find_reach(const Progress& progress);
  void find_or_recall_small_cases(const Progress& progress);
  void add_large_cases();
  bool recall(const Path& file);

  const ProblemFiles& files_;
  ProblemInputs& inputs_;
  ReferenceChoice& reference_;
  const Compare& compare_;
  Path cache_;

  bool has_fixed_cases_ = false;
  bool built_ = false;
  Suite suite_;
  std::vector<NamedCase> small_cases_;
  /// By hash. These are answered whatever the reach.
  std::map<std::uint64_t, const FixedCase*> fixed_;
  std::map<std::uint64_t, std::set<std::size_t>> judgings_;
  std::mutex mutex_;
  std::map<std::uint64_t, Given> given_;  ///< By hash.
  Reaches reaches_;
  Shape whole_ = inputs_.shape();
  Shape quick_;
  Shape affordable_;
  /// With no sizes to go by: the shortest input that the reference could not afford.
  std::atomic<std::size_t> shortest_unaffordable_ = SIZE_MAX;
};

}  // namespace banrye::fuzz
