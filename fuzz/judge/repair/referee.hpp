// Decides which of a search's texts is the fix, and keeps the cases that refuted the others.
#pragma once

#include "fuzz/judge/repair/batch.hpp"
#include "fuzz/judge/repair/revision.hpp"
#include "fuzz/judge/repair/stand_in.hpp"
#include "fuzz/judge/repair/validation.hpp"

namespace banrye::fuzz {

/// A text that has passed a validation.
struct Accepted {
  std::string text;
  std::uint64_t cases = 0;  ///< As in `Validation`.
  Unsanitized unsanitized;
};

class Referee {
 public:
  /// `cases` must be passed. With `is_undefined`, a sanitizer objects to the first.
  Referee(StandIn& stand_in, std::string original, std::vector<Case> cases, bool is_undefined,
          std::uint64_t seed, const Progress& progress);

  /// If it holds, it is accepted, less each part that it can do without. Otherwise this gives the
  /// case that refutes it, if it came to one.
  std::optional<JudgedCase> consider(const Revision& revision, const Pool& pool);

  const std::optional<Accepted>& accepted() const { return accepted_; }
  /// No further text is worth its validation.
  bool has_had_enough() const;
  /// Those that were given, after those that have refuted a text.
  const std::vector<Case>& known() const { return known_; }
  /// Whether the program or an edit of it has shown undefined behaviour.
  bool meets_undefined() const { return is_undefined_ || !undefined_.empty(); }
  /// Why edits that fix the small cases were turned down, and what the accepted one was spared.
  std::vector<std::string> notes() const;

 private:
  Validation offer(const std::string& text);
  Revision pruned(Revision revision, const Pool& pool) const;

  StandIn& stand_in_;
  const ProgramUnderTest& program_ = stand_in_.program();
  std::string original_;
  std::vector<Case> known_;
  bool is_undefined_;
  std::uint64_t seed_;
  const Progress& progress_;
  std::optional<Accepted> accepted_;
  std::string undefined_;  ///< The first complaint of a sanitizer about an edit.
  int validations_ = 0;
  int slow_validations_ = 0;
};

}  // namespace banrye::fuzz
