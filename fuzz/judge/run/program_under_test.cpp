#include "fuzz/judge/run/program_under_test.hpp"

#include <bit>

namespace banrye::fuzz {
namespace {

RunLimits limits_of(const Judge& judge, const Language& language) {
  const JudgeOptions& options = judge.options;
  RunLimits limits = limits_for(judge.problem.about, language);
  limits.seconds = options.time_limit.value_or(limits.seconds);
  limits.megabytes = options.memory_limit.value_or(limits.megabytes);
  limits.output_megabytes = options.output_limit.value_or(limits.output_megabytes);
  return limits;
}

// The sanitizers' cost in time and memory is never held against a program. ASan about doubles the
// time and triples the memory, and the build is less optimised.
RunLimits with_room_for_sanitizers(RunLimits limits) {
  limits.seconds *= 5;
  limits.megabytes *= 4;
  return limits;
}

BuildOptions build_options(const Judge& judge, const Submission& submission) {
  const JudgeOptions& options = judge.options;
  return {.isolation = judge.isolation,
          .cache = options.out / "cache",
          .stop = judge.stop,
          .strict = options.strict,
          .sanitize = options.sanitize,
          .megabytes = limits_of(judge, language_of(submission.source)).megabytes,
          .search_path = {options.includes, submission.submitted, judge.isolation.hidden()},
          .takes_any_main_class = judge.problem.about.takes_any_main_class};
}

Built build_submission(const Judge& judge, const Submission& submission,
                       const BuildOptions& options) {
  Built built = submission.command.empty() ? build_source(submission.source, options)
                                           : build_command(submission.command, options);
  if (!built) return built;
  built->change_specs([&](LaunchSpec& spec) {
    for (const Path& path : judge.options.readable) spec.view.readable.push_back(canonical(path));
  });
  return built;
}

}  // namespace

struct ProgramUnderTest::Runners {
  Runners(const Judge& judge, const Program& program, const RunLimits& limits)
      : plain(program.plain, limits, judge.isolation, judge.stop),
        sanitized(program.sanitized.value_or(program.plain), with_room_for_sanitizers(limits),
                  judge.isolation, judge.stop) {}

  Runner plain;
  Runner sanitized;
  std::array<std::atomic<std::uint64_t>, 2> warm_runs{};  // By BuildKind.
};

ProgramUnderTest::ProgramUnderTest(Setup setup)
    : setup_(std::move(setup)), runners_(std::make_shared<Runners>(judge(), program(), limits())) {}

ProgramUnderTest::OrError ProgramUnderTest::build(const Judge& judge, const Submission& submission,
                                                  std::vector<std::string> made_relative) {
  BuildOptions options = build_options(judge, submission);
  options.made_relative = std::move(made_relative);
  const Built built = build_submission(judge, submission, options);
  evict(options.cache);
  if (!built) return built.error();
  return ProgramUnderTest({&judge, submission, *built, limits_of(judge, *built->language)});
}

ProgramUnderTest ProgramUnderTest::changed(const std::function<void(Setup&)>& change) const {
  Setup setup = setup_;
  change(setup);
  return ProgramUnderTest(std::move(setup));
}

ProgramUnderTest::OrError ProgramUnderTest::rebuilt(std::string text, Purpose purpose,
                                                    bool sanitize, bool warm) const {
  BuildOptions options = build_options(judge(), submission());
  options.sanitize = sanitize;
  options.purpose = purpose;
  options.made_relative = program().made_relative;
  options.text = std::move(text);
  options.dialect = program().dialect;
  options.warm = warm;
  Built built = build_submission(judge(), submission(), options);
  if (!built) return built.error();
  built->change_specs(
      [&](LaunchSpec& spec) { spec.local_files = program().plain.fresh.local_files; });
  return changed([&](Setup& setup) { setup.program = std::move(*built); });
}

Result<SyntaxTree, std::string> ProgramUnderTest::parse(std::optional<std::string> text) const {
  Source source = read_source(submission().source);
  if (text) source.main.text = std::move(*text);
  return fuzz::parse(source, program(), build_options(judge(), submission()));
}

Runner& ProgramUnderTest::runner(BuildKind kind) const {
  return kind == BuildKind::plain ? runners_->plain : runners_->sanitized;
}

std::string ProgramUnderTest::text_of(const Case& input) const {
  return setup_.adapter.input ? setup_.adapter.input(input) : input.text();
}

Graded ProgramUnderTest::run(const Case& input, Start start, BuildKind kind,
                             std::optional<double> seconds) const {
  Run result =
      runner(kind).run(text_of(input), judge().options.warm ? start : Start::fresh, seconds);
  if (!setup_.is_compared)
    return result.succeeded() ? Graded{.run = std::move(result)}
                              : grade_failure(std::move(result), limits());
  Oracle* const oracle = problem().oracle;
  const auto is_late = [&] {
    return kind == BuildKind::plain && result.end == Run::out_of_time && oracle != nullptr;
  };
  RunLimits allowed = limits();
  if (const double factor = is_late() && !seconds ? oracle->time_factor_on(input) : 1; factor > 1)
    result = runner(kind).run(text_of(input), Start::fresh, allowed.seconds *= factor);
  if (setup_.adapter.answer) result.output = std::string(setup_.adapter.answer(result.output));
  result.err.rewrite([&](std::string_view text) { return program().in_own_names(text); });
  if (const std::string why = result.why_never_started(); !why.empty()) throw JobError(why);
  if (is_late() && oracle->excuses_timeout(input, allowed.seconds)) return {};
  Graded graded = kind == BuildKind::sanitized
                      ? grade_sanitized(std::move(result), program().file_name)
                      : grade(std::move(result), problem(), input, allowed);
  if (graded.fails() && oracle != nullptr && oracle->is_outside(input)) return {};
  return graded;
}

// A host that goes wrong mostly does so at once. After the first three, each power of 2 is enough
// to notice one that goes wrong later, at next to no cost.
Graded ProgramUnderTest::run_confirmed(const Case& input, BuildKind kind) const {
  Graded warm = run(input, Start::warm, kind);
  if (!warm.run.warm) return warm;
  const std::uint64_t count = ++runners_->warm_runs[static_cast<int>(kind)];
  const bool failed = warm.ends_hunt() || warm.verdict == Verdict::undefined_behaviour;
  if (!failed && count > 3 && !std::has_single_bit(count)) return warm;
  Graded real = run(input, Start::fresh, kind);
  if (real.verdict != warm.verdict || (real.answered() && real.answer != warm.answer))
    runner(kind).distrust_host();
  return real;
}

bool ProgramUnderTest::reads(const Case& input) const {
  return Sandbox(program().plain.fresh, limits(), judge().isolation, judge().stop)
      .reads(text_of(input));
}

std::vector<OpenedFile> ProgramUnderTest::opened_on(const Case& input) const {
  LaunchSpec spec = program().plain.fresh;
  spec.logs_opens = true;
  Sandbox sandbox(spec, limits(), judge().isolation, judge().stop);
  sandbox.run(text_of(input));
  return sandbox.opened();
}

void ProgramUnderTest::require_intact() const {
  for (const Path& folder : program().builds) {
    if (!is_intact(folder))
      throw JobError(
          tr("the build in {0} was changed during the check; try again", folder.string()));
  }
}

}  // namespace banrye::fuzz
