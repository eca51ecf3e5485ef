// Answers for the cases that the reference cannot afford.
//
// On such a case, an edit that only silences an overflow looks as good as one that fixes it. But a
// program that is right except for a lack of room is right once it has room. So a copy of it with
// wider integers or longer arrays stands in for the reference there, if that copy passes every case
// that can be compared, and is clean under the sanitizers on the others.
#pragma once

#include <mutex>

#include "fuzz/judge/run/program_under_test.hpp"

namespace banrye::fuzz {

class StandIn {
 public:
  StandIn(const ProgramUnderTest& program, const Progress& progress);

  /// The same, but its problem takes the stand-in's answer where the reference has none.
  const ProgramUnderTest& program() const { return answered_; }
  bool exists() const { return chosen_.has_value(); }
  /// Those of the suite.
  const std::vector<Case>& unaffordable() const { return unaffordable_; }

  /// Looks for one among the roomier copies of a text that fails on this case.
  void choose_for(const SyntaxTree& tree, const Case& failing);
  /// Takes this text with wide integers, if that qualifies.
  void choose_wide(const std::string& text);

 private:
  bool is_unaffordable(const Case& input) const;
  bool take_if_qualified(const std::string& text, std::vector<Case> cases);
  bool take_wide_if_qualified(const std::string& narrow, const std::vector<Case>& cases);
  std::optional<std::string> answer(const Case& input);

  const ProgramUnderTest& own_;
  const Progress& progress_;
  Problem problem_ = own_.problem();
  Judge judge_{problem_, own_.judge().isolation, own_.judge().options, own_.judge().suite,
               own_.judge().stop};
  ProgramUnderTest answered_ =
      own_.changed([this](ProgramUnderTest::Setup& setup) { setup.judge = &judge_; });
  std::vector<Case> unaffordable_;
  std::mutex mutex_;
  std::optional<ProgramUnderTest> chosen_;
  std::map<std::uint64_t, std::optional<std::string>> answers_;  ///< The chosen one's, by hash.
};

}  // namespace banrye::fuzz
