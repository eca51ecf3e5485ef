// Any change to a case changes its whole play, so greedy deletion sticks early. The shrinker
// therefore also searches afresh at smaller sizes, and walks sideways among failing cases of one
// size until a deletion works again. The best case only ever moves down the problem's total order.

#include "fuzz/search/shrinker.hpp"

#include <unordered_map>

namespace banrye::fuzz {
namespace {

class Tester {
 public:
  Tester(const Fails& fails, const ShrinkOptions& options) : fails_(fails), options_(options) {}

  bool spent() const { return tests_ >= options_.most_tests || options_.deadline.passed(); }

  bool fails(const Case& input) {
    const std::uint64_t key = hash_of(input.text());
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    if (spent()) return false;
    ++tests_;
    return known_[key] = fails_(input);
  }

  void note_simpler(const Case& input) const {
    if (options_.on_simpler) options_.on_simpler(input);
  }

  Shrunk result(const Case& input) const { return {input, tests_, !spent()}; }

 private:
  const Fails& fails_;
  const ShrinkOptions& options_;
  std::unordered_map<std::uint64_t, bool> known_;  // By hash: a large case is 33 MB.
  std::size_t tests_ = 0;
};

class Shrinker {
 public:
  Shrinker(const Shape& shape, const Case& input, Tester& tester)
      : shape_(shape),
        tester_(tester),
        limits_(shape.admits(input, Limits::contest) ? Limits::contest : Limits::solver),
        best_(input),
        rank_(shape.rank(input)) {}

  Case run(const std::vector<Case>& hints) {
    for (const Case& hint : hints) improve(hint);
    search_afresh(30);
    descend();
    shape_.smallest_cases(taker_);
    descend();
    for (std::optional<Case> before; before != best_ && !tester_.spent();) {
      before = best_;
      search_afresh(150);
      descend();
      walk_sideways(200);
    }
    return best_;
  }

 private:
  bool fails(const Case& input) { return shape_.admits(input, limits_) && tester_.fails(input); }

  bool improve(const Case& input) {
    Rank rank = shape_.rank(input);
    if (rank >= rank_ || !fails(input)) return false;
    best_ = input;
    rank_ = std::move(rank);
    tester_.note_simpler(best_);
    return true;
  }

  bool reduce_once(const Case& from) {
    const Rank before = rank_;
    shape_.reductions(from, taker_);
    return rank_ < before;
  }

  void descend() {
    while (reduce_once(Case(best_))) {
    }
  }

  void search_afresh(int tries_a_size) {
    const std::vector<Family> families = shape_.quick_families();
    if (families.empty()) return;
    // Families that take no size are all that there is to try at any size.
    for (int tries = 0; shape_.largest_size == 0 && tries < tries_a_size && !tester_.spent();
         ++tries)
      improve(random_.pick(families).make(random_, 0));
    for (int size = 2; size < std::min(shape_.size(best_), 7); ++size) {
      for (int tries = 0; tries < tries_a_size && !tester_.spent(); ++tries) {
        const Case input = random_.pick(families).make(random_, size);
        if (shape_.size(input) <= size && improve(input)) return;
      }
    }
  }

  void walk_sideways(int steps) {
    Case here = best_;
    for (int failing = 0; steps > 0 && failing < 8 && !tester_.spent(); --steps) {
      const Case next = shape_.mutate(here, random_);
      if (next == here || shape_.size(next) > shape_.size(best_) || !fails(next)) continue;
      ++failing;
      here = next;
      if (improve(here) || reduce_once(here)) return descend();
    }
  }

  const Shape& shape_;
  Tester& tester_;
  Limits limits_;
  Case best_;
  Rank rank_;
  Random random_{1};
  Taker taker_{[this](const Case& input) { return improve(input); },
               [this] { return tester_.spent(); }};
};

}  // namespace

Shrunk shrink(const Shape& shape, const Case& input, const Fails& fails,
              const ShrinkOptions& options) {
  Tester tester(fails, options);
  return tester.result(Shrinker(shape, input, tester).run(options.hints));
}

Shrunk shrink_bytes(const std::string& bytes, const Fails& fails, const ShrinkOptions& options) {
  Tester tester(fails, options);
  std::string best = bytes;
  for (std::size_t before = 0; before != best.size();) {
    before = best.size();
    for (std::size_t chunk = best.size(); chunk > 0; chunk /= 2) {
      for (std::size_t at = 0; at < best.size() && !tester.spent();) {
        std::string shorter = std::string(best).erase(at, chunk);
        if (tester.fails(Case(shorter))) {
          best = std::move(shorter);
          tester.note_simpler(Case(best));
        } else {
          at += chunk;
        }
      }
    }
  }
  return tester.result(Case(best));
}

}  // namespace banrye::fuzz
