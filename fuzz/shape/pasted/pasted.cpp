#include "fuzz/shape/pasted/pasted.hpp"

#include <algorithm>
#include <span>

#include "fuzz/shape/pasted/lines.hpp"
#include "fuzz/support/encoding.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

using pasted::AnswerLabel;
using pasted::Line;

// Only the shape's reader knows where a case ends: before the line at which it first objects.
class Splitter {
 public:
  Splitter(const Shape& shape, std::string_view bytes, Limits limits)
      : shape_(shape), limits_(limits), lines_(pasted::lines_in(decoded(std::string(bytes)))) {
    for (const Line& line : lines_) {
      starts_.push_back(text_.size());
      text_.append(line.text) += '\n';
    }
    starts_.push_back(text_.size());
  }

  // `plain_error` stands unless a line was undressed or a case was found.
  Result<Pasted, InputError> split(const InputError& plain_error) {
    std::optional<InputError> in_dressed;
    while (at_ < lines_.size()) {
      const Line& line = lines_[at_];
      if (line.kind == Line::words) read_words();
      if (line.kind != Line::numbers) {
        ++at_;
        continue;
      }
      const Attempt attempt = attempt_at(at_);
      if (is_awaited_answer(attempt)) {
        read_answer();
      } else if (attempt.reading) {
        result_.cases.push_back({attempt.reading->input, line.number});
        claim_weight_ = AnswerLabel::none;
        offer(std::exchange(announced_, {}));
        at_ = attempt.end;
      } else if (AnswerLabel label = label_behind(); label.weight != AnswerLabel::none) {
        label.value = trimmed(line.text.substr(0, line.text.find_last_of("0123456789") + 1));
        offer(label);
        skip(line);
        at_ += 2;
      } else if (line.comment || (labelled_ && stands_alone())) {
        if (line.comment && !in_dressed) in_dressed = attempt.reading.error();
        do skip(lines_[at_++]);
        while (line.comment && at_ < lines_.size() && lines_[at_].comment &&
               lines_[at_].kind == Line::numbers);
      } else if (stands_alone()) {
        return InputError{line.number,
                          1,
                          phrase("the case ends before line {0}, so {1} may be its answer; it "
                                 "needs a label, as in 'answer {1}'"),
                          {std::to_string(last_data_line() + 1), std::string(trimmed(line.text))}};
      } else {
        return result_.cases.empty() && !line.dressed && !in_dressed ? plain_error
                                                                     : attempt.reading.error();
      }
      awaited_ = {};
      labelled_ = false;
    }
    if (result_.cases.empty()) return in_dressed.value_or(plain_error);
    return result_;
  }

 private:
  struct Attempt {
    CaseOrError reading;
    std::size_t end = 0;
  };

  CaseOrError read(std::size_t first, std::size_t end) const {
    return shape_.read(
        std::string_view(text_).substr(starts_[first], starts_[end] - starts_[first]), limits_);
  }

  Attempt attempt_at(std::size_t first) const {
    std::size_t end = lines_.size();
    CaseOrError reading = read(first, end);
    if (!reading) {
      InputError error = reading.error();
      end = std::min(first + error.line - 1, end - 1);
      error.line = lines_[end].number;
      if (end == first || !(reading = read(first, end))) return {error};
    }
    const std::vector<std::size_t>& skipped = reading->skipped_lines;
    while (lines_[end - 1].kind == Line::blank ||
           std::binary_search(skipped.begin(), skipped.end(), end - first))
      --end;
    return {std::move(reading), end};
  }

  // A title such as "Wrong answer" looks like a label, but a whole case below it is no answer.
  bool is_awaited_answer(const Attempt& attempt) const {
    if (awaited_.weight == AnswerLabel::none) return false;
    if (!attempt.reading) return true;
    const auto is_blank = [](const Line& line) { return line.kind == Line::blank; };
    const auto lines = std::span(lines_).subspan(at_, attempt.end - at_);
    const bool is_long = words_of(attempt.reading->input.text()).size() > 3;
    const bool is_whole_case = lines.size() > 1 &&
                               std::none_of(lines.begin(), lines.end(), is_blank) &&
                               (is_long || awaited_.weight == AnswerLabel::wrong);
    return awaited_.value.empty() && !is_whole_case;
  }

  // As in "8 is the answer", which is the usual order in Korean.
  AnswerLabel label_behind() const {
    if (result_.cases.empty() || at_ + 1 == lines_.size() ||
        lines_[at_ + 1].number != lines_[at_].number || lines_[at_ + 1].kind != Line::words)
      return {};
    const AnswerLabel label = pasted::answer_label_in(lines_[at_ + 1].text);
    return label.value.empty() && !label.punctuated ? label : AnswerLabel();
  }

  bool starts_case(std::size_t index) const {
    return index < lines_.size() && lines_[index].kind == Line::numbers &&
           attempt_at(index).reading;
  }

  bool follows_blank() const {
    std::size_t index = at_;
    while (index > 0 && lines_[index].number == lines_[at_].number) --index;
    return lines_[index].kind == Line::blank;
  }

  // One number, after a case, with none on the next line.
  bool stands_alone() const {
    return !result_.cases.empty() && words_of(lines_[at_].text).size() == 1 &&
           (at_ + 1 == lines_.size() || lines_[at_ + 1].kind != Line::numbers);
  }

  std::size_t last_data_line() const {
    std::size_t index = at_ - 1;
    while (index > 0 && lines_[index].kind != Line::numbers) --index;
    return lines_[index].number;
  }

  void skip(const Line& line) {
    std::vector<std::size_t>& skipped = result_.skipped_lines;
    const bool shared = at_ > 0 && &line == &lines_[at_] && lines_[at_ - 1].number == line.number;
    if (!shared && skipped.size() < most_skipped_lines &&
        (skipped.empty() || skipped.back() != line.number))
      skipped.push_back(line.number);
  }

  void offer(const AnswerLabel& label) {
    if (label.weight <= AnswerLabel::wrong || label.weight < claim_weight_ || label.value.empty())
      return;
    claim_weight_ = label.weight;
    result_.cases.back().claim = label.value;
  }

  void read_words() {
    const Line& line = lines_[at_];
    skip(line);
    if (trimmed(line.text).starts_with("```")) return;
    const AnswerLabel label = pasted::answer_label_in(line.text);
    labelled_ = trimmed(line.text).find_first_not_of("-=_*~") != std::string_view::npos;
    awaited_ = {};
    // As a title, such as "Case 2 (answer: 32)", it speaks of the case below it.
    std::size_t next = at_ + 1;
    while (label.in_title && next < lines_.size() && lines_[next].kind == Line::blank) ++next;
    const bool heads = result_.cases.empty() || ((label.in_title || follows_blank()) &&
                                                 !label.value.empty() && starts_case(next));
    if (heads) {
      if (label.punctuated) announced_ = label;
      return;
    }
    offer(label);
    if (label.value.empty() || !label.punctuated) awaited_ = label;
  }

  void read_answer() {
    awaited_.value.clear();
    do {
      awaited_.value +=
          (awaited_.value.empty() ? "" : "\n") + std::string(trimmed(lines_[at_].text));
      skip(lines_[at_]);
    } while (++at_ < lines_.size() && lines_[at_].kind == Line::numbers && !starts_case(at_));
    offer(awaited_);
  }

  const Shape& shape_;
  Limits limits_;
  std::vector<Line> lines_;
  std::string text_;
  std::vector<std::size_t> starts_;
  std::size_t at_ = 0;
  Pasted result_{.is_plain = false};
  AnswerLabel awaited_;    // Its value may be on the next line.
  AnswerLabel announced_;  // For the next case.
  AnswerLabel::Weight claim_weight_ = AnswerLabel::none;
  bool labelled_ = false;
};

}  // namespace

Result<Pasted, InputError> read_pasted(const Shape& shape, std::string_view bytes, Limits limits) {
  CaseOrError plain = shape.read(bytes, limits);
  if (!plain) return Splitter(shape, bytes, limits).split(plain.error());
  Pasted one{{{std::move(plain->input)}}, std::move(plain->skipped_lines)};
  if (one.skipped_lines.empty()) return one;
  const auto split = Splitter(shape, bytes, limits).split({});
  if (split && split->cases.size() == 1 && split->cases[0].input == one.cases[0].input)
    one.cases = split->cases;
  return one;
}

std::string describe_wrong_claim(std::string_view file, const PastedCase& one,
                                 std::string_view right) {
  return tr("{0}: the claimed answer {1} is wrong for the case at line {2}. The right one is {3}.",
            file, one.claim.value_or("").substr(0, 100), one.line, right.substr(0, 100));
}

}  // namespace banrye::fuzz
