// Three searches share the time, by counted work so that a seed repeats a run:
//
// - The fuzzing engine's: it picks a case that reached new code, and we vary it, or edit it toward
//   a comparison that it has just made.
// - A directed one, which goes on from the case that came nearest to some comparison (goals.hpp).
// - Fresh cases of ever larger sizes (size_ladder.hpp).
//
// An operand that is worked out from the case, as in 7 * x + y == 86400, is solved for by the
// secant method: one run moves a value, and the next moves it as far as the slope says is needed.

#include "fuzz/libfuzzer/mutation/navigator.hpp"
#include <algorithm>
#include <bit>
#include <numeric>

namespace banrye::fuzz {
namespace {

// Work is counted in comparisons, which take about 10 ns each under the sanitizers.
constexpr double work_of_a_run = 1000;
constexpr double work_of_a_byte = 12;
constexpr double work_of_a_second = 1e8;
// Code that is not instrumented counts no work, so a run that takes this long counts by the clock.
constexpr double least_timed = 0.02;

constexpr std::size_t most_small_bytes = 300;
constexpr int largest_small_size = 32;

// Of an odd number, modulo 2^64. Each of Newton's steps doubles the bits that are right.
std::uint64_t inverse_of(std::uint64_t odd) {
  std::uint64_t inverse = odd;
  for (int step = 0; step < 5; ++step) inverse *= 2 - odd * inverse;
  return inverse;
}

}  // namespace

Navigator::Navigator(const Shape& shape, const ComparisonLog& log)
    : shape_(shape), log_(log), families_(shape.quick_families()), ladder_(shape.largest_size) {
  if (shape.has_reals) constants_.emplace();
}

bool Navigator::can_afford(Account account) const {
  constexpr std::array<double, accounts> shares{1, 0.15, 0.12, 0.3};
  return spent_[account] <= shares[account] * std::accumulate(spent_.begin(), spent_.end(), 0.0);
}

int Navigator::largest_after(const Case& input) const {
  const int allowed =
      can_afford(large) ? ladder_.ceiling() : std::min(ladder_.ceiling(), 2 * largest_small_size);
  return std::max(allowed, shape_.size(input));
}

Case Navigator::fresh(int size, Random& random) const {
  return random.pick(families_).make(random, size);
}

Case Navigator::next(std::size_t bytes, const Parent& parent, const Parent& other, Random& random) {
  if (const std::optional<Probe> probe = std::exchange(probe_, std::nullopt)) {
    if (std::optional<Case> solved = solve(*probe, random)) return std::move(*solved);
  }
  at_ceiling_ = false;
  goal_ = can_afford(directed) ? goals_.pick(random) : nullptr;
  if (goal_ != nullptr) {
    account_ = directed;
    return random.one_in(4) ? varied(goal_->aim.input, random) : toward(goal_->aim, random);
  }
  const int ceiling = ladder_.ceiling();
  if (shape_.largest_size > SizeLadder::lowest && can_afford(growth)) {
    account_ = growth;
    at_ceiling_ = ceiling < shape_.largest_size && !random.one_in(4);
    return fresh(at_ceiling_ ? ceiling : draw_size(random, 1, ceiling), random);
  }
  account_ = small;
  const bool is_wanted = (bytes <= most_small_bytes || can_afford(large)) && !random.one_in(10);
  const std::optional<Case> input = is_wanted ? parent() : std::nullopt;
  if (!input) return fresh(draw_size(random, 4, std::min(ceiling, largest_small_size)), random);
  if (const std::optional<Case> mate = other && random.one_in(5) ? other() : std::nullopt) {
    Case crossed = shape_.cross(*input, *mate, random);
    if (shape_.size(crossed) <= largest_after(*input)) return crossed;
  }
  if (logged_ && *logged_ == *input && !log_.touched().empty() && !random.one_in(3)) {
    for (int tries = 0; tries < 4; ++tries) {
      const std::size_t number = random.pick(log_.touched());
      const Site* const site = log_.site(number);
      if (site == nullptr || site->unequal == 0) continue;
      const auto sample = static_cast<Site::Sample>(random.below(3));
      return toward({*input, number, sample, site->right_is_constant, log_.operands(*site, sample)},
                    random);
    }
  }
  return varied(*input, random);
}

Case Navigator::varied(const Case& input, Random& random) {
  const int largest = largest_after(input);
  if (constants_ && random.one_in(3))
    return shape_.steer(input, constants_->draw(random), largest, random);
  if (!words_.empty() && random.one_in(4))
    return shape_.steer(input, any_word(random), largest, random);
  Case next = shape_.mutate(input, random);
  return shape_.size(next) <= largest ? next : input;
}

Operands Navigator::any_word(Random& random) const {
  constexpr std::string_view separators = "   ,;:=/.\n";
  std::string word = random.pick(words_);
  if (random.one_in(2)) word.insert(random.one_in(2) ? 0 : word.size(), 1, random.pick(separators));
  return {.kind = Operands::texts, .wanted_text = std::move(word)};
}

void Navigator::keep_word(std::string_view word, Random& random) {
  constexpr int most_words = 128;
  if (word.empty() || std::find(words_.begin(), words_.end(), word) != words_.end()) return;
  if (words_.size() < most_words) {
    words_.emplace_back(word);
  } else if (random.one_in(8)) {
    words_[random.below(most_words)] = word;
  }
}

Case Navigator::toward(const Aim& aim, Random& random) {
  const int largest = largest_after(aim.input);
  if (aim.operands.kind == Operands::integers && aim.operands.bits > 1 && random.one_in(3)) {
    const Wide step = Wide{1} << (random.one_in(2) ? 0 : random.below(random.one_in(2) ? 16 : 64));
    probe_ = {aim, random.next(), random.one_in(2) ? step : -step};
    return shape_.shift(aim.input, probe_->place, probe_->amount, largest, random);
  }
  Operands operands = aim.operands;
  if (!aim.is_constant && random.one_in(2)) {
    std::swap(operands.seen, operands.wanted);
    std::swap(operands.seen_text, operands.wanted_text);
  }
  return shape_.steer(aim.input, operands, largest, random);
}

std::optional<Case> Navigator::solve(const Probe& probe, Random& random) const {
  const Site* const site = logged_ ? log_.site(probe.aim.site) : nullptr;
  const Operands& before = probe.aim.operands;
  if (site == nullptr || site->unequal == 0 || site->bits != before.bits) return {};
  const Wide gap = before.gap();
  const Wide gain = before.signed_value(gap - log_.operands(*site, probe.aim.sample).gap());
  if (gain == 0) return {};
  Wide amount = gap * probe.amount / gain;
  // A product that wraps round, as in a hash, is undone by the inverse of its factor.
  const int twos = std::countr_zero(static_cast<std::uint64_t>(gain));
  if (gap * probe.amount % gain != 0 && gap % (Wide{1} << twos) == 0 && random.one_in(2)) {
    const Operands narrower{.bits = before.bits - twos};
    amount = probe.amount * narrower.signed_value((gap >> twos) * inverse_of(gain >> twos));
  } else if (gap * probe.amount % gain != 0 && random.one_in(2)) {
    amount += ((gap < 0) == (gain < 0)) == (probe.amount > 0) ? 1 : -1;
  }
  return shape_.shift(probe.aim.input, probe.place, amount, largest_after(probe.aim.input), random);
}

void Navigator::charge(const Case& input, double work) {
  const std::size_t bytes = input.text().size();
  work += work_of_a_run + work_of_a_byte * static_cast<double>(bytes);
  spent_[account_ == small && bytes > most_small_bytes ? large : account_] += work;
  if (goal_ != nullptr) goal_->spent += work;
}

void Navigator::discard(const Case& input) {
  charge(input, 0);
  probe_.reset();
}

void Navigator::learn(const Case& input, double cpu_seconds, Random& random) {
  const bool ran_here = std::exchange(last_run_, log_.run()) != log_.run();
  const auto counted = static_cast<double>(ran_here ? log_.work() : 0);
  charge(input, cpu_seconds >= least_timed ? cpu_seconds * work_of_a_second : counted);
  ladder_.note(shape_.size(input), cpu_seconds, at_ceiling_);
  logged_ = ran_here ? std::optional(input) : std::nullopt;
  if (!ran_here) return;
  goals_.update(input, log_, random);
  keep_word(log_.matched(), random);
}

}  // namespace banrye::fuzz
