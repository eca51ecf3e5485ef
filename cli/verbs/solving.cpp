// solve and trace.

#include "cli/context.hpp"
#include "cli/draw_trace.hpp"
#include "cli/page/page.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::cli {

namespace {

struct Solved {
  Result<fuzz::Pasted, InputError> reading;
  Words answers;
};

void note_wrong_claim(Context& context, const fuzz::Puzzle& puzzle, const std::string& file,
                      const fuzz::PastedCase& one, const std::string& answer) {
  if (one.claim && puzzle.compare(one.input, answer, *one.claim).kind != fuzz::Comparison::right)
    context.console.note(fuzz::describe_wrong_claim(file == "-" ? "stdin" : file, one, answer));
}

Json show_trace(Context& context, const fuzz::Trace& trace, const fuzz::Mutant* mutant,
                PageReport& page) {
  const Arguments& arguments = context.arguments;
  const auto steps_of = [](const fuzz::Play& play) {
    Words steps;
    for (const fuzz::Frame& frame : play.frames) steps.push_back(frame.plain);
    return steps;
  };
  Json json{
      {"input", trace.input}, {"answer", trace.right.answer}, {"steps", steps_of(trace.right)}};
  Words paragraphs{tr("Answer: {0}", trace.right.answer)};
  if (trace.wrong) {
    const auto parting = trace.first_difference();
    json["mutant"] = {
        {"id", mutant->id}, {"answer", trace.wrong->answer}, {"steps", steps_of(*trace.wrong)}};
    json["first_difference"] = parting ? Json(*parting) : Json();
    paragraphs.push_back(compose("{}: {}. {}", mutant->id, trace.wrong->answer, mutant->summary()));
    paragraphs.push_back(parting || !trace.same_moves
                             ? std::string(fuzz::translate(mutant->advice))
                             : tr("The two plays are the same at every step."));
  }
  if (arguments.plain) {
    context.console.say(fuzz::trimmed(fuzz::join(steps_of(trace.wrong.value_or(trace.right)), "")));
  } else {
    context.console.say(draw_trace(trace, context.console.width(), arguments.all));
    context.console.tell(fuzz::join(paragraphs, "\n"));
  }
  page.paragraphs(paragraphs);
  page.player(trace);
  page.heading(tr("Input"));
  page.input(trace.input);
  return json;
}

}  // namespace

// It stops at the first bad file, so that the answers are always those of the cases in order.
int run_solve(Context& context) {
  const fuzz::PuzzlePointer puzzle = context.puzzle();
  const fuzz::Solver solver =
      context.arguments.reference ? puzzle->reference : puzzle->fast.value_or(puzzle->reference);
  context.json["answers"] = Json::array();
  const Words files = context.files();
  std::vector<std::optional<Solved>> results(files.size());
  const auto solve = [&](std::size_t index) {
    Solved solved{fuzz::read_pasted(puzzle->shape, fuzz::read_file(files[index]), Limits::solver)};
    if (!solved.reading) return solved;
    for (fuzz::PastedCase& one : solved.reading->cases) {
      solved.answers.push_back(fuzz::Puzzle::required(solver(one.input)));
      if (!one.claim) one.input = fuzz::Case();  // Many large ones would fill the memory.
    }
    return solved;
  };

  // Only plain files are solved ahead: one that throws is simply tried again in its turn.
  constexpr std::size_t files_a_thread = 32;
  const std::size_t threads = std::min<std::size_t>(context.jobs(), files.size() / files_a_thread);
  const auto solve_ahead = [&](std::size_t index) {
    if (files[index] != "-" && std::filesystem::is_regular_file(files[index]))
      results[index] = solve(index);
  };
  try {
    if (threads > 1) fuzz::parallel_for(files.size(), solve_ahead, static_cast<int>(threads));
  } catch (const std::runtime_error&) {  // It comes again below, after the answers before it.
  }
  for (std::size_t index = 0; index < files.size(); ++index) {
    Solved solved = results[index] ? std::move(*results[index]) : solve(index);
    const fuzz::Pasted pasted = context.accept(files[index], std::move(solved.reading));
    for (std::size_t number = 0; number < pasted.cases.size(); ++number) {
      const std::string& answer = solved.answers[number];
      context.console.say_lines(fuzz::answer_file(answer));
      if (context.arguments.json) context.json["answers"].push_back(answer);
      note_wrong_claim(context, *puzzle, files[index], pasted.cases[number], answer);
    }
  }
  return nothing_found;
}

int run_trace(Context& context) {
  const Arguments& arguments = context.arguments;
  const fuzz::PuzzlePointer puzzle = context.puzzle();
  const fuzz::Mutant* const mutant = fuzz::find_mutant(arguments.mutant);
  if (mutant != nullptr && (mutant->puzzle != puzzle->about.name || mutant->drill)) {
    throw Trouble(tr("{0} is not a known bug of {1}", mutant->id, puzzle->about.name));
  }
  const std::string file = context.only_file();
  if (!puzzle->extras.trace) throw Trouble(tr("{0} has no tracer", puzzle->about.name));
  const fuzz::Pasted pasted =
      context.accept(file, fuzz::read_pasted(puzzle->shape, fuzz::read_file(file), Limits::solver));
  const std::string title =
      compose("{}: {}", puzzle->about.arguments, Path(file).filename().string());
  std::vector<PageReport> pages;
  Json results = Json::array();
  for (const fuzz::PastedCase& one : pasted.cases) {
    if (!pages.empty()) context.console.say();
    results.push_back(show_trace(context, puzzle->extras.trace(one.input, arguments.play, mutant),
                                 mutant, pages.emplace_back(title)));
  }
  context.json = results[0];
  if (results.size() > 1) context.json["results"] = results;
  if (!arguments.html.empty()) write_page(arguments.html, pages);
  return nothing_found;
}

}  // namespace banrye::cli
