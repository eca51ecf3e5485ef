#include "fuzz/judge/run/own_cases.hpp"

#include <algorithm>

#include "fuzz/judge/run/saved_cases.hpp"
#include "fuzz/shape/pasted/pasted.hpp"
#include "fuzz/support/encoding.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

// A text, and the answer that is kept beside it. Each has a name, for messages.
struct Kept {
  std::string name;
  std::string text;
  std::string answers_name;
  std::optional<std::string> answer;
};

void add_kept(const Problem& problem, const Kept& kept, std::vector<Case>& cases,
              std::vector<std::string>& notes) {
  const std::string& file = kept.name;
  const auto reading = read_pasted(problem.shape, kept.text, Limits::contest);
  if (!reading) throw BadInput(file, reading.error());
  if (!reading->skipped_lines.empty())
    notes.push_back(describe_skipped(file, reading->skipped_lines));
  const std::optional<std::string> stored = reading->cases.size() == 1 ? kept.answer : std::nullopt;
  for (const PastedCase& one : reading->cases) {
    cases.push_back(one.input);
    // Editors leave an empty file where no answer was typed.
    const bool is_adopted =
        stored && problem.oracle != nullptr &&
        (!trimmed(*stored).empty() || (problem.has_reference() && !problem.expected(one.input)));
    if (is_adopted) problem.oracle->adopt({one.input, stored}, kept.answers_name);
    const std::optional<std::string> right =
        stored || one.claim ? problem.expected(one.input) : std::nullopt;
    // Notes often quote a wrong answer, so a claim in them yields to a known one.
    if (one.claim && !right) problem.oracle->adopt({one.input, one.claim}, file);
    const auto is_wrong = [&](const std::optional<std::string>& given) {
      return right && given && problem.compare(one.input, *right, *given).kind != Comparison::right;
    };
    if (is_wrong(one.claim)) notes.push_back(describe_wrong_claim(file, one, *right));
    if (!is_adopted && is_wrong(stored)) {
      notes.push_back(
          tr("The answer stored for {0} is {1}, but the right one is {2}, which was used.", file,
             trimmed(*stored).substr(0, 100), right->substr(0, 100)));
    }
  }
}

void add_cases_of(const Problem& problem, const Path& file, std::vector<Case>& cases,
                  std::vector<std::string>& notes) {
  if (const std::optional<std::vector<SavedCase>> saved = read_cph(file)) {
    if (saved->empty()) throw JobError(tr("{0} holds no inputs", file.string()));
    for (const SavedCase& one : *saved) {
      const std::string name = tr("test {0} of {1}", &one - saved->data() + 1, file.string());
      add_kept(
          problem,
          {name, one.input, name, one.answer.empty() ? std::nullopt : std::optional(one.answer)},
          cases, notes);
    }
    return;
  }
  Kept kept{file, read_file(file), answer_beside(file)};
  if (!kept.answers_name.empty()) kept.answer = decoded(read_file(kept.answers_name));
  add_kept(problem, kept, cases, notes);
}

}  // namespace

std::vector<Case> read_own_cases(const Problem& problem, const std::vector<Path>& places,
                                 std::vector<std::string>& notes,
                                 const std::vector<Path>& sources) {
  // Then nothing tells a case from any other file, and one with no answer is of little use.
  const bool has_only_samples =
      problem.shape.takes_any_text && problem.shape.families.empty() && !problem.has_reference();
  std::vector<Case> cases;
  for (const Path& place : places) {
    const std::vector<Path> files =
        is_directory(place) ? case_files_in(place, sources, has_only_samples) : std::vector{place};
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
