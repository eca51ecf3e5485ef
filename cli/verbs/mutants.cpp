// mutants.

#include "cli/context.hpp"
#include "fuzz/campaign/corpus.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::cli {

int run_mutants(Context& context) {
  std::vector<Words> rows{{tr("mutant"), tr("puzzle"), tr("wrong answer on"), tr("bug")}};
  std::size_t survivors = 0;
  for (const fuzz::PuzzlePointer& puzzle : fuzz::all_puzzles()) {
    const std::vector<fuzz::NamedCase> cases = fuzz::shipped_cases(*puzzle);
    for (const fuzz::Mutant* mutant : fuzz::catalogue_of(*puzzle)) {
      const std::optional<std::size_t> index = fuzz::first_catch(*puzzle, *mutant, cases);
      survivors += index ? 0 : 1;
      rows.push_back({mutant->id, std::string(mutant->puzzle),
                      index ? cases[*index].name : tr("SURVIVES"), mutant->summary()});
      context.json["mutants"].push_back({{"id", mutant->id},
                                         {"puzzle", mutant->puzzle},
                                         {"summary", mutant->summary()},
                                         {"caught", index.has_value()},
                                         {"advice", fuzz::translate(mutant->advice)},
                                         {"caught_by", index ? Json(cases[*index].name) : Json()}});
    }
  }
  context.console.say(table(rows));
  context.console.tell(tr("The corpus catches {0} of {1} mutants by the final answer.",
                          rows.size() - 1 - survivors, rows.size() - 1),
                       survivors == 0 ? Tone::good : Tone::bad);
  return survivors == 0 ? nothing_found : found;
}

}  // namespace banrye::cli
