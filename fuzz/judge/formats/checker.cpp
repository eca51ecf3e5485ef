#include "fuzz/judge/formats/checker.hpp"

namespace banrye::fuzz {
namespace {

Comparison refused(std::string_view output, const std::string& reason) {
  return {
      Comparison::wrong, answer_of(output),
      reason.empty() ? tr("The checker refuses it.") : tr("The checker refuses it: {0}", reason)};
}

UnjudgedOutput unjudged(const std::string& fault) {
  return UnjudgedOutput(tr("the checker cannot judge this program's output") + ":\n" + fault);
}

JobError scoring_problem(const Helper& checker) {
  return JobError(tr("{0} gives a score, so this is a scoring problem that banrye cannot judge",
                     checker.name()));
}

// testlib's quitp and _pc. The second exits with its score, which may be 0, so the words decide.
bool gives_part_marks(const Run& run) {
  const std::string words = "\n" + run.err.text();
  return contains(words, "\npartially correct (") ||
         (run.code == 7 && contains(words, "\npoints "));
}

}  // namespace

Checkers::Checkers(const Judging& judging, const ProblemOptions& options)
    : final_newline_(judging.match.blanks != Blanks::testcase_ac) {
  for (const HelperSource& source : judging.checkers)
    helpers.emplace_back(Helper::checker, source, Purpose::helper, RunLimits{60, 2048}, options);
}

Checkers::Ruling Checkers::ask(const Case& input, std::string_view output,
                               std::string_view expected, bool is_own_answer) {
  constexpr std::size_t most_kept = 4000;
  const std::string key = format("{} {} {} {}", digest_of(input.text()), digest_of(output),
                                 digest_of(expected), is_own_answer);
  std::unique_lock lock(mutex_);
  if (const auto known = rulings_.find(key); known != rulings_.end()) return known->second;
  lock.unlock();
  const Ruling ruling = run_all(input, output, expected, is_own_answer);
  lock.lock();
  if (rulings_.size() == most_kept) rulings_.clear();
  return rulings_[key] = ruling;
}

// testlib's codes: 0 is right, 1 is a wrong answer, 2 is a wrong format, and 3 is a fault in the
// answer. Its judges forgive blanks at the ends of lines, and some checkers count on never seeing
// them. Kattis's codes are 42 and 43.
Checkers::Ruling Checkers::run_all(const Case& input, std::string_view output,
                                   std::string_view expected, bool is_own_answer) {
  const auto file_of = [&](std::string_view text) {
    return final_newline_ ? tidied(text) : answer_of(tidied(text));
  };
  Ruling ruling;
  for (Helper& checker : helpers) {
    const bool follows_kattis = checker.source().follows_kattis;
    auto [run, feedback, left_unread] =
        follows_kattis ? checker.run_with_files({input.text(), answer_file(answer_of(expected))},
                                                output, is_own_answer)
                       : checker.run_with_files({input.text(), file_of(output), file_of(expected)},
                                                "", is_own_answer);
    ruling.rests_on_the_answer = ruling.rests_on_the_answer || !left_unread;
    if (feedback.contains("score.txt") || feedback.contains("score_multiplier.txt"))
      throw scoring_problem(checker);
    ruling.is_a_score = !follows_kattis && gives_part_marks(run);
    // An uncaught exception may end it with 1 as well.
    const bool is_right = run.code == (follows_kattis ? 42 : 0) && !ruling.is_a_score;
    const bool is_wrong =
        follows_kattis
            ? run.code == 43
            : ruling.is_a_score || (run.code <= (is_own_answer ? 3 : 2) &&
                                    !shows(&Symptoms::uncaught_exception, run.err.text()));
    if (run.end != Run::exited || !(is_right || is_wrong)) checker.fail(run, input.text());
    if (is_right) continue;
    ruling.refuser = &checker;
    for (const std::string& told : {feedback["judgemessage.txt"], feedback["teammessage.txt"],
                                    last_words_of(run), run.out.text()}) {
      constexpr std::size_t longest = 2400;
      if (ruling.reason.empty())
        ruling.reason = decoded(std::string(trimmed(told).substr(0, longest)));
    }
    break;
  }
  return ruling;
}

Comparison Checkers::compare(const Case& input, std::string_view expected, std::string_view output,
                             bool is_an_output) {
  // The reference's own output needs no ruling, once the checker has been seen to take a few.
  constexpr int first_rulings = 5;
  Comparison right{.answer = answer_of(output)};
  if (is_an_output && right.answer == expected && asked_++ >= first_rulings) return right;
  for (Helper& checker : helpers) checker.program();
  Ruling ruling;
  std::optional<std::string> fault;
  try {
    ruling = ask(input, output, expected);
    if (ruling.refuser == nullptr) return right;
  } catch (const HelperFault& failure) {
    fault = failure.what();
  }
  const Ruling own =
      is_an_output ? ask(input, answer_file(std::string(expected)), expected) : Ruling();
  // A score is less than full marks only if the right answer gets none.
  if (own.is_a_score) throw scoring_problem(*own.refuser);
  if (own.refuser != nullptr)
    own.refuser->fail(tr("{0} refuses the right answer: {1}", own.refuser->name(), own.reason),
                      input.text());
  if (fault) throw unjudged(*fault);
  return refused(output, ruling.reason);
}

// The output stands in for the answer. If the checker does not read that, its ruling holds. So does
// a refusal by testlib's kind, since an answer is an output. In a package, an answer may be
// anything.
std::optional<Comparison> Checkers::judge_alone(const Case& input, std::string_view output) {
  for (Helper& checker : helpers) checker.program();
  const bool follows_kattis = helpers.front().source().follows_kattis;
  try {
    const Ruling own = ask(input, output, output, true);
    if (own.is_a_score) throw scoring_problem(*own.refuser);
    if (own.refuser != nullptr && !(own.rests_on_the_answer && follows_kattis))
      return refused(output, own.reason);
    if (!own.rests_on_the_answer) return Comparison{.answer = answer_of(output)};
  } catch (const HelperFault& fault) {
    if (!follows_kattis) throw unjudged(fault.what());
  }
  lacked_an_answer_ = true;
  return {};
}

}  // namespace banrye::fuzz
