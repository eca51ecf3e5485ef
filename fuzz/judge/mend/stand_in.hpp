// Answers for the cases that the reference cannot afford.
//
// On such a case, an edit that only silences an overflow looks as good as one that mends it. But a
// program that is right except for a lack of room is right once it has room. So a copy of it with
// wider integers or longer arrays stands in for the reference there, if that copy passes every case
// that can be compared, and is clean under the sanitizers on the others.
#pragma once

#include <mutex>

#include "fuzz/judge/inside/specimen.hpp"

namespace banrye::fuzz {

class StandIn {
 public:
  StandIn(const Specimen& specimen, const Suite& suite, const Progress& progress);

  /// The same, but its puzzle takes the stand-in's answer where the reference has none.
  const Specimen& specimen() const { return answered_; }
  bool exists() const { return chosen_ != nullptr; }
  /// Those of the suite.
  const std::vector<Case>& unaffordable() const { return unaffordable_; }

  /// Looks for one among the roomier copies of a text that fails on this case.
  void choose_for(const Outline& outline, const Case& failing);
  /// Takes this text with wide integers, if that qualifies.
  void choose_wide(const std::string& text);

 private:
  struct Chosen {
    Chosen(const Specimen& specimen, Program built);

    Program program;
    Trial trial;
    Runner runner{trial};
    std::map<std::uint64_t, std::optional<std::string>> answers;  ///< By hash.
  };

  bool is_unaffordable(const Case& input) const;
  bool take_if_qualified(const std::string& text, std::vector<Case> cases);
  bool take_wide_if_qualified(const std::string& narrow, const std::vector<Case>& cases);
  std::optional<std::string> answer(const Case& input);

  const Specimen& own_;
  const Suite& suite_;
  const Progress& progress_;
  Puzzle puzzle_ = own_.puzzle;
  Specimen answered_{puzzle_, own_.submission, own_.isolation, own_.options, own_.prepared};
  std::vector<Case> unaffordable_;
  std::mutex mutex_;
  std::unique_ptr<Chosen> chosen_;
};

}  // namespace banrye::fuzz
