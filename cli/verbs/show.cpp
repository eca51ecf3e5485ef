#include "cli/problem_flags.hpp"
#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

const std::string& statement_of(const fuzz::About& about) {
  // The catalogue translates "en" to its own language's code.
  const bool in_korean =
      (tr("en") == "ko" || about.statement.empty()) && !about.korean_statement.empty();
  return in_korean ? about.korean_statement : about.statement;
}

Json json_of(const fuzz::About& about) {
  return {{"name", about.name},
          {"number", text_or_null(about.number)},
          {"title", about.title},
          {"time", about.derives_seconds ? Json() : Json(about.seconds)},
          {"memory", about.megabytes},
          {"input", text_or_null(about.declared_shape)},
          {"statement", statement_of(about)}};
}

struct ShowVerb : Verb {
  ShowVerb()
      : Verb("Print a puzzle's statement and limits, or list the puzzles",
             "banrye show\nbanrye show taxi --lang ko") {
    given.declare_name(flags);
  }

  int run(Context& context) override {
    Report& report = context.report;
    if (given.name.empty()) {
      std::vector<Words> rows{{tr("puzzle"), tr("number"), tr("title")}};
      for (const fuzz::ProblemPointer& problem : built_in_puzzles(given.options(context))) {
        rows.push_back({problem->about.name, problem->about.number, problem->about.title});
        report.json["puzzles"].push_back(json_of(problem->about));
      }
      report.add(Table{rows});
      return nothing_found;
    }
    const fuzz::About about = given.open(context)->about;
    report.json["puzzles"].push_back(json_of(about));
    report.add(
        Verbatim{about.number.empty() ? about.title : format("{} ({})", about.title, about.number),
                 Tone::strong});
    report.tell(about.derives_seconds
                    ? tr("{0} MB. The time limit comes from timing the accepted solutions.",
                         about.megabytes)
                : about.extra_time
                    ? tr("{0:g} s and {1} MB, for C and C++.", about.seconds, about.megabytes)
                    : tr("{0:g} s in every language, and {1} MB.", about.seconds, about.megabytes));
    if (const std::string& statement = statement_of(about); !statement.empty())
      report.tell("\n" + (context.console.prose_width() == SIZE_MAX
                              ? std::string(fuzz::trimmed(statement))
                              : unwrapped(statement)));
    if (!about.declared_shape.empty())
      report.add(Verbatim{format("\n{}\n{}", tr("The input's shape:"),
                                 indented(about.declared_shape, SIZE_MAX, SIZE_MAX))});
    return nothing_found;
  }

  ProblemFlags given;
};

}  // namespace

VerbPointer make_show() { return std::make_unique<ShowVerb>(); }

}  // namespace banrye::cli
