#include "fuzz/judge/submission.hpp"

#include "fuzz/judge/build/cache.hpp"
#include "fuzz/judge/habits/forms.hpp"
#include "fuzz/judge/habits/local_files.hpp"

namespace banrye::fuzz {
namespace {

RunLimits limits_of(const Puzzle& puzzle, Language language, const JudgeOptions& options) {
  RunLimits limits = limits_for(puzzle.about, language);
  limits.seconds = options.time_limit.value_or(limits.seconds);
  limits.megabytes = options.memory_limit.value_or(limits.megabytes);
  limits.output_megabytes = options.output_limit.value_or(limits.output_megabytes);
  return limits;
}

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

BuildOptions build_options(const Puzzle& puzzle, const Submission& submission,
                           const Isolation& isolation, const JudgeOptions& options) {
  const Language language = language_of(submission.source).value_or(Language::other);
  return {.isolation = isolation,
          .cache = options.out / "cache",
          .strict = options.strict,
          .sanitize = options.sanitize,
          .megabytes = limits_of(puzzle, language, options).megabytes,
          .surroundings = {options.includes, submission.submitted, isolation.hidden()}};
}

Prepared prepare(const Puzzle& puzzle, const Suite& suite, const Submission& submission,
                 const Isolation& isolation, const JudgeOptions& options) {
  const Rebuild build = [&](std::vector<std::string> made_relative) {
    BuildOptions building = build_options(puzzle, submission, isolation, options);
    building.made_relative = std::move(made_relative);
    Built built = submission.command.empty() ? build_source(submission.source, building)
                                             : program_of_command(submission.command, building);
    if (!built) return built;
    built->change_recipes([&](Recipe& recipe) {
      for (const Path& path : options.readable) recipe.view.readable.push_back(canonical(path));
    });
    return built;
  };
  const Built built = build({});
  evict(options.out / "cache");
  if (!built) return {.compiler_message = built.error().message};

  Prepared prepared{.program = *built,
                    .limits = limits_of(puzzle, built->language, options),
                    .notes = built->notes};
  const Prober prober(puzzle, suite, isolation, prepared.limits);
  Probed probed = prober.probe(*built);
  if (probed.works()) return prepared;

  Program helped = *built;
  if (const std::optional<LocalUse> use = find_local_files(prober, *built, probed, build)) {
    helped = use->program;
    probed = prober.probe(helped);
    prepared.notes.push_back(note_on(*use, options.strict));
  }
  if (!probed.works() && reads_a_count(prober, helped, probed)) {
    prepared.notes.push_back(
        options.strict
            ? tr("It seems to read a count of cases first, which this problem does not have.")
            : tr("It reads a count of cases first, so each case was given after a line '1', and a "
                 "label such as '#1' was taken off its answer. A judge would not do so."));
    if (!options.strict) prepared.form = counted_form();
  } else if (!probed.works()) {
    prepared.other_format = find_retelling(prober, helped);
  }
  if (!prepared.form.input) prepared.stalls_on = probed.stalled_on;
  if (!options.strict) prepared.program = std::move(helped);
  return prepared;
}

void require_intact(const Program& program) {
  for (const Path& folder : program.builds) {
    if (!is_intact(folder))
      throw Trouble(
          tr("the build in {0} was changed during the check; try again", folder.string()));
  }
}

}  // namespace banrye::fuzz
