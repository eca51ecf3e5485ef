#include "fuzz/judge/run/own_cases.hpp"

#include <algorithm>

#include "fuzz/shape/pasted/pasted.hpp"
#include "fuzz/support/encoding.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

void add_cases_of(const Problem& problem, const Path& file, std::vector<Case>& cases,
                  std::vector<std::string>& notes) {
  const auto reading = read_pasted(problem.shape, read_file(file), Limits::contest);
  if (!reading) throw BadInput(file, reading.error());
  if (!reading->skipped_lines.empty())
    notes.push_back(describe_skipped(file.string(), reading->skipped_lines));
  const Path beside = reading->cases.size() == 1 ? answer_beside(file) : Path();
  const std::optional<std::string> stored =
      beside.empty() ? std::nullopt : std::optional(decoded(read_file(beside)));
  for (const PastedCase& one : reading->cases) {
    cases.push_back(one.input);
    // Editors leave an empty file where no answer was typed.
    const bool is_adopted = stored && problem.oracle != nullptr &&
                            (!trimmed(*stored).empty() || !problem.expected(one.input));
    if (is_adopted) problem.oracle->adopt({one.input, stored}, beside);
    const std::optional<std::string> right =
        stored || one.claim ? problem.expected(one.input) : std::nullopt;
    // Notes often quote a wrong answer, so a claim in them yields to a known one.
    if (one.claim && !right) problem.oracle->adopt({one.input, one.claim}, file);
    const auto is_wrong = [&](const std::optional<std::string>& given) {
      return right && given && problem.compare(one.input, *right, *given).kind != Comparison::right;
    };
    if (is_wrong(one.claim)) notes.push_back(describe_wrong_claim(file.string(), one, *right));
    if (!is_adopted && is_wrong(stored)) {
      notes.push_back(
          tr("The answer stored for {0} is {1}, but the right one is {2}, which was used.",
             file.string(), trimmed(*stored).substr(0, 100), right->substr(0, 100)));
    }
  }
}

}  // namespace

std::vector<Case> read_own_cases(const Problem& problem, const std::vector<Path>& places,
                                 std::vector<std::string>& notes) {
  std::vector<Case> cases;
  for (const Path& place : places) {
    std::vector<Path> files = is_directory(place) ? inputs_in(place) : std::vector{place};
    // An exported set holds other files beside its cases.
    const auto is_input = [](const Path& file) { return file.extension() == ".in"; };
    const bool has_inputs = std::any_of(files.begin(), files.end(), is_input);
    if (has_inputs)
      std::erase_if(
          files, [&](const Path& file) { return !is_input(file) && file.extension() != ".txt"; });
    if (files.empty()) throw JobError(tr("{0} holds no inputs", place.string()));
    const std::size_t before = cases.size();
    for (const Path& file : files) {
      try {
        add_cases_of(problem, file, cases, notes);
      } catch (const HelperFault&) {
        throw;
      } catch (const JobError& error) {
        if (&file == &files.back() && cases.size() == before &&
            (places.size() == 1 || !exists(place)))
          throw;
        notes.push_back(tr("Left out: {0}", error.what()));
      }
    }
  }
  return cases;
}

}  // namespace banrye::fuzz
