#include "fuzz/judge/suite_coverage.hpp"

#include "fuzz/judge/compat/adapt.hpp"
#include "fuzz/judge/run/own_cases.hpp"

namespace banrye::fuzz {

SuiteCoverage cover_with_suite(const Judge& judge, const Submission& submission,
                               const Progress& progress) {
  std::vector<std::string> notes;
  const std::vector<Case> cases =
      judge.with_suite(read_own_cases(judge.problem, judge.options.tests, notes));
  progress(tr("building"));
  const auto adapted = build_and_adapt(judge, submission);
  const std::string name = submission.source.string();
  if (!adapted)
    throw JobError(tr("{0} does not compile:\n{1}", name, trimmed(adapted.error().message)));
  if (!adapted->error.empty()) throw JobError(adapted->error);
  auto counter = LineCounter::of(adapted->program);
  if (!counter)
    throw JobError(tr("the lines of {0} cannot be counted: {1}", name, counter.error()));
  std::size_t failing = 0;
  for (std::size_t done = 0; done < cases.size(); ++done) {
    progress(tr("{0} of {1} cases", done, cases.size()));
    // Only the ordinary build, in a fresh process, can fail a case.
    if (counter->run(cases[done]).graded.fails())
      failing += adapted->program.run(cases[done], Start::fresh).fails() ? 1 : 0;
  }
  return {counter->lines(), failing};
}

}  // namespace banrye::fuzz
