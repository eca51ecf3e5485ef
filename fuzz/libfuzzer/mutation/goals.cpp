#include "fuzz/libfuzzer/mutation/goals.hpp"
#include <bit>

namespace banrye::fuzz {
namespace {

// Beyond this, more matches at one site mean only a longer case.
constexpr std::uint32_t most_matches = 64;
// A goal keeps its case, and there may be thousands of goals.
constexpr std::size_t longest_kept = 16'384;

}  // namespace

void Goals::update(const Case& input, const ComparisonLog& log, Random& random) {
  if (input.text().size() > longest_kept) return;
  for (const std::size_t number : log.touched()) {
    const Site* const site = log.site(number);
    if (site == nullptr) continue;
    if (site->equal > 0) {
      best_[number * measures + gap].score = best_[number * measures + bits].score = 0;
      if (site->unequal > 0)
        offer(number, matches, most_matches - std::min(site->equal, most_matches), input, log,
              random);
    } else if (site->unequal > 0) {
      offer(number, gap, site->distance, input, log, random);
      const Site::Pair& last = site->samples[Site::last];
      if (site->bits > 8)
        offer(number, bits, std::popcount(last.left ^ last.right), input, log, random);
    }
  }
}

void Goals::offer(std::size_t number, Measure measure, std::uint64_t score, const Case& input,
                  const ComparisonLog& log, Random& random) {
  Best& best = best_[number * measures + measure];
  if (score > best.score) return;
  const std::size_t bytes = input.text().size();
  const bool is_nearer = score < best.score;
  // A search must be able to drift among cases that are equally near.
  if (!is_nearer && (score == 0 || best.goal < 0 || bytes > best.bytes + 2 || !random.one_in(8)))
    return;
  if (best.goal < 0) {
    best.goal = static_cast<int>(goals_.size());
    goals_.emplace_back();
    open_.push_back(number * measures + measure);
  }
  const Site& site = *log.site(number);
  const Site::Sample sample = measure == gap ? Site::closest : Site::last;
  Goal& goal = goals_[best.goal];
  goal.aim = {input, number, sample, site.right_is_constant, log.operands(site, sample)};
  if (is_nearer) goal.spent = 0;
  best.score = score;
  best.bytes = is_nearer ? bytes : std::min(bytes, best.bytes);
}

Goals::Goal* Goals::pick(Random& random) {
  constexpr int drawn = 4;
  Goal* chosen = nullptr;
  for (int tries = 0; tries < drawn && !open_.empty(); ++tries) {
    std::size_t& place = open_[random.below(static_cast<int>(open_.size()))];
    Goal& goal = goals_[best_[place].goal];
    if (best_[place].score == 0) {
      goal.aim.input = Case();
      place = open_.back();
      open_.pop_back();
    } else if (chosen == nullptr || goal.spent < chosen->spent) {
      chosen = &goal;
    }
  }
  return chosen;
}

}  // namespace banrye::fuzz
