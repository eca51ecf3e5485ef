// debug.

#include <spawn.h>
#include <sys/wait.h>

#include <cstring>

#include "cli/context.hpp"
#include "fuzz/campaign/repro.hpp"

namespace banrye::cli {
namespace {

const fuzz::Target& target_to_debug(const Context& context, const Path& file) {
  const Arguments& arguments = context.arguments;
  const std::vector<const fuzz::Target*> named =
      context.targets(arguments.target.empty() ? Words() : Words{arguments.target});
  const std::vector<const fuzz::Target*> owners =
      fuzz::owners_of(file, named.empty() ? fuzz::all_targets() : named);
  if (owners.size() == 1) return *owners.front();
  if (named.empty())
    throw Trouble(
        tr("debug needs --target, unless the file's folder has a built-in target's name"));
  return fuzz::find_target(arguments.target, arguments.test);  // It lists the tests.
}

// In our own process group, since gdb needs the terminal.
int run_in_the_terminal(fuzz::Command command, bool keeps_stdout) {
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (keeps_stdout) posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawn(&child, words.front(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw Trouble(tr("cannot start a process: {0}", std::strerror(error)));
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

}  // namespace

int run_debug(Context& context) {
  const Arguments& arguments = context.arguments;
  const Path file = context.only_file();
  if (!is_regular_file(file)) throw Trouble(tr("{0} takes one file", "debug"));
  const fuzz::Subject subject{&target_to_debug(context, file), fuzz::find_mutant(arguments.mutant),
                              arguments.timeout};
  fuzz::require_fit(*subject.target, subject.mutant);
  if (const fuzz::Shape* const shape = fuzz::shape_of(*subject.target)) {
    const fuzz::CaseOrError reading = shape->read(fuzz::read_file(file), Limits::solver);
    if (!reading) throw BadInput(file, reading.error());
  }
  const Path gdb = fuzz::find_program("gdb");
  if (gdb.empty()) throw Trouble(tr("gdb is needed, and is not on the PATH"));

  fuzz::Command command{gdb, "--quiet", "--command", fuzz::data_folder() / "stop_at_fault.gdb"};
  command.insert(command.end(), arguments.command.begin(), arguments.command.end());
  command.emplace_back("--args");
  for (std::string& word : fuzz::command_for(subject)) command.push_back(std::move(word));
  command.insert(command.end(),
                 {"--gtest_break_on_failure", compose("--patience={}", subject.timeout),
                  "--debug=" + absolute(file).string()});
  context.json["command"] = command;
  if (run_in_the_terminal(command, arguments.json) != 0)
    throw Trouble(tr("gdb ended with an error"));
  return nothing_found;
}

}  // namespace banrye::cli
