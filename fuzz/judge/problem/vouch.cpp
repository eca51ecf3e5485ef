// A rare slip shows when the case is run once more, and a frequent one shows on one of many cases.
// So every case runs again, and a few cases run again many times.

#include "fuzz/judge/problem/vouch.hpp"

#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {

void require_steady(Reference& reference, const Compare& compare, std::span<const TestCase> cases) {
  // A coin gets through so many runs once in 16 million.
  constexpr std::size_t wanted_runs = 24;
  // A slow reference gets fewer, within so many seconds, but at least so many.
  constexpr double most_work = 6;
  constexpr std::size_t least_runs = 6;
  if (cases.empty()) return;
  std::vector<std::optional<std::string>> at_first(cases.size());
  parallel_for(cases.size(), [&](std::size_t index) {
    at_first[index] = reference.answer_at_another_time(cases[index].input);
  });
  std::atomic<double> work = 0;
  parallel_for(std::max(wanted_runs, cases.size()), [&](std::size_t run) {
    if (run >= std::max(least_runs, cases.size()) && work > most_work) return;
    const std::size_t index = run % cases.size();
    const Case& input = cases[index].input;
    const auto differ = [&](const std::optional<std::string>& one,
                            const std::optional<std::string>& other) {
      return one && other && compare(input, *one, answer_file(*other)).kind != Comparison::right;
    };
    const Reference::Answer again = reference.fresh_answer(input);
    work += again.seconds;
    const bool varies =
        differ(cases[index].answer, again.text) ||
        (at_first[index] && differ(at_first[index], reference.answer_at_another_time(input)));
    Helper& helper = reference.helper();
    if (varies && !interrupted())
      helper.fail(tr("{0} answers differently on the same input", helper.name()), input.text());
  });
}

}  // namespace banrye::fuzz
