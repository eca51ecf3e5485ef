#include "cli/judge_flags.hpp"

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
  flags.jobs(options.jobs);
  flags.list("--tests", "DIR", options.tests, "Run your own cases too");
  flags.text("--compare", "HOW", problem.compare,
             "What must match: tokens (default), lines or nocase");
  flags.toggle("--strict", options.strict, "Make no allowance that a judge would not make");
  flags.number("--time-limit", "S", options.time_limit, 0.01, 3600.0, "CPU seconds for one case");
  flags.number("--memory-limit", "MB", options.memory_limit, 16, 1 << 20, "Memory for one case");
  flags.number("--output-limit", "MB", options.output_limit, 1, 1 << 14, "Output for one case");
  flags.list("--allow-read", "PATH", options.readable, "Let the program read this file or folder");
  problem.declare_helpers(flags);
  flags.toggle("--no-warm", problem.warm, "Start a fresh process for every case", false);
}

fuzz::Judge JudgeFlags::judge(Context& context, const fuzz::Problem& opened,
                              const fuzz::Isolation& isolation, std::stop_token stop) const {
  fuzz::Judge made{opened, isolation, options, fuzz::suite_of(opened, context.console.progress()),
                   std::move(stop)};
  made.options.out = context.out();
  made.options.includes = problem.includes;
  made.options.warm = problem.warm;
  return made;
}

void CheckFlags::declare(Flags& flags, const Help& source_help, const Help& time_help) {
  problem.declare_name(flags);
  flags.list("SOURCE", "", sources, source_help);
  problem.declare_variants(flags);
  flags.text("--reference", "FILE", problem.reference,
             "In place of PUZZLE: a right program, such as a brute force");
  flags.text("--input", "SHAPE", problem.input,
             "With --reference: the input, such as 'N:1..100; A[N]:-50..50'");
  flags.number("--tolerance", "E", problem.tolerance, 0.0, 1e9,
               "With --reference: numbers may differ by E, or by that share");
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

void CheckFlags::settle(const Verb& verb, const Context& context) {
  if (problem.input.has_value() == problem.reference.empty() ||
      (problem.tolerance && !problem.input))
    throw JobError(tr("--reference and --input go together, and --tolerance needs both"));
  std::error_code no_file;
  const bool is_a_source = sources.empty() && context.command.empty() &&
                           std::filesystem::is_regular_file(problem.name, no_file) &&
                           !problem.name.ends_with(".toml");
  if (!problem.input && (problem.name.empty() || is_a_source))
    throw JobError(tr("{0} needs a PUZZLE, or else --reference and --input", verb.name));
  if (problem.input && !problem.name.empty())
    sources.insert(sources.begin(), std::exchange(problem.name, ""));
  check.seed = seed_or_any(seed);
  check.tries_others_findings = !seed;
}

std::string CheckFlags::command(const Context& context, const char* verb,
                                const fuzz::Problem& opened, const fuzz::Submission& submission,
                                const std::string& more, bool with_tests) const {
  Words words{shell_word(context.self), verb, problem.typed(opened)};
  if (submission.command.empty()) words.push_back(shell_word(submission.source));
  words.push_back(format("--seed {}", check.seed));
  if (context.given_out) words.push_back("--out " + shell_word(*context.given_out));
  if (options.strict) words.emplace_back("--strict");
  if (!check.guided) words.emplace_back("--no-guide");
  if (!problem.sandboxed) words.emplace_back("--no-sandbox");
  if (options.time_limit) words.push_back(format("--time-limit {}", *options.time_limit));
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
