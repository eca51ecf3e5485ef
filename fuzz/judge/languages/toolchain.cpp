#include "fuzz/judge/languages/toolchain.hpp"

#include <mutex>
#include <optional>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

Path required_program(std::string_view name, std::string_view remedy) {
  Path path = find_program(name);
  if (path.empty())
    throw JobError(tr("{0} is not installed, or not on the PATH. To get it: {1}", name, remedy));
  return path;
}

Tool tool_at(const Path& program) {
  const Path home = environment("HOME");
  const Path real = canonical(program);
  const Path prefix = real.parent_path().parent_path();
  const bool own = real.parent_path().filename() == "bin" && prefix != "/" && prefix != home &&
                   prefix != home / ".local";
  return {program, {program, own ? prefix : real}};
}

std::string ask_tool(const Command& command) {
  static std::mutex mutex;
  static std::map<Command, std::string> answers;
  const std::scoped_lock lock(mutex);
  if (!answers.contains(command)) {
    std::string output;
    if (run_to_end(command, [&](std::string_view line) { output.append(line) += '\n'; }) != 0)
      throw JobError(tr("{0} does not work:\n{1}", command.front(), output));
    answers[command] = output;
  }
  return answers[command];
}

Path reported_path(const Command& command, std::string_view label) {
  const std::string output = ask_tool(command);
  std::optional<Path> last;
  for (const std::string_view line : lines_of(trimmed(output))) {
    if (trimmed(line).starts_with(label)) last = trimmed(line).substr(label.size());
  }
  if (last) return *last;
  throw JobError(tr("{0} does not work:\n{1}", command.front(), output));
}

View view_of(const std::vector<Tool>& tools, std::vector<Path> folders) {
  for (const Tool& tool : tools)
    folders.insert(folders.end(), tool.folders.begin(), tool.folders.end());
  return {.readable = std::move(folders)};
}

}  // namespace banrye::fuzz
