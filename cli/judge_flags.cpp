#include "cli/judge_flags.hpp"

#include "fuzz/judge/run/own_cases.hpp"
#include "fuzz/judge/run/saved_cases.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::cli {
namespace {

// "3" or "2..4".
fuzz::Sizes sizes_in(const std::string& word) {
  const std::size_t dots = word.find("..");
  const fuzz::Sizes sizes{
      whole_word_as<int>(word.substr(0, dots)).value_or(0),
      whole_word_as<int>(dots == word.npos ? word : word.substr(dots + 2)).value_or(0)};
  if (sizes.least < 1 || sizes.most < sizes.least)
    throw JobError(tr("--size is {0}, but must be a size from 1, or a range such as 2..4", word));
  return sizes;
}

}  // namespace

void JudgeFlags::declare(Flags& flags) {
  problem.declare_inputs(flags);
  problem.declare_answers(flags);
  flags.list("--tests", "DIR", options.tests, "Run your own cases too");
  flags.jobs(options.jobs);
  flags.toggle("--strict", options.strict, "Make no allowance that a judge would not make");
  flags.number("--time-limit", "S", problem.time_limit, 0.01, 3600.0, "CPU seconds for one case");
  flags.number("--memory-limit", "MB", options.memory_limit, 16, 1 << 20, "Memory for one case");
  flags.number("--output-limit", "MB", options.output_limit, 1, 1 << 14, "Output for one case");
  flags.list("--allow-read", "PATH", options.readable, "Let the program read this file or folder");
  problem.declare_helpers(flags);
  flags.toggle("--no-warm", problem.warm, "Start a fresh process for every case", false);
}

fuzz::Judge JudgeFlags::judge_with_no_suite(Context& context, const fuzz::Problem& opened,
                                            const fuzz::Isolation& isolation,
                                            std::stop_token stop) const {
  fuzz::Judge made{opened, isolation, options, {}, std::move(stop)};
  made.options.out = context.out();
  made.options.includes = problem.includes;
  made.options.warm = problem.warm;
  made.options.time_limit = problem.time_limit;
  return made;
}

fuzz::Judge JudgeFlags::judge(Context& context, const fuzz::Problem& opened,
                              const fuzz::Isolation& isolation, std::stop_token stop) const {
  fuzz::Judge made = judge_with_no_suite(context, opened, isolation, std::move(stop));
  made.suite = fuzz::suite_of(opened, context.console.progress());
  if (!made.suite.cases.empty()) return made;
  // With nothing else to go by, the user's own cases are the suite.
  std::vector<Path> places = std::exchange(made.options.tests, {});
  if (places.empty()) places = fuzz::case_files_beside(options.sources);
  for (const fuzz::Case& input : read_own_cases(opened, places, made.suite.notes, options.sources))
    made.suite.cases.push_back({"given", input});
  made.suite.essential = made.suite.cases.size();
  return made;
}

void CheckFlags::declare(Flags& flags, const Help& source_help, const Help& time_help) {
  problem.declare_name(flags);
  flags.list("SOURCE", "", sources, source_help);
  problem.declare_variants(flags);
  flags.seconds(check.seconds, time_help);
  flags.count("--cases", options.cases, "Hunt for N cases");
  flags.seed(seed);
  flags.text("--case", "FILE", check.only_cases,
             "Run just this case, and show what the program prints");
  flags.add("--size", "LO..HI", "Use only cases of these sizes, such as 2..4",
            [this](const std::string& word) { check.sizes = sizes_in(word); });
  JudgeFlags::declare(flags);
  flags.toggle("--no-sanitizers", options.sanitize, "Do not look for undefined behaviour", false);
  flags.toggle("--no-guide", check.guided, "Do not guide the hunt by the program's coverage",
               false);
}

void CheckFlags::settle(const Verb& verb) {
  problem.sort_out_name(sources);
  options.sources.assign(sources.begin(), sources.end());
  if (problem.name.empty() && !problem.input && problem.generators.empty() &&
      options.tests.empty() && check.only_cases.empty() &&
      fuzz::case_files_beside(options.sources).empty())
    throw JobError(
        tr("{0} needs cases: give a PUZZLE, a shape with --input, a --generator, or "
           "samples with --tests",
           verb.name));
  check.seed = seed_or_any(seed);
  check.tries_others_findings = !seed;
}

std::string CheckFlags::command(const Context& context, const char* verb,
                                const fuzz::Problem& opened, const fuzz::Submission& submission,
                                const std::string& more, bool with_tests) const {
  Words words{context.self, verb, problem.typed(opened)};
  if (words.back().empty()) words.pop_back();
  if (submission.command.empty()) words.push_back(shell_operand(submission.source));
  words.push_back(format("--seed {}", check.seed));
  if (context.given_out) words.push_back("--out " + shell_word(*context.given_out));
  if (options.strict) words.emplace_back("--strict");
  if (!check.guided) words.emplace_back("--no-guide");
  if (!problem.sandboxed) words.emplace_back("--no-sandbox");
  if (problem.time_limit) words.push_back(format("--time-limit {}", *problem.time_limit));
  if (options.memory_limit) words.push_back(format("--memory-limit {}", *options.memory_limit));
  if (options.output_limit) words.push_back(format("--output-limit {}", *options.output_limit));
  for (const Path& path : options.readable) words.push_back("--allow-read " + shell_word(path));
  for (const Path& path : problem.includes) words.push_back("--include " + shell_word(path));
  if (check.sizes)
    words.push_back(format(check.sizes->least == check.sizes->most ? "--size {}" : "--size {}..{}",
                           check.sizes->least, check.sizes->most));
  // A saved counterexample does not hold the answer that came with it.
  for (const Path& path : options.tests) {
    if (with_tests) words.push_back("--tests " + shell_word(path));
  }
  if (!more.empty()) words.push_back(more);
  if (!submission.command.empty()) words.emplace_back("--");
  for (const std::string& word : submission.command) words.push_back(shell_word(word));
  return fuzz::join(words, " ");
}

}  // namespace banrye::cli
