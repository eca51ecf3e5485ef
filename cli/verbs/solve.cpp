#include "cli/problem_flags.hpp"
#include "cli/verbs/command.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::cli {
namespace {

struct Solved {
  Result<fuzz::Pasted, InputError> reading;
  Words answers;
};

struct SolveVerb : Verb {
  SolveVerb()
      : Verb("Print each case's answer",
             "banrye solve 2048 case.in\nbanrye solve dice --reference < case.in") {
    given.declare_name(flags).is_required = true;
    flags.list("FILE", "", files, "Cases (default: standard input)");
    given.declare_variants(flags);
    flags.jobs(jobs);
    flags.toggle("--reference", by_reference, "Use the slow, plain solver");
    given.declare_helpers(flags);
  }

  // It stops at the first bad file, so that the answers are always those of the cases in order.
  int run(Context& context) override {
    fuzz::ProblemOptions options = given.options(context);
    options.patient = true;
    const fuzz::ProblemPointer problem = given.open(options);
    const fuzz::Solver solver =
        by_reference ? problem->reference : problem->fast.value_or(problem->reference);
    Json& answers = context.report.json["answers"] = Json::array();
    files = files_or_stdin(files);
    std::vector<std::optional<Solved>> results(files.size());
    const auto solve = [&](std::size_t index) {
      Solved solved{
          fuzz::read_pasted(problem->shape, fuzz::read_file(files[index]), Limits::solver)};
      if (!solved.reading) return solved;
      for (fuzz::PastedCase& one : solved.reading->cases) {
        solved.answers.push_back(problem->required(solver(one.input)));
        if (!one.claim) one.input = fuzz::Case();  // Many large ones would fill the memory.
      }
      return solved;
    };

    // Only plain files are solved ahead: one that throws is simply tried again in its turn.
    constexpr std::size_t files_a_thread = 32;  // Fewer take less time than a thread's start.
    const std::size_t threads = std::min<std::size_t>(jobs, files.size() / files_a_thread);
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
        const fuzz::PastedCase& one = pasted.cases[number];
        context.print(fuzz::answer_file(answer));
        if (context.wants_json) answers.push_back(answer);
        if (one.claim &&
            problem->compare(one.input, answer, *one.claim).kind != fuzz::Comparison::right)
          context.note(fuzz::describe_wrong_claim(files[index] == "-" ? "stdin" : files[index], one,
                                                  answer));
      }
    }
    return nothing_found;
  }

  ProblemFlags given;
  Words files;
  int jobs = 1;
  bool by_reference = false;
};

}  // namespace

VerbPointer make_solve() { return std::make_unique<SolveVerb>(); }

}  // namespace banrye::cli
