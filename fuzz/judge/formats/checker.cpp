#include "fuzz/judge/formats/checker.hpp"
#include <memory>

namespace banrye::fuzz {
namespace {

struct Ruling {
  bool right;
  std::string reason;
};

// testlib's codes: 0 is right, 1 is a wrong answer, and 2 is a wrong format. Judges forgive
// blanks at the ends of lines, and some checkers count on never seeing them.
Ruling ask_checker(Helper& checker, const Case& input, std::string_view output,
                   std::string_view expected, bool final_newline) {
  const auto file_of = [&](std::string_view text) {
    return final_newline ? tidied(text) : answer_of(tidied(text));
  };
  const Run run = checker.run_with_files({input.text(), file_of(output), file_of(expected)});
  const std::string told = last_words_of(run);
  // An uncaught exception may end it with 1 as well.
  const bool crashed = shows(&Symptoms::uncaught_exception, run.err.text());
  if (run.end != Run::exited || run.code > 2 || (run.code != 0 && crashed))
    checker.fail(run, input.text());
  return {run.code == 0, told.empty() ? std::string(trimmed(run.out.text().substr(0, 300))) : told};
}

}  // namespace

Compare by_checker(Helper& checker, bool final_newline) {
  // The reference's own output needs no ruling, once the checker has been seen to take a few.
  constexpr int first_rulings = 5;
  return [&checker, final_newline, asked = std::make_shared<std::atomic<int>>()](
             const Case& input, std::string_view expected, std::string_view output) {
    Comparison result{.answer = answer_of(output)};
    if (result.answer == expected && (*asked)++ >= first_rulings) return result;
    Ruling ruling{};
    std::optional<std::string> fault;
    try {
      ruling = ask_checker(checker, input, output, expected, final_newline);
    } catch (const HelperFault& failure) {
      fault = failure.what();
    }
    if (ruling.right) return result;
    if (const Ruling own = ask_checker(checker, input, expected, expected, final_newline);
        !own.right)
      checker.fail(tr("{0} refuses the right answer: {1}", checker.name(), own.reason),
                   input.text());
    if (fault)
      throw UnjudgedOutput(tr("the checker cannot judge this program's output") + ":\n" + *fault);
    result.kind = Comparison::wrong;
    result.detail = ruling.reason.empty() ? tr("The checker refuses it.")
                                          : tr("The checker refuses it: {0}", ruling.reason);
    return result;
  };
}

}  // namespace banrye::fuzz
