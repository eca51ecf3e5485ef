#include <spawn.h>
#include <sys/wait.h>

#include <cstring>

#include "cli/target_flags.hpp"
#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

// In our own process group, since gdb needs the terminal.
int run_in_the_terminal(const Words& command, bool keeps_stdout) {
  const std::vector<char*> words = fuzz::pointers_to(command);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (keeps_stdout) posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawn(&child, words.front(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw JobError(tr("cannot start a process: {0}", std::strerror(error)));
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

struct DebugVerb : Verb {
  DebugVerb()
      : Verb("Open a failing input in gdb, stopped in your own code",
             "banrye debug .banrye/findings/Bits.Popcount/HASH.in --target build/my_tests") {
    takes_command = true;
    flags.list("FILE", "", files, "The case; flags after -- go to gdb").is_required = true;
    given.declare_one(flags);
    given.declare_timeout(flags);
  }

  int run(Context& context) override {
    context.catch_interrupts();
    const Path file = only_file(*this, files);
    if (!is_regular_file(file)) throw JobError(tr("{0} takes one file", name));
    const fuzz::Target& target = target_for(file);
    const fuzz::Subject subject = given.subject(context).on(&target);
    fuzz::require_fit(target, subject.mutant);
    if (const fuzz::Shape* const shape = fuzz::shape_of(target)) {
      const fuzz::CaseOrError reading = shape->read(fuzz::read_file(file), Limits::solver);
      if (!reading) throw BadInput(file, reading.error());
    }
    const Path gdb = fuzz::find_program("gdb");
    if (gdb.empty()) throw JobError(tr("gdb is needed, and is not on the PATH"));
    using fuzz::operator+;
    const Words command =
        Words{gdb, "--quiet", "--command", fuzz::data_folder() / "stop_at_fault.gdb"} +
        context.command + Words{"--args"} + fuzz::command_for(subject) +
        Words{"--gtest_break_on_failure", format("--patience={}", subject.timeout),
              "--debug=" + absolute(file).string()};
    context.report.json["command"] = command;
    if (run_in_the_terminal(command, context.wants_json) != 0)
      throw JobError(tr("gdb ended with an error"));
    return nothing_found;
  }

  const fuzz::Target& target_for(const Path& file) const {
    const fuzz::Targets named = given.named();
    const fuzz::Targets owners = fuzz::owners_of(file, named.empty() ? all_targets() : named);
    if (owners.size() == 1) return *owners.front();
    if (named.empty())
      throw JobError(
          tr("debug needs --target, unless the file's folder has a built-in target's name"));
    // Its error lists the tests.
    return fuzz::find_target(all_targets(), given.names.front(), given.test);
  }

  TargetFlags given;
  Words files;
};

}  // namespace

VerbPointer make_debug() { return std::make_unique<DebugVerb>(); }

}  // namespace banrye::cli
