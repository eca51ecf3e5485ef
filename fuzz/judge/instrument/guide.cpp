#include "fuzz/judge/instrument/guide.hpp"

#include <bit>
#include <climits>
#include <cstdlib>

#include "fuzz/search/explore.hpp"

namespace banrye::fuzz {

Result<LineCounter, std::string>& Guide::counter() {
  if (!counter_) counter_.emplace(LineCounter::of(program_, text_));
  return *counter_;
}

std::optional<Case> Guide::case_in(std::string_view text) const {
  constexpr std::size_t longest = 4096;  // The blind half of the hunt sees to large cases.
  if (text.size() > longest) return std::nullopt;
  const Shape& shape = program_.problem().shape;
  try {
    const CaseOrError reading = shape.read(text, Limits::contest);
    const bool is_good =
        reading && fits_(reading->input) && shape.admits(reading->input, Limits::contest);
    return is_good ? std::optional(reading->input) : std::nullopt;
  } catch (const HelperFault&) {  // A guess may upset a validator.
    return std::nullopt;
  }
}

// A comparison with a constant gives no gradient, so the constant itself is tried.
Case Guide::mutated(const Case& input, Random& random) const {
  const Shape& shape = program_.problem().shape;
  const auto with_a_constant = [&] {
    const std::vector<std::string_view> words = words_of(input.text());
    if (words.empty() || constants_.empty()) return input.text();
    const std::string_view word = random.pick(words);
    long long value = random.pick(constants_);
    if (random.one_in(4)) value = -value;
    if (random.one_in(4)) value += random.between(-1, 1);
    return std::string(input.text())
        .replace(word.data() - input.text().data(), word.size(), std::to_string(value));
  };
  constexpr int most_tries = 8;  // Most constants are out of range in most places.
  for (int tries = 0; tries < most_tries; ++tries) {
    const std::string text = random.one_in(2) ? with_a_constant()
                             : random.one_in(10)
                                 ? shape.cross(input, random.pick(first_), random).text()
                                 : shape.mutate(input, random).text();
    if (const std::optional<Case> changed = text == input.text() ? std::nullopt : case_in(text))
      return *changed;
  }
  return input;
}

void Guide::start() {
  // The suite's first small cases are its most telling, and quick to run.
  constexpr std::size_t most_first = 30;
  constexpr std::size_t small_bytes = 200;
  constexpr double slow_seconds = 0.5;
  for (const Case& input : program_.judge().with_suite({})) {
    if (first_.size() < most_first && input.text().size() <= small_bytes && case_in(input.text()))
      first_.push_back(input);
  }
  const SyntaxTree& tree = counter()->tree;
  for (int node = 0; node < tree.size(); ++node) {
    if (tree[node].kind == Node::number)
      constants_.push_back(
          std::min(LLONG_MAX / 2, std::strtoll(tree.text_of(node).c_str(), nullptr, 0)));
  }
  steered_ = program_.problem().shape;
  steered_.mutate = [this](const Case& input, Random& random) { return mutated(input, random); };
  const auto observe = [this](const Case& input) {
    const Traced traced = counter()->run(input);
    last_is_telling_ = traced.graded.ends_hunt() || traced.graded.run.seconds > slow_seconds;
    // A case with no answer has shown here all that it can.
    if (last_is_telling_ || traced.graded.verdict != Verdict::skipped) last_ = input;
    Observed observed{""};
    // As in libFuzzer, a count is new if it is small or has another number of bits.
    for (std::uint32_t point = 0; point < traced.counts.size(); ++point) {
      const std::uint32_t count = std::min(traced.counts[point], 255U);
      if (count > 0)
        observed.reached.push_back(16 * point + (count < 4 ? count : 1 + std::bit_width(count)));
    }
    return observed;
  };
  step_ = climb_coverage(steered_, first_, observe, seed_);
}

std::optional<Case> Guide::next() {
  // The hunt runs the returned case again in the ordinary build. Returning one in six keeps that
  // cheap.
  constexpr int runs_a_step = 6;
  if (program_.problem().shape.largest_size == 0 || !counter()) return std::nullopt;
  if (!step_) start();
  last_is_telling_ = false;
  for (int runs = 0; runs < runs_a_step && !last_is_telling_; ++runs) step_();
  return std::exchange(last_, std::nullopt);
}

Result<LineCounts, std::string> Guide::lines(double seconds, double work) {
  if (!counter()) return counter().error();
  const Deadline deadline(seconds, work);
  for (const NamedCase& one : program_.judge().suite.cases) {
    if ((deadline.passed() && counter()->cases > 0) || counter()->lines().unreached().empty())
      break;
    if (fits_(one.input)) counter()->run(one.input);
  }
  return counter()->lines();
}

}  // namespace banrye::fuzz
