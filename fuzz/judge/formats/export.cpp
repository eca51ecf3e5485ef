#include "fuzz/judge/formats/export.hpp"

#include <algorithm>
#include <set>

#include "fuzz/judge/formats/export_formats.hpp"
#include "fuzz/judge/formats/portable.hpp"
#include "fuzz/search/suite.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

struct Answered {
  std::size_t index;  // In the suite.
  NamedCase source;
  std::string answer;

  std::size_t bytes() const { return source.input.text().size(); }
};

std::vector<Answered> with_answers(const Problem& problem, const std::vector<NamedCase>& cases,
                                   const Progress& progress, const std::stop_token& stop) {
  std::vector<Expected> expected(cases.size());
  parallel_for(cases.size(), [&](std::size_t index) {
    throw_if_stopped(stop);
    expected[index] = problem.consult(cases[index].input);
    progress(tr("{0} cases", index + 1));
  });
  std::vector<Answered> answered;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (Answer* const answer = std::get_if<Answer>(&expected[index]))
      answered.push_back({index, cases[index], std::move(answer->text)});
  }
  if (answered.empty()) throw JobError(problem.why_no_answer());
  return answered;
}

// The first are the strongest, but only a large case shows a slow solution or an overflow. So a
// fifth of those that are kept are large, as far as there are any, and take the last places.
void keep_the_best(std::vector<Answered>& all, std::size_t most) {
  if (all.size() <= most) return;
  const std::size_t longest = std::ranges::max(all, {}, &Answered::bytes).bytes();
  const auto is_large = [&](const Answered& one) { return 2 * one.bytes() >= longest; };
  const auto end = all.begin() + static_cast<std::ptrdiff_t>(most);
  std::stable_sort(end, all.end(), [](const Answered& one, const Answered& other) {
    return one.bytes() > other.bytes();
  });
  std::ptrdiff_t lacking = std::max<std::ptrdiff_t>(1, (end - all.begin()) / 5) -
                           std::count_if(all.begin(), end, is_large);
  for (auto place = end, spare = end;
       lacking > 0 && place != all.begin() && spare != all.end() && is_large(*spare);) {
    if (is_large(*--place)) continue;
    std::iter_swap(place, spare++);
    --lacking;
  }
  all.erase(end, all.end());
  std::ranges::sort(all, {}, &Answered::index);
}

std::vector<ExportedTest> tests_of(const Problem& problem, const std::vector<Answered>& kept,
                                   std::size_t samples, const std::stop_token& stop) {
  std::vector<ExportedTest> tests(kept.size());
  parallel_for(kept.size(), [&](std::size_t at) {
    throw_if_stopped(stop);
    const auto& [index, source, answer] = kept[at];
    if (problem.fast && problem.reference(source.input) != answer) {
      throw JobError(
          tr("the two solvers disagree on suite case {0}; nothing was written", index + 1));
    }
    const auto& own_way = problem.packaging.answer_file;
    tests[at] = {portable_name(format("{:04}-{}", index + 1, source.name)), source.input.text(),
                 own_way ? own_way(source.input, answer) : answer_file(answer),
                 problem.shape.size(source.input), index < samples};
  });
  return tests;
}

std::set<std::string> plans_in(const Problem& problem, const std::vector<NamedCase>& cases) {
  std::set<std::string> plans;
  if (!problem.suite_goals || !problem.suite_goals->plans) return plans;
  for (const NamedCase& one : cases) {
    for (const std::string& plan : problem.suite_goals->plans(one.input)) plans.insert(plan);
  }
  return plans;
}

}  // namespace

std::vector<std::string> export_formats() {
  std::vector<std::string> names;
  names.reserve(all_export_formats().size());
  for (const ExportFormat& one : all_export_formats()) names.emplace_back(one.name);
  return names;
}

Exported export_suite(const Problem& problem, std::string_view name, const Path& folder,
                      std::optional<std::size_t> most_cases, const Progress& progress,
                      const std::stop_token& stop) {
  const auto chosen = std::ranges::find(all_export_formats(), name, &ExportFormat::name);
  if (chosen == all_export_formats().end())
    throw JobError(
        tr("there is no format '{0}'; choose from {1}", name, join(export_formats(), ", ")));
  if (!problem.options.empty() && problem.about.arguments != problem.about.name)
    throw JobError(
        tr("the suite is built for the standard puzzle, and cannot be exported for '{0}'",
           problem.about.arguments));
  if (problem.packaging.varies_by_case)
    throw JobError(
        tr("the groups of {0} are judged in different ways, which an export cannot carry",
           problem.about.arguments));
  const Suite whole = suite_of(problem, progress);
  const std::vector<NamedCase>& suite = whole.cases;
  std::vector<Answered> answered = with_answers(problem, suite, progress, stop);
  Exported result{.unaffordable = suite.size() - answered.size()};
  keep_the_best(answered, most_cases.value_or(suite.size()));
  std::vector<NamedCase> kept;
  std::vector<Case> inputs;
  kept.reserve(answered.size());
  inputs.reserve(answered.size());
  for (const Answered& one : answered) inputs.push_back(kept.emplace_back(one.source).input);
  if (problem.oracle != nullptr) problem.oracle->vouch_for(inputs);

  Written written =
      chosen->write({problem, folder, tests_of(problem, answered, whole.samples, stop)});
  throw_if_stopped(stop);
  write_all_or_none(folder, written.files);
  for (const auto& [path, text] : written.files) {
    using std::filesystem::perms;
    if (text.starts_with("#!") || is_one_of(Path(path).filename().string(), {"build", "run"}))
      permissions(folder / path, perms::owner_exec | perms::group_exec | perms::others_exec,
                  std::filesystem::perm_options::add);
  }

  result.cases = kept.size();
  result.files = written.files.size();
  result.command = std::move(written.command);
  result.notes = std::move(written.notes);
  if (kept.size() == suite.size()) return result;
  for (const Mutant* mutant : catalogue_of(problem)) {
    if (!first_catch(problem, *mutant, kept)) result.mutants_given_up.push_back(mutant->id);
  }
  const std::set<std::string> covered = plans_in(problem, kept);
  for (const std::string& plan : plans_in(problem, suite)) {
    if (!covered.contains(plan)) result.plans_given_up.push_back(plan);
  }
  return result;
}

}  // namespace banrye::fuzz
