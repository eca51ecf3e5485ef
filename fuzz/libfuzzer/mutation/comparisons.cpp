#include "fuzz/libfuzzer/mutation/comparisons.hpp"
#include <algorithm>
#include "fuzz/support/random.hpp"

namespace banrye::fuzz {

void ComparisonLog::start_run() {
  Random random(++run_);
  sample_ = random.below(1 << random.below(8));
  work_ = touched_count_ = equal_sites_ = text_count_ = match_count_ = matched_.length = 0;
}

void ComparisonLog::Text::keep(std::string_view text, std::size_t compared_bytes) {
  length = std::min(text.size(), longest_text);
  compared = compared_bytes;
  text.copy(bytes.data(), length);
}

void ComparisonLog::note_text(std::uintptr_t place, std::string_view left, std::string_view right,
                              std::size_t compared, bool equal, bool right_is_constant,
                              Counters* counters) {
  Site& site = enter(place, 0, right_is_constant);
  if (equal && compared > 1 && match_count_++ <= sample_)
    matched_.keep(right.substr(0, compared), compared);
  if (equal) return note_equal(site, counters);
  if (site.bits != 0) return;  // It shares its number with a site of integers.
  if (site.unequal++ == 0) site.text = text_count_++ % texts_.size();
  std::size_t common = 0;
  while (common < std::min(left.size(), right.size()) && left[common] == right[common]) ++common;
  const std::size_t distance = longest_text + 1 - std::min(common, longest_text);
  // A table of words is often searched from one place, so not only the closest word is wanted.
  if (distance < site.distance || site.unequal == sample_ + 1) {
    texts_[site.text][0].keep(left, compared);
    texts_[site.text][1].keep(right, compared);
  }
  site.distance = std::min<std::uint64_t>(site.distance, distance);
}

Operands ComparisonLog::operands(const Site& site, Site::Sample sample) const {
  if (site.bits != 0)
    return {Operands::integers, site.bits, site.samples[sample].left, site.samples[sample].right};
  const auto& [left, right] = texts_[site.text];
  return {.kind = Operands::texts,
          .seen_text = {left.bytes.data(), left.length},
          .wanted_text = {right.bytes.data(), right.length},
          .compared = left.compared};
}

}  // namespace banrye::fuzz
