#include "fuzz/judge/suite_coverage.hpp"

#include "fuzz/campaign/coverage.hpp"
#include "fuzz/judge/own_cases.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {

SuiteCoverage cover_with_suite(const Puzzle& puzzle, const Submission& submission,
                               const Isolation& isolation, const JudgeOptions& options,
                               const Progress& progress) {
  const Suite suite = suite_of(puzzle, progress);
  std::vector<std::string> notes;
  std::vector<Case> cases = read_own_cases(puzzle, options.tests, notes);
  for (const NamedCase& one : suite.cases) cases.push_back(one.input);
  progress(tr("building"));
  const Prepared prepared = prepare(puzzle, suite, submission, isolation, options);
  const std::string name = submission.source.string();
  if (!prepared.program)
    throw Trouble(tr("{0} does not compile:\n{1}", name, trimmed(prepared.compiler_message)));
  if (!prepared.other_format.empty()) throw Trouble(prepared.other_format);
  const auto counter = Counter::of({puzzle, submission, isolation, options, prepared});
  if (!counter) throw Trouble(tr("the lines of {0} cannot be counted: {1}", name, counter.error()));

  SuiteCoverage coverage{.path = options.out / "coverage" / "lcov.info"};
  for (std::size_t done = 0; done < cases.size(); ++done) {
    progress(tr("{0} of {1} cases", done, cases.size()));
    coverage.failing += (*counter)->run(cases[done]).graded.fails() ? 1 : 0;
    if (interrupted()) throw Trouble(tr("interrupted"));
  }
  coverage.lines = (*counter)->lines();
  write_over(coverage.path, coverage.lines.tracefile(submission.source));
  coverage.page =
      write_html(coverage.path, absolute(submission.source).lexically_normal().parent_path());
  return coverage;
}

}  // namespace banrye::fuzz
