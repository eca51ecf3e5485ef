// From a layout to the text of a shape.

#include "fuzz/shape/inferred/draft.hpp"
#include <algorithm>
#include <map>
#include <set>
#include "fuzz/shape/declared.hpp"
#include "fuzz/shape/inferred/columns.hpp"
#include "fuzz/shape/inferred/layout.hpp"
#include "fuzz/shape/inferred/promises.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::inferred {
namespace {

// The lines of a sample that are not blank.
struct Sample {
  Lines tokens;
  std::vector<std::string_view> texts;
  std::vector<bool> follows_blank;
};

struct Seen : FittedLine {
  std::string_view text;
  bool follows_blank;
};

using SeenLines = std::vector<const Seen*>;

Column column_of(const SeenLines& lines, std::size_t first, std::size_t end = SIZE_MAX) {
  Column column;
  for (const Seen* line : lines) {
    for (std::size_t at = first; at < std::min(end, line->tokens->size()); ++at)
      column.push_back((*line->tokens)[at]);
  }
  return column;
}

std::int64_t longest_of(const Column& column) {
  std::size_t longest = 1;
  for (const std::string& token : column) longest = std::max(longest, token.size());
  return static_cast<std::int64_t>(longest);
}

class Drafter {
 public:
  Drafter(const Layout& layout, const std::vector<Sample>& samples, Draft& draft)
      : layout_(layout), samples_(samples), draft_(draft) {
    for (const Sample& sample : samples) {
      for (const FittedLine& line : fit(layout, sample.tokens)) {
        const std::size_t index = line.tokens - sample.tokens.data();
        lines_.push_back({line, sample.texts[index], sample.follows_blank[index]});
      }
    }
    for (const Part& part : layout) counts_.insert(part.count);
  }

  void run() {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < layout_.size(); ++at) {
      const Part& part = layout_[at];
      const auto add = [&](const std::string& line) {
        draft_.shape += std::string(2 * open.size(), ' ') + line + '\n';
      };
      if (part.kind == Part::line) {
        if (follows_blank(at)) add(R"("")");
        add(line_of(at));
      } else if (part.kind == Part::end) {
        const bool has_mark = layout_[open.back()].extent == Part::to_mark;
        open.pop_back();
        add("}");
        if (has_mark) add(mark());
      } else if (const std::optional<std::string> grid = grid_of(at)) {
        add(*grid);
        at += 2;
      } else {
        add(heading_of(at, open.size()));
        open.push_back(at);
      }
    }
    note_doubtful_counts();
  }

 private:
  void note_doubtful_counts() {
    std::set<std::pair<int, int>> pairs;
    std::set<int> steady;
    for (std::size_t at = 0; at < layout_.size(); ++at) {
      const int count = layout_[at].count;
      // A few fields can be taken for a list.
      const SeenLines own = lines_of_part(at);
      const auto is_as_short = [&](const Seen* line) {
        return line->tokens->size() <= 4 && line->tokens->size() == own.front()->tokens->size();
      };
      if (count >= 0 && !own.empty() && std::ranges::all_of(own, is_as_short)) steady.insert(count);
      for (const int other : count < 0 ? std::vector<int>() : singles_in_sight(layout_, at)) {
        const auto differ = [&](const Seen& line) {
          return line.part >= at && line.singles[count] != line.singles[other];
        };
        if (other != count && std::ranges::none_of(lines_, differ))
          pairs.insert(std::minmax(count, other));
      }
    }
    for (const int count : steady)
      draft_.unknowns.push_back(
          tr("Whether {0} counts the values of a line, or that line always has as many as in the "
             "samples.",
             names_[count]));
    for (const auto& [one, other] : pairs)
      draft_.unknowns.push_back(
          tr("Which of {0} and {1} counts what, since they are equal in every sample.", names_[one],
             names_[other]));
  }

  std::string take_name(std::string_view letters) {
    const std::size_t used = used_[letters]++;
    const std::size_t round = used / letters.size();
    return letters[used % letters.size()] + (round == 0 ? "" : std::to_string(round + 1));
  }

  SeenLines lines_of_part(std::size_t part) const {
    SeenLines lines;
    for (const Seen& line : lines_) {
      if (line.part == part) lines.push_back(&line);
    }
    return lines;
  }

  // A blank line before every line is only how the sample was pasted.
  bool follows_blank(std::size_t part) const {
    const SeenLines lines = lines_of_part(part);
    return lines.size() > 1 &&
           std::all_of(lines.begin(), lines.end(), std::mem_fn(&Seen::follows_blank)) &&
           std::count_if(lines_.begin(), lines_.end(), std::mem_fn(&Seen::follows_blank)) <
               std::ssize(lines_) - std::ssize(samples_);
  }

  std::string length_of(const Part& part) const {
    if (part.extent == Part::fixed) return std::to_string(part.plus);
    if (part.extent == Part::by_turn) return index_ + "+1";
    return names_[part.count] + (part.plus == 0 ? "" : format("{:+}", part.plus));
  }

  std::string heading_of(std::size_t at, std::size_t depth) {
    const Part& part = layout_[at];
    std::size_t most_lines = 0;
    for (const Sample& sample : samples_) most_lines = std::max(most_lines, sample.tokens.size());
    const std::string turns =
        part.extent <= Part::fixed
            ? length_of(part)
            : format("{}..{}", part.extent == Part::to_mark && is_ever_alone() ? 0 : 1,
                     rounded_up(static_cast<std::int64_t>(most_lines)));
    if (part.extent == Part::fixed)
      draft_.unknowns.push_back(tr(
          "Whether 'repeat {0}' always has that count. If it runs to the end of the input, write "
          "a range there, such as 1..100.",
          turns));
    if (part.extent == Part::open)
      draft_.guesses.push_back(
          tr("No number counts the turns of 'repeat {0}', so it runs to the end of the input.",
             turns));
    const auto is_last = [](const Part& next) { return next.kind != Part::line; };
    const auto first = layout_.begin() + static_cast<std::ptrdiff_t>(at) + 1;
    const bool has_index =
        std::any_of(first, std::find_if(first, layout_.end(), is_last),
                    [](const Part& line) { return line.extent == Part::by_turn; });
    index_ = depth == 0 ? "i" : "j";
    return format("repeat {}{} {{", turns, has_index ? " as " + index_ : "");
  }

  bool is_ever_alone() const {
    return std::any_of(samples_.begin(), samples_.end(),
                       [](const Sample& sample) { return sample.tokens.size() == 1; });
  }

  std::string mark() {
    const Column& tokens = samples_.front().tokens.back();
    draft_.guesses.push_back(tr("The line '{0}' ends the input.", join(tokens, " ")));
    std::vector<std::string> fields;
    for (const std::string& token : tokens)
      fields.push_back(format("end{}:{}", fields.empty() ? "" : std::to_string(fields.size() + 1),
                              is_decimal(token) ? token : set_of({token})));
    return join(fields, " ");
  }

  // A single in sight for which the test holds of every line's token.
  template <class Test>
  std::optional<int> single_for(const SeenLines& lines, std::size_t index, Test test) const {
    if (lines.empty()) return {};
    std::vector<int> singles = singles_in_sight(layout_, lines.front()->part);
    std::stable_partition(singles.begin(), singles.end(),
                          [&](int single) { return !counts_.contains(single); });
    for (const int single : singles) {
      const auto holds = [&](const Seen* line) {
        return line->singles[single] && test((*line->tokens)[index], *line->singles[single]);
      };
      if (std::all_of(lines.begin(), lines.end(), holds)) return single;
    }
    return {};
  }

  std::optional<int> length_single(const SeenLines& lines) const {
    const auto is_length = [](const std::string& token, std::int64_t length) {
      return std::ssize(token) == length;
    };
    return longest_of(column_of(lines, 0, 1)) > 1 ? single_for(lines, 0, is_length) : std::nullopt;
  }

  // The number of vertices, if the tokens at this index may name them.
  std::optional<int> vertices_of(const SeenLines& lines, std::size_t index) const {
    const auto fits = [](const std::string& token, std::int64_t most) {
      return std::stoll(token) >= 1 && std::stoll(token) <= most;
    };
    if (lines.size() <= 2 || !are_whole(column_of(lines, index, index + 1))) return {};
    const std::vector<int> in_sight = singles_in_sight(layout_, lines.front()->part);
    const auto holds = [&](int single) {
      return std::all_of(lines.begin(), lines.end(), [&](const Seen* line) {
        return line->singles[single] && fits((*line->tokens)[index], *line->singles[single]);
      });
    };
    const auto found = std::find_if(in_sight.begin(), in_sight.end(), holds);
    return found == in_sight.end() ? std::nullopt : std::optional(*found);
  }

  std::string values_of(const std::string& name, const Column& column) {
    const std::optional<std::string> range = range_of(column);
    if (range && places_in(column) > 0)
      draft_.guesses.push_back(tr("{0} has decimals, with as many places as the samples have: {1}.",
                                  name, places_in(column)));
    if (!range)
      draft_.guesses.push_back(tr("{0} is one of the words that the samples have.", name));
    return range.value_or(set_of(column));
  }

  std::string letters_for(const std::string& name, const Column& column) {
    std::string letters = letters_of(column);
    draft_.guesses.push_back(
        tr("{0} has only the letters {1}, going by the samples.", name, letters));
    return letters;
  }

  // `name` is set to that of its first field.
  std::string single_of(const SeenLines& lines, std::size_t index, bool counts, std::string& name) {
    const Column column = column_of(lines, index, index + 1);
    const std::size_t width = lines.empty() ? 0 : lines.front()->tokens->size();
    const std::optional<int> length = width == 1 && !counts ? length_single(lines) : std::nullopt;
    if (range_of(column) && !(length && lines.size() > 2)) {
      const bool heading =
          are_whole(column) &&
          (counts || (!lines.empty() && lines[0]->part == 0 && layout_[0].kind == Part::line));
      name = take_name(heading ? "NMKQPR" : "abcdxyzw");
      const auto vertices =
          !heading && width > 1 && index < 2 ? vertices_of(lines, index) : std::nullopt;
      return name + ":" + (vertices ? "1.." + names_[*vertices] : values_of(name, column));
    }
    if (const std::optional<Compound> compound = compound_of(column)) {
      std::vector<std::string> parts;
      for (std::size_t at = 0; at < compound->values.size(); ++at)
        parts.insert(parts.end(),
                     {compound->signs[at], take_name("abcdxyzw") + ":" + compound->values[at]});
      parts.push_back(compound->signs.back());
      std::erase(parts, "");
      draft_.guesses.push_back(tr("'{0}' is numbers with signs between them.", column.front()));
      return join(parts, " ");
    }
    name = take_name("STUVW");
    const std::size_t different = std::set(column.begin(), column.end()).size();
    if (!length && different <= 6 && column.size() >= 2 * different)
      return name + ":" + values_of(name, column);
    return format("{}[{}]:{}", name,
                  length                    ? names_[*length]
                  : longest_of(column) == 1 ? "1"
                                            : format("1..{}", rounded_up(longest_of(column))),
                  letters_for(name, column));
  }

  std::string choice_of(const SeenLines& lines) {
    const std::string name =
        names_.emplace_back(used_["op"]++ == 0 ? "op" : format("op{}", used_["op"]));
    draft_.guesses.push_back(tr(
        "{0} is one of the words that the samples have, and decides the rest of its line.", name));
    std::map<std::string, SeenLines> by_key;
    for (const Seen* line : lines) by_key[line->tokens->front()].push_back(line);
    std::string text = name + ":" + set_of(column_of(lines, 0, 1));
    std::string lead = " if ";
    for (const auto& [key, own] : by_key) {
      std::vector<std::string> fields;
      for (std::string unused; fields.size() + 1 < own.front()->tokens->size();)
        fields.push_back(single_of(own, fields.size() + 1, false, unused));
      if (fields.empty()) continue;
      text += format("{}{} == {} {{ {} }}", std::exchange(lead, " else if "), name,
                     are_whole({key}) ? key : '"' + replaced(key, "\"", "\"\"") + '"',
                     join(fields, " "));
    }
    return text;
  }

  std::string text_of(const SeenLines& lines, const Part& part) {
    Column texts{" "};
    for (const Seen* line : lines) {
      const std::string& first = line->tokens->front();
      texts.emplace_back(
          line->text.substr(part.singles == 0 ? 0 : line->text.find(first) + first.size() + 1));
    }
    const std::string name = take_name("STUVW");
    draft_.guesses.push_back(tr("{0} is text, and fills the rest of its line.", name));
    return format("{}[1..{}]:{}", name, rounded_up(longest_of(texts)), letters_for(name, texts));
  }

  // A list may be an order of 1 to N, or give each vertex of a tree a parent that comes before it.
  std::string list_of(const SeenLines& lines, const Part& part) {
    const std::string name = take_name("ABCDEF");
    const Column column = column_of(lines, part.singles);
    const auto each = [&](auto test) {
      return part.extent == Part::counted && part.singles == 0 && are_whole(column) &&
             column.size() > 3 && std::all_of(lines.begin(), lines.end(), [&](const Seen* line) {
               std::vector<std::int64_t> values;
               for (const std::string& token : *line->tokens) values.push_back(std::stoll(token));
               return test(values);
             });
    };
    const auto is_order = [](const std::vector<std::int64_t>& values) {
      const std::set all(values.begin(), values.end());
      return all.size() == values.size() && *all.begin() == 1 && *all.rbegin() == std::ssize(all);
    };
    const auto are_parents = [](const std::vector<std::int64_t>& values) {
      return std::all_of(values.begin(), values.end(), [most = 0](std::int64_t one) mutable {
        return one >= 1 && one <= ++most;
      });
    };
    if (part.plus == -1 && each(are_parents)) {
      draft_.guesses.push_back(tr("No value of {0} is above the number of its place.", name));
      return format("{}[{} as k]:1..k+1", name, length_of(part));
    }
    if (part.plus == 0 && each(is_order)) return format("{0}[{1}]:1..{1}", name, length_of(part));
    if (part.extent != Part::open)
      return format("{}[{}]:{}", name, length_of(part), values_of(name, column));
    std::int64_t widest = 0;
    for (const Seen* line : lines) widest = std::max(widest, std::ssize(*line->tokens));
    draft_.guesses.push_back(tr("No number counts {0}, so it runs to the end of its line.", name));
    return format("{}[1..{}]:{}", name, rounded_up(widest), values_of(name, column));
  }

  std::string line_of(std::size_t at) {
    const Part& part = layout_[at];
    const SeenLines lines = lines_of_part(at);
    if (part.extent == Part::keyed) return choice_of(lines);
    std::vector<std::string> fields;
    for (std::string name; std::ssize(fields) < part.singles; names_.push_back(name))
      fields.push_back(
          single_of(lines, fields.size(), counts_.contains(static_cast<int>(names_.size())), name));
    if (part.extent != Part::nothing)
      fields.push_back(part.extent == Part::text ? text_of(lines, part) : list_of(lines, part));
    return join(fields, " ");
  }

  // A block that is one list, or one word of a known length.
  std::optional<std::string> grid_of(std::size_t at) {
    const Part& row = layout_[at + 1];
    if (layout_[at].extent > Part::fixed || row.kind != Part::line || row.extent > Part::fixed ||
        layout_[at + 2].kind != Part::end)
      return {};
    const SeenLines lines = lines_of_part(at + 1);
    const std::optional<int> letters =
        row.singles == 1 && row.extent == Part::nothing ? length_single(lines) : std::nullopt;
    if (!letters && row.singles > 0) return {};
    names_.resize(names_.size() + row.singles);
    const std::string name = take_name("GHJL");
    const Column column = column_of(lines, 0);
    return format("{}[{}][{}]:{}", name, length_of(layout_[at]),
                  letters ? names_[*letters] : length_of(row),
                  letters ? letters_for(name, column) : values_of(name, column));
  }

  const Layout& layout_;
  const std::vector<Sample>& samples_;
  Draft& draft_;
  std::vector<Seen> lines_;
  std::set<int> counts_;
  std::vector<std::string> names_;                // Of the singles.
  std::string index_;                             // Of the repeat that was opened last.
  std::map<std::string_view, std::size_t> used_;  // How many names each set of letters has given.
};

Sample sample_of(std::string_view text) {
  Sample sample;
  bool follows_blank = false;
  for (const std::string_view line : lines_of(text)) {
    const std::vector<std::string_view> words = words_of(line);
    if (!words.empty()) {
      sample.tokens.emplace_back(words.begin(), words.end());
      sample.texts.push_back(line.substr(0, line.find('\r')));
      sample.follows_blank.push_back(follows_blank && sample.tokens.size() > 1);
    }
    follows_blank = words.empty();
  }
  return sample;
}

// Why the shape cannot be used, if it cannot.
std::optional<std::string> objection_to(const std::string& text,
                                        const std::vector<std::string>& samples) {
  try {
    const Shape shape = Declared(text, {tr("the likeliest shape")}).shape();
    for (std::size_t index = 0; index < samples.size(); ++index) {
      if (const CaseOrError reading = shape.read(samples[index], Limits::contest); !reading)
        return describe(tr("sample {0}", index + 1), reading.error());
    }
    return {};
  } catch (const BadInput& bad) {
    return bad.what();
  }
}

}  // namespace

Draft draft_declaration(const std::vector<std::string>& texts) {
  std::vector<Sample> samples;
  std::vector<Lines> tokens;
  for (const std::string& text : texts) {
    tokens.push_back(samples.emplace_back(sample_of(text)).tokens);
    if (tokens.back().empty()) return {.unknowns = {tr("Sample {0} is empty.", samples.size())}};
  }
  const std::optional<Layout> layout = texts.empty() ? std::nullopt : find_layout(tokens);
  if (!layout) return {.unknowns = {tr("No layout of lines was found that all the samples have.")}};
  Draft draft{.guesses = {tr("Each bound is the next power of ten past what the samples hold.")}};
  Drafter(*layout, samples, draft).run();
  if (const auto objection = objection_to(draft.shape, texts)) return {.unknowns = {*objection}};
  Draft promising = draft;
  add_promises(promising, texts);
  if (!objection_to(promising.shape, texts)) draft = promising;
  draft.unknowns.push_back(
      tr("The real bounds, and any promise that the statement makes of the input, such as that "
         "values differ or that a graph is connected."));
  return draft;
}

}  // namespace banrye::fuzz::inferred
