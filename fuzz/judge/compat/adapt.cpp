#include "fuzz/judge/compat/adapt.hpp"

#include "fuzz/judge/compat/forms.hpp"
#include "fuzz/judge/compat/local_files.hpp"

namespace banrye::fuzz {
namespace {

std::string note_on(const LocalUse& use, bool strict) {
  if (strict)
    return tr("It seems to use the local file {0}, which --strict does not provide.", use.name);
  if (use.kind == LocalUse::input)
    return tr("It uses the local file {0}, so the case was put there too. A judge would not do so.",
              use.name);
  if (use.kind == LocalUse::folder)
    return tr("It uses the local folder {0}, so that was made. A judge would not do so.", use.name);
  return tr(
      "It writes its answer to the local file {0}, so that was taken for stdout. A judge would not "
      "do so.",
      use.name);
}

}  // namespace

Result<Adapted, CompileError> build_and_adapt(const Judge& judge, const Submission& submission) {
  const auto built = ProgramUnderTest::build(judge, submission);
  if (!built) return built.error();
  const bool strict = judge.options.strict;
  Adapted adapted{*built, built->program().notes};
  // A program that waits for more input may spin, and is tried many times. Half a second is enough
  // for a JVM to start.
  ProgramUnderTest helped = built->changed([](ProgramUnderTest::Setup& setup) {
    double& seconds = setup.limits.seconds;
    seconds = std::min(seconds, std::clamp(seconds / 4, 0.5, 1.5));
  });
  const std::vector<Case> cases =
      telling_cases(judge, 4, [](const Case& /*input*/) { return true; });
  SmokeResult result = smoke_test(helped, cases);
  if (result.works() && !result.is_silent()) return adapted;
  if (const std::optional<LocalUse> use = find_local_files(helped, cases, result)) {
    helped = use->program;
    result = smoke_test(helped, cases);
    adapted.notes.push_back(note_on(*use, strict));
  }
  if (result.is_silent() && submission.command.empty()) {
    const std::string uncalled = describe_uncalled(read_source(submission.source));
    if (!uncalled.empty() && !helped.reads(cases.front())) {
      adapted.error = uncalled;
      return adapted;
    }
    if (!uncalled.empty()) adapted.notes.push_back(uncalled);
  }
  const bool is_counted = !result.works() && reads_a_count(helped, cases, result);
  if (is_counted)
    adapted.notes.push_back(
        strict
            ? tr("It seems to read a count of cases first, which this problem does not have.")
            : tr("It reads a count of cases first, so each case was given after a line '1', and a "
                 "label such as '#1' was taken off its answer. A judge would not do so."));
  if (!result.works() && !is_counted) adapted.error = find_retelling(helped);
  if (strict || !is_counted) adapted.stalls_on = result.stalled_on;
  if (strict) return adapted;
  adapted.program = built->changed([&](ProgramUnderTest::Setup& setup) {
    setup.program = helped.program();
    if (is_counted) setup.adapter = counted_form();
  });
  return adapted;
}

}  // namespace banrye::fuzz
