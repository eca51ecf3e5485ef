// One round of the search: the single edits of one text, the likeliest first.
#pragma once

#include <atomic>

#include "fuzz/judge/repair/batch.hpp"
#include "fuzz/judge/repair/suspicion.hpp"

namespace banrye::fuzz {

/// CPU seconds, summed over all the threads, so that a busy machine gets as far as an idle one.
class Budget {
 public:
  explicit Budget(Deadline closing) : closing_(std::move(closing)) {}

  /// Runs it, and counts the work of this thread.
  void spend(const std::function<void()>& work);
  double spent() const { return static_cast<double>(microseconds_) / 1e6; }
  bool allows(double end) const { return spent() < end && !closing_.passed(); }

 private:
  Deadline closing_;
  std::atomic<std::int64_t> microseconds_ = 0;
};

/// What an edit did on the pool, until it had failed too often to be of interest.
struct Tried {
  std::size_t edit = 0;
  int fixed = 0;
  int unfixed = 0;
  int kept = 0;
  int broken = 0;
  bool gets_further = false;  ///< It passes the place of a crash, and meets another.

  bool is_flawless() const { return fixed > 0 && unfixed + broken == 0; }
  /// From 0 to 1.
  double merit() const;
  /// Chance is an unlikely reason for what it mends.
  bool is_telling() const { return gets_further || (fixed >= 3 && merit() > 0.3); }
};

class Round {
 public:
  /// `more` are cases for an edit that has passed the pool.
  Round(const ProgramUnderTest& program, const SyntaxTree& tree, Pool& pool, bool sanitized,
        std::vector<Edit> edits, const Suspicion& suspicion, const std::vector<Case>& more,
        Budget& budget, Refusals& refusals);

  /// The next edit that passes every case that it is given. Nothing once the budget has been spent
  /// up to `end`, or when all have been tried.
  std::optional<std::size_t> next(const std::function<double()>& end, const Progress& progress);
  /// An edit from `next` has failed on this case after all.
  void refute(std::size_t edit, const Case& input);

  const Edit& edit(std::size_t number) const { return edits_[number]; }
  std::size_t tried() const { return tried_; }
  std::size_t untried() const { return edits_.size() - std::min<std::size_t>(next_, batch_end_); }
  /// Why some edits could not be built, or nothing.
  const std::string& error() const { return error_; }
  /// Those that fix some cases and break none, the best first.
  std::vector<Tried> partial() const;
  /// How likely each line is to hold the bug.
  std::map<int, double> line_scores() const;

 private:
  void build_batch();
  void try_edit(std::size_t number);
  bool helps_on(const Measured& one, const Attempt& attempt, Tried& tried);
  void note_refutation(Tried& tried, const Case& input);
  bool passes_more(const Attempt& attempt, Tried& tried);

  const ProgramUnderTest& program_;
  const SyntaxTree& tree_;
  Pool& pool_;
  bool sanitized_;
  const Suspicion& suspicion_;
  const std::vector<Case>& more_;
  Budget& budget_;
  Refusals& refusals_;
  std::vector<Edit> edits_;
  std::optional<Batch> batch_;
  std::string error_;
  std::size_t batch_begin_ = 0;
  std::size_t batch_end_ = 0;
  double build_cost_ = 0;  ///< Of this batch.
  double paid_until_ = 0;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> tried_ = 0;  ///< Those that compiled.
  mutable std::mutex mutex_;
  std::map<std::size_t, Tried> promising_;
  std::set<std::size_t> survivors_;
  /// By line: the runs of its edits on failing cases, and those that then failed otherwise or
  /// passed.
  std::map<int, std::pair<int, int>> effects_;
};

}  // namespace banrye::fuzz
