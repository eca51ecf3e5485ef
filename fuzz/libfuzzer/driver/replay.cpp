#include "fuzz/libfuzzer/driver/replay.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "fuzz/libfuzzer/worker/failure_log.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

Path program_of(const Target& target) {
  return target.program.empty() ? helper_program(target.name)
                                : std::filesystem::absolute(target.program);
}

Command command_for(const Subject& subject) {
  Command command{program_of(*subject.target), format("-timeout={}", subject.timeout)};
  // Always given, so that BANRYE_MUTANT in the environment changes nothing.
  command.push_back("--mutant=" + (subject.mutant != nullptr ? subject.mutant->id : ""));
  if (!subject.grows) command.emplace_back("--alone");
  if (subject.target->is_test) {
    for (std::string& flag : flags_for_test(subject.target->name))
      command.push_back(std::move(flag));
  }
  return command;
}

void require_fuzzable(const Target& target) {
  if (target.program.empty() || target.clang != 0) return;
  throw JobError(
      tr("{0} was not built with clang, which this needs; configure a new build folder with "
         "-DCMAKE_CXX_COMPILER=clang++",
         target.program));
}

JobError unexplained_end(const Subject& subject, std::string_view log) {
  const std::vector<std::string_view> lines = lines_of(log);
  const std::ptrdiff_t kept = std::min<std::ptrdiff_t>(10, std::ssize(lines));
  return JobError(tr("the target {0} ended for no known reason:\n{1}", subject.target->name,
                     join({lines.end() - kept, lines.end()}, "\n")));
}

std::function<void(const Child&)> kill_at(const Deadline& deadline) {
  return [deadline](const Child& child) {
    if (deadline.passed()) child.signal(SIGKILL);
  };
}

namespace {

std::vector<Outcome> replay_once(Subject subject, const std::vector<Path>& files,
                                 double seconds = for_ever) {
  const Deadline deadline(seconds, subject.stop);
  constexpr std::size_t files_a_run = 500;
  std::uintmax_t largest = 0;
  for (const Path& file : files) largest = std::max(largest, std::filesystem::file_size(file));
  subject.timeout += seconds_for_bytes(largest);

  std::vector<Outcome> outcomes;
  while (outcomes.size() < files.size()) {
    Command command = command_for(subject);
    command.emplace_back("--show");
    const std::size_t end = std::min(files.size(), outcomes.size() + files_a_run);
    for (std::size_t at = outcomes.size(); at < end; ++at) command.push_back(absolute(files[at]));

    std::string log;
    const auto read_line = [&](std::string_view line) {
      log.append(line) += '\n';
      if (!line.starts_with("Executed ")) return;
      outcomes.emplace_back();
      log.clear();
    };
    const int status = run_to_end(command, read_line, kill_at(deadline), {sanitizer_variables()});
    if (deadline.passed()) break;
    if (status == 0 && outcomes.size() == end) continue;
    Outcome failure = failure_in_log(log);
    // SIGKILL comes from outside, such as from a machine that is short of memory.
    const bool killed = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    if (!failure && !killed && contains("\n" + log, "\nRunning: "))
      failure = sudden_death(log, status);
    if (!failure || outcomes.size() == end) throw unexplained_end(subject, log);
    outcomes.push_back(std::move(failure));
  }
  return outcomes;
}

}  // namespace

std::vector<Outcome> replay(const Subject& subject, const std::vector<Path>& files) {
  std::vector<Outcome> outcomes = replay_once(subject, files);
  for (std::size_t at = 0; at < outcomes.size(); ++at) {
    Outcome& outcome = outcomes[at];
    if (!outcome || outcome->kind != "timeout") continue;
    // A busy machine can make a sound input miss the time limit once.
    for (Outcome& second : replay_once(subject, {files[at]})) outcome = std::move(second);
  }
  return outcomes;
}

Outcome replay_bytes(const Subject& subject, std::string_view bytes, double seconds) {
  const TempFolder folder;
  const std::vector<Outcome> outcomes =
      replay_once(subject, {save_by_content(folder.path(), bytes)}, seconds);
  return outcomes.empty() ? Outcome() : outcomes.front();
}

}  // namespace banrye::fuzz
