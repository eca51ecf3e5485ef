#include "cli/checked.hpp"

#include "fuzz/judge/inside/parse.hpp"

namespace banrye::cli {
namespace {

std::string command_again(const std::string& verb, const Context& context,
                          const fuzz::Puzzle& puzzle, const fuzz::Submission& submission,
                          std::uint64_t seed, const std::string& more) {
  const Arguments& arguments = context.arguments;
  const fuzz::CheckOptions& options = arguments.check;
  Words words{shell_word(context.self), verb, context.typed_puzzle(puzzle)};
  if (submission.command.empty()) words.push_back(shell_word(submission.source));
  words.push_back(compose("--seed {}", seed));
  if (arguments.out) words.push_back("--out " + shell_word(*arguments.out));
  if (options.strict) words.emplace_back("--strict");
  if (arguments.no_guide) words.emplace_back("--no-guide");
  if (arguments.no_sandbox) words.emplace_back("--no-sandbox");
  if (options.time_limit) words.push_back(compose("--time-limit {}", *options.time_limit));
  if (options.memory_limit) words.push_back(compose("--memory-limit {}", *options.memory_limit));
  if (options.output_limit) words.push_back(compose("--output-limit {}", *options.output_limit));
  for (const Path& path : options.readable) words.push_back("--allow-read " + shell_word(path));
  for (const Path& path : options.includes) words.push_back("--include " + shell_word(path));
  if (arguments.sizes) words.push_back("--size " + *arguments.sizes);
  // A saved counterexample does not hold the answer that came with it.
  for (const Path& path : options.tests) {
    if (!more.starts_with("--case")) words.push_back("--tests " + shell_word(path));
  }
  if (!more.empty()) words.push_back(more);
  if (!submission.command.empty()) words.emplace_back("--");
  for (const std::string& word : submission.command) words.push_back(shell_word(word));
  return fuzz::join(words, " ");
}

}  // namespace

Checked unchecked(const Context& context, const fuzz::Puzzle& puzzle,
                  const fuzz::Submission& submission, const fuzz::CheckOptions& options) {
  const bool is_a_source = submission.command.empty();
  const std::uint64_t seed = options.seed;
  const bool can_be_fixed =
      is_a_source && context.arguments.verb != "fix" &&
      fuzz::is_parsed(fuzz::language_of(submission.source).value_or(fuzz::Language::other));
  return {.name = is_a_source ? submission.source.string() : fuzz::join(submission.command, " "),
          .source = submission.source,
          .command =
              [&context, &puzzle, submission, seed](const std::string& more) {
                return command_again("check", context, puzzle, submission, seed, more);
              },
          .fix_command =
              can_be_fixed ? command_again("fix", context, puzzle, submission, seed, "") : "",
          .is_narrowed = options.sizes.has_value(),
          .more_seconds = std::max(100, static_cast<int>(3 * options.seconds.value_or(0)))};
}

// An interrupted check has done its job only if the whole suite had run.
int exit_code(const Checked& checked) {
  const fuzz::CheckReport& report = checked.report;
  if (checked.error || report.verdict == fuzz::Verdict::compile_error ||
      report.verdict == fuzz::Verdict::skipped)
    return trouble;
  if (report.verdict != fuzz::Verdict::pass) return found;
  return fuzz::interrupted() && report.suite_cases < report.suite_size ? trouble : nothing_found;
}

}  // namespace banrye::cli
