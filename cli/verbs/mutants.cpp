#include "cli/verbs/command.hpp"
#include "fuzz/libfuzzer/driver/corpus.hpp"
#include "fuzz/puzzles/list.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::cli {
namespace {

struct MutantsVerb : Verb {
  MutantsVerb()
      : Verb("List the known bugs, and the case that catches each", "banrye mutants --json") {}

  int run(Context& context) override {
    std::vector<Words> rows{{tr("mutant"), tr("puzzle"), tr("wrong answer on"), tr("bug")}};
    std::size_t survivors = 0;
    for (const fuzz::ProblemPointer& problem : fuzz::all_puzzles()) {
      const std::vector<fuzz::NamedCase> cases = fuzz::shipped_cases(*problem);
      for (const fuzz::Mutant* mutant : fuzz::catalogue_of(*problem)) {
        const std::optional<std::size_t> index = fuzz::first_catch(*problem, *mutant, cases);
        survivors += index ? 0 : 1;
        rows.push_back({mutant->id, std::string(mutant->problem),
                        index ? cases[*index].name : tr("SURVIVES"), mutant->summary()});
        context.report.json["mutants"].push_back(
            {{"id", mutant->id},
             {"puzzle", mutant->problem},
             {"summary", mutant->summary()},
             {"caught", index.has_value()},
             {"advice", fuzz::translate(mutant->advice)},
             {"caught_by", index ? Json(cases[*index].name) : Json()}});
      }
    }
    context.report.add(Table{rows});
    context.report.add(Paragraph{tr("The corpus catches {0} of {1} mutants by the final answer.",
                                    rows.size() - 1 - survivors, rows.size() - 1),
                                 survivors == 0 ? Tone::good : Tone::bad});
    return survivors == 0 ? nothing_found : found;
  }
};

}  // namespace

VerbPointer make_mutants() { return std::make_unique<MutantsVerb>(); }

}  // namespace banrye::cli
