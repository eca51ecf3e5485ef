// The shells' completions.

#include <set>

#include "cli/arguments.hpp"
#include "cli/help/help.hpp"
#include "cli/stored_files.hpp"
#include "fuzz/campaign/targets.hpp"
#include "fuzz/export/export.hpp"
#include "fuzz/puzzle/registry.hpp"
#include "fuzz/puzzles/built_in.hpp"

namespace banrye::cli {
namespace {

using fuzz::compose;
using fuzz::join;

// The values of a flag or a word, by the name that its help gives it.
std::string choices(const std::string& name) {
  Words words;
  if (name == "F") words = fuzz::export_formats();
  if (name == "LANG") words = {"en", "ko"};
  if (name == "KIND") words = {"man", "bash", "zsh", "fish"};
  for (const fuzz::Target* target : fuzz::all_targets()) {
    if (name == "T" || name == "TARGET") words.emplace_back(target->name);
  }
  for (const fuzz::PuzzlePointer& puzzle : fuzz::built_in_puzzles({})) {
    if (name == "PUZZLE") words.emplace_back(puzzle->about.name);
    for (const fuzz::Mutant* mutant : puzzle->extras.mutants()) {
      if (name == "ID") words.push_back(mutant->id);
    }
    for (const fuzz::Family& family : puzzle->shape.families) {
      if (name == "NAME") words.emplace_back(family.name);
    }
  }
  std::set<std::string> seen;
  std::erase_if(words, [&](const std::string& word) { return !seen.insert(word).second; });
  return join(words, " ");
}

bool may_be_a_path(const std::string& name) {
  return fuzz::is_one_of(name,
                         {"DIR", "FILE", "FOLDER", "PATH", "PUZZLE", "SOURCE", "T", "TARGET"});
}

const std::string& value_of(const FlagHelp& flag) {
  return flag.is_named() ? flag.value : flag.name;
}

// As `_arguments` takes them, one to a line.
std::string zsh_arguments(const std::vector<FlagHelp>& flags) {
  std::string specs;
  for (const FlagHelp& flag : flags) {
    std::string spec = flag.repeats ? "*" : "";
    if (flag.is_named())
      spec += compose("{}[{}]", flag.name, fuzz::replaced(flag.help, "]", "\\]"));
    if (const std::string& value = value_of(flag); !value.empty())
      spec += compose(":{}:{{compadd -- {}{}}}", value, choices(value),
                      may_be_a_path(value) ? "; _files" : "");
    specs += compose(" \\\n      \"{}\"", spec);
  }
  return "_arguments" + specs;
}

std::string fish_lines(const std::string& condition, const std::vector<FlagHelp>& flags) {
  std::string lines;
  for (const FlagHelp& flag : flags) {
    const std::string& value = value_of(flag);
    const std::string words = choices(value);
    if (!flag.is_named() && words.empty()) continue;
    lines += compose("complete -c banrye -n '{}'", condition);
    if (flag.is_named()) lines += " -l " + flag.name.substr(2) + (value.empty() ? "" : " -r");
    if (!value.empty()) lines += may_be_a_path(value) ? " -F" : " -f";
    if (!words.empty()) lines += compose(" -a '{}'", words);
    lines += flag.is_named() ? compose(" -d \"{}\"\n", flag.help) : "\n";
  }
  return lines;
}

}  // namespace

std::string bash_completion() {
  const CommandHelp help = describe_command();
  std::map<std::string, std::string> values;
  std::string by_verb;
  Words names;
  for (const VerbHelp& verb : help.verbs) {
    names.push_back(verb.name);
    Words flags;
    for (const FlagHelp& flag : help.flags_of(verb)) {
      if (!flag.is_named()) continue;
      flags.push_back(flag.name);
      if (!flag.value.empty()) values[flag.name] = choices(flag.value);
    }
    const std::string first = verb.flags.empty() ? "" : verb.flags[0].name;
    by_verb += compose("    {}) flags='{}'; {}words='{}' ;;\n", verb.name, join(flags, " "),
                       first == "TARGET" ? "" : "((COMP_CWORD == 2)) && ", choices(first));
  }
  std::string by_flag;
  for (const auto& [flag, words] : values)
    by_flag += compose("    {}) words='{}' ;;\n", flag, words);
  return compose(fuzz::stored_cli_file("completion.bash.in"), join(names, " "), by_verb, by_flag);
}

std::string zsh_completion() {
  const CommandHelp help = describe_command();
  std::string verbs;
  std::string by_verb;
  for (const VerbHelp& verb : help.verbs) {
    verbs += compose("    \"{}:{}\"\n", verb.name, verb.summary);
    by_verb += compose("    {}) {} ;;\n", verb.name, zsh_arguments(help.flags_of(verb)));
  }
  return compose(fuzz::stored_cli_file("completion.zsh.in"), verbs,
                 zsh_arguments(help.command.flags), by_verb);
}

std::string fish_completion() {
  const CommandHelp help = describe_command();
  std::string script = fish_lines("__fish_use_subcommand", help.command.flags);
  for (const VerbHelp& verb : help.verbs) {
    script += compose("complete -c banrye -f -n __fish_use_subcommand -a {} -d \"{}\"\n", verb.name,
                      verb.summary);
    script += fish_lines("__fish_seen_subcommand_from " + verb.name, help.flags_of(verb));
  }
  return script;
}

}  // namespace banrye::cli
