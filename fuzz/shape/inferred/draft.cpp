#include "fuzz/shape/inferred/draft.hpp"
#include <algorithm>
#include <set>
#include "fuzz/shape/inferred/layout.hpp"
#include "fuzz/shape/language/names.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::inferred {
namespace {

struct Seen {
  std::string token;
  const FittedLine* line;
};

std::int64_t rounded_up(std::int64_t value) {
  std::int64_t power = 10;
  while (power < value && power <= INT64_MAX / 10) power *= 10;
  return std::max(power, value);
}

std::string bound_of(std::int64_t value) {
  const std::string digits = std::to_string(value);
  const bool round =
      digits.size() > 5 && digits[0] == '1' && digits.find_first_not_of('0', 1) == digits.npos;
  return round ? format("10^{}", digits.size() - 1) : digits;
}

// Whole classes of letters and digits if several of them occur, and a dash last.
std::string alphabet_of(const std::vector<Seen>& seen) {
  std::set<char> letters;
  for (const Seen& one : seen) letters.insert(one.token.begin(), one.token.end());
  std::string alphabet = letters.erase('.') > 0 ? "." : "";
  for (const std::string_view range : {"a-z", "A-Z", "0-9"}) {
    const auto first = letters.lower_bound(range[0]);
    const auto end = letters.upper_bound(range[2]);
    if (std::distance(first, end) <= 4) continue;
    alphabet += range;
    letters.erase(first, end);
  }
  const bool dash = letters.erase('-') > 0;
  return alphabet + std::string(letters.begin(), letters.end()) + (dash ? "-" : "");
}

class Drafter {
 public:
  Drafter(const Layout& layout, const std::vector<Lines>& samples) : layout_(layout) {
    for (const Lines& sample : samples) {
      for (FittedLine& line : fit(layout, sample)) lines_.push_back(std::move(line));
    }
    for (const Part& part : layout) {
      if (part.count >= 0) counts_.insert(part.count);
    }
  }

  std::string run() {
    std::string text;
    std::string indent;
    for (std::size_t at = 0; at < layout_.size(); ++at) {
      const Part& part = layout_[at];
      if (part.kind == Part::end) indent.resize(indent.size() - 2);
      text += indent;
      if (part.kind != Part::repeat) {
        text += part.kind == Part::end ? "}" : line_of(at);
      } else if (const std::optional<std::string> grid = grid_of(at)) {
        text += *grid;
        at += 2;
      } else {
        text += format("repeat {} {{", length_of(part));
        indent += "  ";
      }
      text += '\n';
    }
    return text;
  }

 private:
  static std::string take_name(std::string_view letters, std::size_t& used) {
    const std::size_t round = used / letters.size();
    return letters[used++ % letters.size()] + (round == 0 ? "" : std::to_string(round + 1));
  }

  std::string length_of(const Part& part) const {
    if (part.count < 0) return std::to_string(part.plus);
    return names_[part.count] + (part.plus == 0 ? "" : format("{:+}", part.plus));
  }

  std::vector<Seen> seen_in(std::size_t part, std::size_t first, std::size_t end) const {
    std::vector<Seen> seen;
    for (const FittedLine& line : lines_) {
      for (std::size_t at = first; line.part == part && at < std::min(end, line.tokens->size());
           ++at)
        seen.push_back({(*line.tokens)[at], &line});
    }
    return seen;
  }

  // A single in sight for which the test holds of every token.
  template <class Test>
  std::optional<int> single_for(std::size_t part, const std::vector<Seen>& seen, Test test) const {
    std::vector<int> singles = singles_in_sight(layout_, part);
    std::stable_partition(singles.begin(), singles.end(),
                          [&](int single) { return !counts_.contains(single); });
    for (const int single : singles) {
      const auto holds = [&](const Seen& one) {
        return one.line->singles[single] && test(one.token, *one.line->singles[single]);
      };
      if (!seen.empty() && std::all_of(seen.begin(), seen.end(), holds)) return single;
    }
    return {};
  }

  static bool are_numbers(const std::vector<Seen>& seen) {
    return std::all_of(seen.begin(), seen.end(),
                       [](const Seen& one) { return language::integer_in(one.token).has_value(); });
  }

  std::string range_of(std::size_t part, const std::vector<Seen>& seen, bool may_index) const {
    std::int64_t low = 1;
    std::int64_t high = 1;
    for (const Seen& one : seen) {
      low = std::min(low, *language::integer_in(one.token));
      high = std::max(high, *language::integer_in(one.token));
    }
    const auto fits = [](const std::string& token, std::int64_t most) {
      return *language::integer_in(token) <= most;
    };
    if (const auto vertices = single_for(part, seen, fits);
        may_index && low == 1 && seen.size() > 2 && vertices == 0)
      return "1.." + names_[0];
    if (low == 0 && high == 1 && seen.size() > 4) return "0..1";
    const std::string most = bound_of(rounded_up(std::max(high, -std::max(low, -INT64_MAX))));
    return format("{}..{}",
                  low == INT64_MIN ? "-2^63"
                  : low < 0        ? "-" + most
                                   : std::to_string(low),
                  most);
  }

  static std::string set_of(const std::vector<Seen>& seen) {
    std::set<std::string> words;
    for (const Seen& one : seen)
      words.insert(one.token.find_first_of(",{}#;.") == std::string::npos ? one.token
                                                                          : '"' + one.token + '"');
    return "{" + join({words.begin(), words.end()}, ",") + "}";
  }

  std::optional<int> length_single(std::size_t part, const std::vector<Seen>& seen) const {
    const bool long_enough =
        std::any_of(seen.begin(), seen.end(), [](const Seen& one) { return one.token.size() > 1; });
    const auto is_length = [](const std::string& token, std::int64_t length) {
      return std::ssize(token) == length;
    };
    return long_enough ? single_for(part, seen, is_length) : std::nullopt;
  }

  std::string single_of(std::size_t part, int index) {
    const std::vector<Seen> seen = seen_in(part, index, index + 1);
    const bool counts = counts_.contains(static_cast<int>(names_.size()));
    const std::optional<int> length =
        layout_[part].singles == 1 && !counts ? length_single(part, seen) : std::nullopt;
    if (are_numbers(seen) && !(length && seen.size() > 2)) {
      const bool heading = counts || part == 0;
      names_.push_back(heading ? take_name("NMKQPR", headings_) : take_name("abcdxyzw", others_));
      return format("{}:{}", names_.back(),
                    range_of(part, seen, !heading && layout_[part].singles > 1 && index < 2));
    }
    names_.push_back(take_name("STUVW", words_));
    const std::set<std::string> different = [&] {
      std::set<std::string> all;
      for (const Seen& one : seen) all.insert(one.token);
      return all;
    }();
    if (!length && different.size() <= 6 && seen.size() >= 2 * different.size())
      return names_.back() + ":" + set_of(seen);
    std::size_t longest = 1;
    for (const std::string& word : different) longest = std::max(longest, word.size());
    return format("{}[{}]:\"{}\"", names_.back(),
                  length         ? names_[*length]
                  : longest == 1 ? "1"
                                 : format("1..{}", rounded_up(longest)),
                  alphabet_of(seen));
  }

  std::string values_of_list(std::size_t part) const {
    const std::vector<Seen> seen = seen_in(part, layout_[part].singles, SIZE_MAX);
    return are_numbers(seen) ? range_of(part, seen, false) : set_of(seen);
  }

  std::string line_of(std::size_t at) {
    const Part& part = layout_[at];
    std::vector<std::string> fields(part.singles);
    for (int index = 0; index < part.singles; ++index) fields[index] = single_of(at, index);
    if (part.has_list)
      fields.push_back(
          format("{}[{}]:{}", take_name("ABCDEF", lists_), length_of(part), values_of_list(at)));
    return join(fields, " ");
  }

  // A block that is one list, or one word of a known length.
  std::optional<std::string> grid_of(std::size_t at) {
    const Part& row = layout_[at + 1];
    if (row.kind != Part::line || layout_[at + 2].kind != Part::end) return {};
    const std::vector<Seen> seen = seen_in(at + 1, 0, 1);
    const std::optional<int> letters =
        row.singles == 1 && !row.has_list ? length_single(at + 1, seen) : std::nullopt;
    if (!letters && row.singles > 0) return {};
    names_.resize(names_.size() + row.singles);
    return format("{}[{}][{}]:{}", take_name("GHJL", grids_), length_of(layout_[at]),
                  letters ? names_[*letters] : length_of(row),
                  letters ? '"' + alphabet_of(seen) + '"' : values_of_list(at + 1));
  }

  const Layout& layout_;
  std::vector<FittedLine> lines_;
  std::set<int> counts_;
  std::vector<std::string> names_;  // Of the singles.
  // How many names of each kind have been given.
  std::size_t headings_ = 0;
  std::size_t others_ = 0;
  std::size_t words_ = 0;
  std::size_t lists_ = 0;
  std::size_t grids_ = 0;
};

}  // namespace

std::optional<std::string> draft_declaration(const std::vector<std::string>& samples) {
  if (samples.empty()) return {};
  std::vector<Lines> split;
  for (const std::string& sample : samples) {
    Lines& lines = split.emplace_back();
    for (const std::string_view line : lines_of(sample)) {
      const std::vector<std::string_view> words = words_of(line);
      lines.emplace_back(words.begin(), words.end());
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
  }
  const std::optional<Layout> layout = find_layout(split);
  if (!layout || layout->empty()) return {};
  return Drafter(*layout, split).run();
}

}  // namespace banrye::fuzz::inferred
