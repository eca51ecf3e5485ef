#include "fuzz/libfuzzer/worker/subcommands.hpp"
#include <link.h>
#include <cstdio>
#include <fstream>
#include "fuzz/libfuzzer/worker/server.hpp"
#include "fuzz/libfuzzer/worker/trial.hpp"
#include "fuzz/libfuzzer/worker/worker.hpp"

namespace banrye::fuzz {
namespace {

void tell(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stderr); }

double patience() { return std::atof(own_flag("--patience").value_or("120").c_str()); }

int check_listed(const detail::TargetProgram& program, const std::string& list) {
  const auto name_library = [](dl_phdr_info* library, std::size_t /*size*/, void* /*unused*/) {
    tell(format("\nlibrary {}\n", library->dlpi_name));
    return 0;
  };
  dl_iterate_phdr(name_library, nullptr);
  const std::string files = read_file(list);
  for (const std::string_view file : lines_of(files)) {
    tell(format("\nrunning {}\n", file));
    const std::string bytes = read_file(std::string(file));
    alarm(static_cast<int>(patience()) + seconds_for_bytes(bytes.size()));
    if (Checking checking; program.check(bytes, checking)) tell(format("\nfailed {}\n", file));
  }
  return 0;
}

int check_for_debugger(const detail::TargetProgram& program, const std::string& file) {
  const std::string bytes = read_file(file);
  Checking checking{.shows = true};
  limit_cpu_time(patience());
  const Outcome failure =
      program.run
          ? program.check(bytes, checking)
          : program.target.check(bytes, program.mutant_named(own_flag("--mutant").value_or("")));
  tell(failure ? write_failure(*failure) : "banrye: no failure; gdb does not show a leak\n");
  return failure ? 1 : 0;
}

int replay_folder(const detail::TargetProgram& program, const Path& folder) {
  const detail::Tried tried = try_cases(program, folder);
  tell(tried.report + "\n");
  return tried.passed ? 0 : 1;
}

}  // namespace

const Command& own_command() {
  static const Command command = [] {
    Command words;
    std::ifstream file("/proc/self/cmdline");
    for (std::string word; std::getline(file, word, '\0');) words.push_back(word);
    return words;
  }();
  return command;
}

Path own_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

std::optional<std::string> own_flag(std::string_view name) {
  std::optional<std::string> value;
  for (const std::string& word : own_command()) {
    if (word.starts_with(name) && (word.size() == name.size() || word[name.size()] == '='))
      value = word.substr(std::min(word.size(), name.size() + 1));
  }
  return value;
}

Command worker_command(const Target& target) {
  Command command = own_command();
  command.front() = own_program();
  std::erase_if(command, [](const std::string& word) { return word.starts_with("--gtest_"); });
  if (!target.is_test) return command;
  for (std::string& flag : flags_for_test(target.name)) command.push_back(std::move(flag));
  return command;
}

void describe(const detail::TargetProgram& program) {
  const Target& target = program.target;
  for (const std::string_view line : lines_of(program.declaration))
    tell(format("\n{}{}\n", shape_label, line));
  tell(format("{}{} {} {}\n{}{}\n", limits_label, target.longest_input, target.has_larger ? 1 : 0,
              target.clang, corpus_label, target.corpus));
}

void tell_error(const JobError& error) { tell(format("\n{}{}\n", error_label, error.what())); }

void run_subcommand(const detail::TargetProgram& program) {
  if (own_flag("--serve")) serve(program);
  if (own_flag("--banrye_describe")) {
    describe(program);
    std::exit(0);
  }
  if (const auto list = own_flag("--list")) std::exit(check_listed(program, *list));
  if (const auto file = own_flag("--debug")) std::exit(check_for_debugger(program, *file));
  if (const auto folder = own_flag("--replay"); folder && program.run)
    std::exit(replay_folder(program, *folder));
}

}  // namespace banrye::fuzz
