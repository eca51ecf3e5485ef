// A best-first search. A layout grows a part at a time, and stays while it fits the start of every
// sample. A block that is still open is tried on its first turn only.
//
// A part costs more the less it explains: a count that comes true is evidence, while a list that
// runs to the end of its line fits anything. So such a part also pays for each line that it takes.

#include "fuzz/shape/inferred/layout.hpp"
#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include "fuzz/shape/inferred/columns.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::inferred {
namespace {

constexpr std::size_t most_layouts = 20'000;
constexpr std::size_t most_parts = 14;
constexpr int most_singles = 8;

// What the lines of all the samples show about the parts that they fit.
class Evidence {
 public:
  // False if a key is a decimal, calls for two different widths, or is one of too many.
  bool take(std::size_t at, const Part& part, const std::vector<std::string>& tokens) {
    constexpr std::size_t most_keys = 8;
    const auto numbers = std::count_if(tokens.begin(), tokens.end(), is_decimal);
    const auto words = std::ssize(tokens) - numbers;
    if (part.extent == Part::open) doubt_ += 0.5;
    if (part.extent == Part::text)
      doubt_ += words == 0 ? 2 : numbers > part.singles ? 0.3 : words == 1 ? 0.2 : 0;
    if (part.extent != Part::text && part.extent != Part::keyed)
      most_words_[at] = std::max(most_words_[at], words);
    if (part.singles == 0 || (part.extent != Part::keyed && part.extent != Part::counted))
      return true;
    if (part.extent == Part::keyed && is_decimal(tokens.front()) && !are_whole({tokens.front()}))
      return false;
    std::map<std::string, Key>& keys = (part.extent == Part::keyed ? keys_ : lengths_)[at];
    Key& key = keys.try_emplace(tokens.front(), Key{tokens.size()}).first->second;
    ++key.times;
    return part.extent != Part::keyed || (key.width == tokens.size() && keys.size() <= most_keys);
  }

  double cost() const {
    constexpr double most = 5;  // Or a long sample would put off its only layout for ever.
    double all = doubt_;
    for (const auto& [part, words] : most_words_) all += 0.2 * std::max<double>(0, words - 1.0);
    for (const auto& [part, keys] : keys_) {
      for (const auto& [word, key] : keys) all += key.times == 1 ? 0.25 : 0;
    }
    // "1 x" and "2 l r" are more often two kinds of query than two lists.
    for (const auto& [part, keys] : lengths_)
      all += keys.size() == 2 && keys.contains("1") && keys.contains("2") ? 0.5 : 0;
    return std::min(all, most);
  }

 private:
  struct Key {
    std::size_t width;
    int times = 0;
  };

  double doubt_ = 0;
  // Each is by the number of the part.
  std::map<std::size_t, std::ptrdiff_t> most_words_;
  std::map<std::size_t, std::map<std::string, Key>> keys_;
  std::map<std::size_t, std::map<std::string, Key>> lengths_;
};

class Fitter {
 public:
  Fitter(const Layout& layout, const Lines& sample, Evidence& evidence,
         std::vector<FittedLine>* fitted = nullptr)
      : layout_(layout), sample_(sample), evidence_(evidence), fitted_(fitted) {
    for (const Part& part : layout) {
      first_singles_.push_back(singles.size());
      singles.resize(singles.size() + part.singles);
    }
    fits = run(0, layout.size(), 0);
  }

  std::vector<std::optional<std::int64_t>> singles;
  std::size_t line = 0;
  bool skipped = false;  // The open block has no turn here, so this sample says nothing of it.
  bool fits = false;

 private:
  std::optional<std::int64_t> count_of(const Part& part) const {
    const std::optional<std::int64_t> value =
        part.extent == Part::counted ? singles[part.count] : 0;
    return value && *value < INT32_MAX && *value + part.plus >= 0
               ? std::optional(*value + part.plus)
               : std::nullopt;
  }

  std::size_t end_of(std::size_t repeat) const {
    int depth = 0;
    for (std::size_t at = repeat; at < layout_.size(); ++at) {
      depth += int{layout_[at].kind == Part::repeat} - int{layout_[at].kind == Part::end};
      if (depth == 0) return at;
    }
    return layout_.size();
  }

  bool take_line(std::size_t at, std::int64_t turn) {
    const Part& part = layout_[at];
    if (part.singles == 0 && part.extent == Part::counted && count_of(part) == 0) return true;
    if (line == sample_.size()) return false;
    for (int single = 0; single < part.singles; ++single)
      singles[first_singles_[at] + single] =
          number_at(sample_, {line, static_cast<std::size_t>(single)});
    const std::vector<std::string>& tokens = sample_[line++];
    if (fitted_ != nullptr) fitted_->push_back({at, &tokens, singles});
    const std::int64_t rest = std::ssize(tokens) - part.singles;
    const bool has_its_width = part.extent == Part::by_turn ? rest == turn + 1
                               : part.extent == Part::keyed ? rest < most_singles
                               : part.extent > Part::fixed  ? rest > 0
                                                            : rest == count_of(part);
    return has_its_width && evidence_.take(at, part, tokens);
  }

  bool take_turns(std::size_t at, std::size_t end) {
    const Part& part = layout_[at];
    const bool is_open = end == layout_.size();
    const bool is_counted = part.extent <= Part::fixed;
    const std::size_t stop = sample_.size() - (part.extent == Part::to_mark ? 1 : 0);
    const std::optional<std::int64_t> turns =
        is_counted ? count_of(part) : stop - std::min(stop, line);
    if (!turns || *turns > std::ssize(sample_) - static_cast<std::int64_t>(line)) return false;
    skipped = skipped || (is_open && *turns == 0);
    for (std::int64_t turn = 0; turn < (is_open ? std::min<std::int64_t>(*turns, 1) : *turns) &&
                                (is_counted || line < stop);
         ++turn) {
      const bool is_the_mark = part.extent == Part::to_mark && sample_[line] == sample_.back();
      if (is_the_mark || !run(at + 1, end, turn)) return false;
    }
    return is_counted || is_open || std::exchange(line, sample_.size()) == stop;
  }

  bool run(std::size_t from, std::size_t to, std::int64_t turn) {
    for (std::size_t at = from; at < to; ++at) {
      const bool is_line = layout_[at].kind == Part::line;
      if (!(is_line ? take_line(at, turn) : take_turns(at, end_of(at)))) return false;
      if (!is_line) at = end_of(at);
    }
    return true;
  }

  const Layout& layout_;
  const Lines& sample_;
  Evidence& evidence_;
  std::vector<FittedLine>* fitted_;
  std::vector<std::size_t> first_singles_;
};

int depth_of(const Layout& layout) {
  int depth = 0;
  for (const Part& part : layout)
    depth += int{part.kind == Part::repeat} - int{part.kind == Part::end};
  return depth;
}

// A count that is used as it stands, and for the first time, is the likeliest.
double cost_of(const Layout& layout) {
  // By Part::Extent. An uncounted repeat costs just more than a line of counts and their repeat.
  constexpr std::array<double, 8> of_a_line{1, 1.2, 2.2, 1.7, 2.2, 0, 1.6, 1.3};
  constexpr std::array<double, 8> of_a_repeat{0, 0.4, 2.1, 0, 2.2, 1.7, 0, 0};
  double cost = 0;
  for (auto part = layout.begin(); part != layout.end(); ++part) {
    if (part->kind == Part::end) continue;
    cost += (part->kind == Part::line ? of_a_line : of_a_repeat)[part->extent];
    cost += (part->extent == Part::nothing ? 0.15 : 0.4) * part->singles;
    if (part->extent != Part::counted) continue;
    const bool used = std::any_of(layout.begin(), part,
                                  [&](const Part& other) { return other.count == part->count; });
    cost += 0.001 * part->count + (used ? 0.02 : 0) + (part->plus != 0 ? 0.3 : 0);
    cost += part->kind == Part::repeat && part->plus > 0 ? 0.7
                                                         : 0;  // N-1 lines are usual, and N+1 rare.
  }
  return cost;
}

bool end_with_a_mark(const std::vector<Lines>& samples) {
  const auto is_mark = [](const std::string& token) {
    return is_one_of(lowered(token), {"0", "-1", "0.0", "end", "eof", "eoi", "stop", "quit", "#",
                                      ".", "*", "$", "!", "***"});
  };
  return std::all_of(samples.begin(), samples.end(), [&](const Lines& sample) {
    return sample.back() == samples.front().back() &&
           std::all_of(sample.back().begin(), sample.back().end(), is_mark);
  });
}

std::vector<Part> next_parts(const Layout& layout, const Fitter& at, const Lines& sample,
                             bool has_mark) {
  std::vector<Part> parts;
  const int depth = depth_of(layout);
  if (depth > 0 && layout.back().kind != Part::repeat) parts.push_back({Part::end});
  if (at.line == sample.size()) return parts;
  const int width = static_cast<int>(sample[at.line].size());
  if (width <= most_singles) parts.push_back({Part::line, width});
  if (width > 4) parts.push_back({Part::line, 0, Part::fixed, -1, width});
  if (width > 1)
    parts.push_back({Part::line, 1, Part::counted, static_cast<int>(at.singles.size())});
  if (width > 1 && is_decimal(sample[at.line][0])) parts.push_back({Part::line, 1, Part::text});
  parts.insert(parts.end(), {{Part::line, 0, Part::text}, {Part::line, 0, Part::open}});
  if (depth > 0)
    parts.insert(parts.end(), {{Part::line, 0, Part::by_turn}, {Part::line, 1, Part::keyed}});
  for (const int single : singles_in_sight(layout, layout.size())) {
    for (const int plus : {0, -1, 1}) {
      parts.push_back({Part::line, 0, Part::counted, single, plus});
      if (depth < 2) parts.push_back({Part::repeat, 0, Part::counted, single, plus});
    }
  }
  const auto left = static_cast<std::int64_t>(sample.size() - at.line);
  if (depth == 0 && left > 2) parts.push_back({Part::repeat, 0, Part::fixed, -1, left});
  if (depth == 0 && left > 1) parts.push_back({Part::repeat, 0, Part::open});
  if (depth == 0 && left > 1 && has_mark) parts.push_back({Part::repeat, 0, Part::to_mark});
  return parts;
}

std::optional<Layout> search(const std::vector<Lines>& samples,
                             const std::function<bool(const Part&)>& is_barred, double most_cost) {
  const bool has_mark = end_with_a_mark(samples);
  std::multimap<double, Layout> open{{0, {}}};
  for (std::size_t tried = 0;
       !open.empty() && open.begin()->first <= most_cost && tried < most_layouts;) {
    auto node = open.extract(open.begin());
    const Layout& layout = node.mapped();
    Evidence evidence;
    std::vector<Fitter> fitters;
    const auto fits = [&](const Lines& sample) {
      return fitters.emplace_back(layout, sample, evidence).fits;
    };
    if (!std::all_of(samples.begin(), samples.end(), fits)) continue;
    const double doubt = evidence.cost();
    if (const double cost = cost_of(layout) + doubt; cost > node.key() + 1e-9) {
      node.key() = cost;
      open.insert(std::move(node));
      continue;
    }
    ++tried;
    std::size_t guide = 0;  // The sample with the most left to explain.
    const auto left = [&](std::size_t index) {
      return fitters[index].skipped ? 0 : samples[index].size() - fitters[index].line;
    };
    for (std::size_t index = 0; index < samples.size(); ++index)
      guide = left(index) > left(guide) ? index : guide;
    if (left(guide) == 0 && depth_of(layout) == 0) return layout;
    if (layout.size() == most_parts) continue;
    for (const Part& part : next_parts(layout, fitters[guide], samples[guide], has_mark)) {
      if (is_barred(part)) continue;
      Layout longer = layout;
      longer.push_back(part);
      open.emplace(cost_of(longer) + doubt, longer);
    }
  }
  return {};
}

}  // namespace

std::vector<int> singles_in_sight(const Layout& layout, std::size_t parts) {
  std::vector<int> singles;
  std::vector<std::size_t> opened;
  int number = 0;
  for (std::size_t at = 0; at < parts; ++at) {
    for (int single = 0; single < layout[at].singles; ++single) singles.push_back(number++);
    if (layout[at].kind == Part::repeat) opened.push_back(singles.size());
    if (layout[at].kind != Part::end) continue;
    singles.resize(opened.back());
    opened.pop_back();
  }
  return singles;
}

// Counts that come true are unlikely to be chance, so they are worth a somewhat longer layout.
std::optional<Layout> find_layout(const std::vector<Lines>& samples) {
  const auto is_uncounted = [](const Part& part) {
    return part.kind == Part::repeat && (part.extent == Part::fixed || part.extent == Part::open);
  };
  std::optional<Layout> simplest = search(
      samples, [](const Part&) { return false; }, HUGE_VAL);
  if (!simplest || std::ranges::none_of(*simplest, is_uncounted)) return simplest;
  const auto is_doubtful = [&](const Part& part) {
    return is_uncounted(part) || part.plus != 0 || part.extent > Part::counted;
  };
  std::optional<Layout> counted = search(samples, is_doubtful, cost_of(*simplest) + 2);
  const auto repeats = counted ? std::ranges::count(*counted, Part::repeat, &Part::kind) : 0;
  return repeats > 1 ? counted : simplest;
}

std::vector<FittedLine> fit(const Layout& layout, const Lines& sample) {
  std::vector<FittedLine> fitted;
  Evidence unused;
  const Fitter fitter(layout, sample, unused, &fitted);
  return fitted;
}

}  // namespace banrye::fuzz::inferred
