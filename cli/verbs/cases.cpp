// gen, validate and export.

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "cli/context.hpp"
#include "fuzz/export/export.hpp"
#include "fuzz/search/suite.hpp"
#include "fuzz/shape/case_list.hpp"

namespace banrye::cli {
namespace {

using Cases = std::vector<fuzz::NamedCase>;

// A case that is half way into a full pipe must get through. `gen | head` should still end quietly.
void wind_down_at_interrupt() {
  fuzz::catch_interrupts(true);
  std::signal(SIGPIPE, SIG_DFL);
}

void put_case(Context& context, const fuzz::Puzzle& puzzle, const fuzz::NamedCase& one, bool only) {
  const Arguments& arguments = context.arguments;
  if (!arguments.out && !arguments.json)
    return context.console.say_lines(only ? one.input.text() : fuzz::write_case_list({one}));
  const std::optional<std::string> answer = puzzle.expected(one.input);
  Path path;
  if (arguments.out) {
    path = fuzz::save_by_content(context.out(), one.input.text());
    const Path beside = Path(path).replace_extension(".ans");
    if (!answer) {
      context.console.note(
          compose("{}: {}", path.string(), tr("the reference cannot afford this case")));
    } else if (!fuzz::write_new(beside, fuzz::answer_file(*answer))) {
      throw Trouble(tr("{0} is in the way, and holds something else; nothing was overwritten",
                       beside.string()));
    }
    context.console.say(path.string());
  }
  if (!arguments.json) return;
  Json entry{{"family", one.name},
             {"input", one.input.text()},
             {"answer", answer ? Json(*answer) : Json()}};
  if (arguments.out) entry["path"] = path;
  context.console.add_to_json_list("cases", json_text(entry));
}

// Each case is put out before the next is made, and Ctrl-C takes effect between two.
void put_drawn_cases(Context& context, const fuzz::Puzzle& puzzle) {
  const Arguments& arguments = context.arguments;
  std::vector<fuzz::Family> families;
  Words known;
  for (const fuzz::Family& family : puzzle.shape.families) {
    known.emplace_back(family.name);
    if (arguments.family.empty() || arguments.family == family.name) families.push_back(family);
  }
  if (known.empty())
    throw Trouble(tr("{0} has no case, and nothing that makes one", puzzle.about.arguments));
  if (families.empty())
    throw Trouble(
        tr("there is no family '{0}'; choose from {1}", arguments.family, fuzz::join(known, ", ")));
  const std::uint64_t seed = context.seed();
  context.json["seed"] = seed;
  if (!arguments.seed) context.console.note(tr("seed {0}", seed));
  const std::uint64_t count = arguments.count.value_or(1);
  const int largest = puzzle.shape.largest_size;
  if (arguments.size && largest == 0)
    throw Trouble(tr("--size needs a problem with a declared shape"));
  if (arguments.size > largest)
    throw Trouble(
        tr("{0} is {1}, but must be from {2} to {3}", "--size", *arguments.size, 1, largest));
  const auto size = [&](fuzz::Random& random) {
    return arguments.size ? *arguments.size : fuzz::draw_size(random, 10, largest);
  };
  wind_down_at_interrupt();
  bool warned = false;
  for (std::uint64_t number = 0; number < count && std::ferror(stdout) == 0; ++number) {
    if (fuzz::interrupted()) throw Trouble(tr("interrupted"));
    const fuzz::NamedCase one = fuzz::generate(families, seed, number, size);
    if (arguments.size && puzzle.shape.size(one.input) != arguments.size &&
        !std::exchange(warned, true))
      context.console.note(tr("the family {0} makes no case of size {1}, and made one of size {2}",
                              one.name, *arguments.size, puzzle.shape.size(one.input)));
    put_case(context, puzzle, one, count == 1);
  }
}

Cases listed_cases(Context& context, const fuzz::Puzzle& puzzle) {
  const Arguments& arguments = context.arguments;
  // Only a stored suite can be built again in another way.
  if (arguments.suite || (arguments.rebuild_suite && !puzzle.extras.behaviours))
    return fuzz::suite_of(puzzle, context.console.progress()).cases;
  if (arguments.search_plans) {
    if (!puzzle.extras.search_rare_cases) throw Trouble(tr("this puzzle stores no rare cases"));
    fuzz::catch_interrupts();
    return puzzle.extras.search_rare_cases(context.seed(), fuzz::Deadline(*arguments.search_plans),
                                           context.console.progress());
  }
  std::vector<const fuzz::Mutant*> mutants = fuzz::catalogue_of(puzzle);
  for (const std::string& id : arguments.without) std::erase(mutants, fuzz::find_mutant(id));
  return fuzz::build_suite(puzzle, mutants, context.console.progress());
}

// The case with its right blanks. Where spelling is free, it keeps the tokens that were given.
std::string strict_text(const fuzz::Shape& shape, const fuzz::Case& input, std::string_view given) {
  const std::string& text = input.text();
  if (!shape.spells_freely || given.starts_with("\uFEFF")) return text;
  const std::vector<std::string_view> ours = fuzz::words_of(text);
  const std::vector<std::string_view> theirs = fuzz::words_of(given);
  if (ours.size() != theirs.size()) return text;
  std::string mixed;
  const char* copied = text.data();
  for (std::size_t at = 0; at < ours.size(); ++at) {
    mixed.append(copied, ours[at].data()).append(theirs[at]);
    copied = ours[at].data() + ours[at].size();
  }
  return mixed + copied;
}

}  // namespace

int run_gen(Context& context) {
  const fuzz::PuzzlePointer puzzle = context.puzzle();
  if (context.arguments.list) {
    std::vector<Words> rows;
    for (const fuzz::Family& family : puzzle->shape.families) {
      rows.push_back({family.name, family.summary});
      context.json["families"].push_back({{"name", family.name}, {"summary", family.summary}});
    }
    context.console.say(table(rows));
    return nothing_found;
  }
  const Arguments& arguments = context.arguments;
  for (const std::string& id : arguments.without) {
    const std::vector<const fuzz::Mutant*> known = fuzz::catalogue_of(*puzzle);
    if (std::none_of(known.begin(), known.end(), [&](const auto* bug) { return bug->id == id; }))
      context.console.note(tr("{0} is not a known bug of {1}", id, puzzle->about.name));
  }
  if (!arguments.without.empty() && !arguments.rebuild_suite)
    context.console.note(tr("--without does nothing without --rebuild-suite"));
  if (!arguments.suite && !arguments.search_plans && !arguments.rebuild_suite) {
    put_drawn_cases(context, *puzzle);
    return nothing_found;
  }
  const Cases cases = listed_cases(context, *puzzle);
  if (cases.empty()) context.json["cases"] = Json::array();
  wind_down_at_interrupt();
  for (const fuzz::NamedCase& one : cases) put_case(context, *puzzle, one, cases.size() == 1);
  return nothing_found;
}

int run_validate(Context& context) {
  const fuzz::PuzzlePointer puzzle = context.puzzle();
  Json errors = Json::array();
  for (const std::string& file : context.files()) {
    const std::string bytes = fuzz::read_file(file);
    const fuzz::CaseOrError reading = puzzle->shape.read(bytes, Limits::contest);
    const std::optional<InputError> error =
        reading ? find_departure(bytes, strict_text(puzzle->shape, reading->input, bytes))
                : reading.error();
    if (!error) continue;
    const BadInput bad(file, *error);
    context.console.note(bad.what());
    errors.push_back(
        {{"file", file}, {"line", bad.line}, {"column", bad.column}, {"message", bad.what()}});
  }
  context.json = {{"valid", errors.empty()}, {"errors", errors}};
  if (errors.empty()) context.console.tell(tr("valid"));
  if (context.arguments.kattis) return errors.empty() ? 42 : 43;
  return errors.empty() ? nothing_found : found;
}

int run_export(Context& context) {
  const Arguments& arguments = context.arguments;
  const fuzz::PuzzlePointer puzzle = context.puzzle();
  const fuzz::Exported done = fuzz::export_suite(*puzzle, arguments.format, arguments.folder,
                                                 arguments.count, context.console.progress());
  context.json = {{"format", arguments.format},
                  {"folder", arguments.folder},
                  {"cases", done.cases},
                  {"unaffordable", done.unaffordable},
                  {"files", done.files},
                  {"mutants_given_up", done.mutants_given_up},
                  {"plans_given_up", done.plans_given_up}};
  Console& console = context.console;
  console.tell(puzzle->fast ? tr("Wrote {0} cases to {1}. Both solvers agree on every answer.",
                                 done.cases, arguments.folder)
                            : tr("Wrote {0} cases to {1}, with the reference's answers.",
                                 done.cases, arguments.folder));
  if (done.unaffordable > 0)
    console.note(tr("Left out {0} cases that the reference cannot afford.", done.unaffordable));
  const fuzz::Extras& extras = puzzle->extras;
  if (!extras.checker.empty() || extras.match != fuzz::Match::tokens ||
      (extras.tolerance && arguments.format != "kattis"))
    console.note(
        tr("The set does not carry the problem's checker, comparison or tolerance. Give the other "
           "tool its own."));
  if (!arguments.count || fuzz::catalogue_of(*puzzle).empty()) return nothing_found;
  console.tell(tr("Known bugs that these cases miss: {0}", done.mutants_given_up.size()));
  if (!done.mutants_given_up.empty()) console.tell("  " + fuzz::join(done.mutants_given_up, " "));
  if (done.plans_given_up.empty()) return nothing_found;
  console.tell(
      tr("Plans that a solution could now skip unnoticed: {0}", done.plans_given_up.size()));
  console.tell("  " + fuzz::join(done.plans_given_up, " "));
  return nothing_found;
}

}  // namespace banrye::cli
