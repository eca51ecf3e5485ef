#include "fuzz/libfuzzer/driver/target_log.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

std::uint64_t leading_number(std::string_view word) {
  return std::strtoull(std::string(word).c_str(), nullptr, 10);
}

}  // namespace

void Counts::add(const Counts& other) {
  runs += other.runs;
  large_cases += other.large_cases;
  for (const auto any : {&Counts::ran_seeds, &Counts::slowed, &Counts::gave_up})
    this->*any = this->*any || other.*any;
  for (const auto most : {&Counts::edges, &Counts::all_edges, &Counts::features, &Counts::corpus,
                          &Counts::size_reached})
    this->*most = std::max(this->*most, other.*most);
  steps.resize(std::max(steps.size(), other.steps.size()));
  for (std::size_t at = 0; at < other.steps.size(); ++at) {
    const StepCount& more = other.steps[at];
    steps[at] = {more.name, steps[at].tried + more.tried, steps[at].ran + more.ran};
  }
}

// A status line is such as "#512 NEW cov: 310 ft: 1204 corp: 45/2011b lim: 4096 exec/s: 512".
void TargetLog::read(std::string_view line) {
  const std::vector<std::string_view> words = words_of(line);
  if (line.starts_with('#') && contains(line, "exec/s")) {
    if (!counted_) counts_.runs = leading_number(words[0].substr(1));
    counts_.ran_seeds = counts_.ran_seeds || (words[1] == "INITED" && !counted_);
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
      if (words[at] == "cov:") counts_.edges = leading_number(words[at + 1]);
      if (words[at] == "ft:") counts_.features = leading_number(words[at + 1]);
      if (words[at] == "corp:") counts_.corpus = leading_number(words[at + 1]);
    }
    return;
  }
  text_.append(line) += '\n';
  if (line.starts_with("INFO: Loaded ") && contains(line, " inline 8-bit counters")) {
    counts_.all_edges = leading_number(line.substr(line.find('(') + 1));
  } else if (line.starts_with("stat::large_cases:")) {
    counts_.large_cases = leading_number(words.back());
    counts_.steps.clear();  // They follow, and may have been given before.
  } else if (line.starts_with("stat::size_reached:")) {
    counts_.size_reached = leading_number(words.back());
  } else if (line.starts_with("stat::slowed:")) {
    counts_.slowed = true;
  } else if (line.starts_with("stat::gave_up:")) {
    counts_.gave_up = true;
  } else if (line.starts_with("stat::cases_of_step:") && words.size() == 4) {
    counts_.steps.push_back(
        {std::string(words[1]), leading_number(words[2]), leading_number(words[3])});
  } else if (line.starts_with("stat::checked_inputs:") ||
             line.starts_with("stat::number_of_executed_units:")) {
    if (!std::exchange(counted_, true)) counts_.runs = leading_number(words.back());
  }
}

}  // namespace banrye::fuzz
