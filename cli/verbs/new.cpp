#include "cli/verbs/command.hpp"
#include "fuzz/judge/formats/new_folder.hpp"

namespace banrye::cli {
namespace {

void add_list(Report& report, const std::string& heading, const Words& sentences) {
  report.tell("\n" + heading);
  for (const std::string& sentence : sentences) report.tell("  " + sentence);
}

struct NewVerb : Verb {
  NewVerb()
      : Verb("Write a problem folder, with the input's shape drafted from samples",
             "banrye new my-problem --sample 1.in 2.in") {
    flags.folder("DIR", folder, "The folder to write");
    flags
        .list("--sample", "FILE", samples,
              "Inputs to draft the shape from; answers beside them are copied too")
        .takes_later_words = true;
  }

  int run(Context& context) override {
    const fuzz::NewFolder made = fuzz::write_problem_folder(folder, samples);
    Report& report = context.report;
    const bool drafted = !made.draft.shape.empty();
    report.json = {{"files", made.files},
                   {"input", made.shape},
                   {"drafted", drafted},
                   {"guesses", made.draft.guesses},
                   {"unknowns", made.draft.unknowns}};
    for (const Path& file : made.files) report.add(Verbatim{file});
    const std::string toml = folder / "problem.toml";
    if (!drafted && !samples.empty()) {
      context.note(
          tr("No shape was found that fits the samples. Write one in {0}, or give it generators.",
             toml));
      for (const std::string& reason : made.draft.unknowns) context.note(reason);
    }
    if (drafted) {
      report.add(Verbatim{
          format("\n{}\n{}", tr("The input's shape:"), indented(made.shape, SIZE_MAX, SIZE_MAX))});
      add_list(report, tr("Guessed:"), made.draft.guesses);
      add_list(report, tr("Not known from the samples:"), made.draft.unknowns);
    }
    report.tell("\n" + tr("Set the bounds in {0} as the statement has them. To have answers "
                          "compared, put a right program beside it as reference.py, reference.cpp "
                          "or the like; a slow one will do. Then:",
                          toml));
    report.add(Verbatim{format("  {} check {} SOURCE", context.self, shell_word(folder))});
    return nothing_found;
  }

  Path folder;
  std::vector<Path> samples;
};

}  // namespace

VerbPointer make_new() { return std::make_unique<NewVerb>(); }

}  // namespace banrye::cli
