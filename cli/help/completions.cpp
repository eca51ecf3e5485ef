// The shells' completions.

#include <set>

#include "cli/built_in.hpp"
#include "cli/help/help.hpp"
#include "fuzz/judge/formats/export.hpp"

namespace banrye::cli {
namespace {

using fuzz::join;

// The values of a flag or a word, by the name that its help gives it.
std::string choices(const std::string& name) {
  Words words;
  if (name == "F") words = fuzz::export_formats();
  if (name == "LANG") words = {"en", "ko"};
  if (name == "KIND") words = {"man", "bash", "zsh", "fish"};
  for (const fuzz::Target* target : all_targets()) {
    if (name == "T" || name == "TARGET") words.emplace_back(target->name);
  }
  for (const fuzz::ProblemPointer& problem : built_in_puzzles({})) {
    if (name == "PUZZLE") words.emplace_back(problem->about.name);
    if (name == "ID" && problem->known_bugs) {
      for (const fuzz::Mutant* mutant : problem->known_bugs->mutants()) words.push_back(mutant->id);
    }
    for (const fuzz::Family& family : problem->shape.families) {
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

const std::string& value_of(const Flag& flag) { return flag.is_named() ? flag.value : flag.name; }

// As `_arguments` takes them, one to a line.
std::string zsh_arguments(const std::deque<Flag>& flags) {
  std::string specs;
  for (const Flag& flag : flags) {
    std::string spec = flag.repeats ? "*" : "";
    if (flag.is_named())
      spec += format("{}[{}]", flag.name, fuzz::replaced(flag.help.english(), "]", "\\]"));
    if (const std::string& value = value_of(flag); !value.empty())
      spec += format(":{}:{{compadd -- {}{}}}", value, choices(value),
                     may_be_a_path(value) ? "; _files" : "");
    specs += format(" \\\n      \"{}\"", spec);
  }
  return "_arguments" + specs;
}

std::string fish_lines(const std::string& condition, const std::deque<Flag>& flags) {
  std::string lines;
  for (const Flag& flag : flags) {
    const std::string& value = value_of(flag);
    const std::string words = choices(value);
    if (!flag.is_named() && words.empty()) continue;
    lines += format("complete -c banrye -n '{}'", condition);
    if (flag.is_named()) lines += " -l " + flag.name.substr(2) + (value.empty() ? "" : " -r");
    if (!value.empty()) lines += may_be_a_path(value) ? " -F" : " -f";
    if (!words.empty()) lines += format(" -a '{}'", words);
    lines += flag.is_named() ? format(" -d \"{}\"\n", flag.help.english()) : "\n";
  }
  return lines;
}

}  // namespace

std::string bash_completion(const CommandHelp& help) {
  std::map<std::string, std::string> values;
  std::string by_verb;
  Words names;
  for (const VerbPointer& one : help.verbs) {
    const Verb& verb = *one;
    names.push_back(verb.name);
    Words flags;
    for (const Flag& flag : help.flags_of(verb)) {
      if (!flag.is_named()) continue;
      flags.push_back(flag.name);
      if (!flag.value.empty()) values[flag.name] = choices(flag.value);
    }
    const std::string first = verb.flags.all.empty() ? "" : verb.flags.all[0].name;
    by_verb += format("    {}) flags='{}'; {}words='{}' ;;\n", verb.name, join(flags, " "),
                      first == "TARGET" ? "" : "((COMP_CWORD == 2)) && ", choices(first));
  }
  std::string by_flag;
  for (const auto& [flag, words] : values)
    by_flag += format("    {}) words='{}' ;;\n", flag, words);
  return format(help_file("completion.bash.in"), join(names, " "), by_verb, by_flag);
}

std::string zsh_completion(const CommandHelp& help) {
  std::string verbs;
  std::string by_verb;
  for (const VerbPointer& one : help.verbs) {
    const Verb& verb = *one;
    verbs += format("    \"{}:{}\"\n", verb.name, verb.summary.english());
    by_verb += format("    {}) {} ;;\n", verb.name, zsh_arguments(help.flags_of(verb)));
  }
  return format(help_file("completion.zsh.in"), verbs, zsh_arguments(help.common.all), by_verb);
}

std::string fish_completion(const CommandHelp& help) {
  std::string script = fish_lines("__fish_use_subcommand", help.common.all);
  for (const VerbPointer& one : help.verbs) {
    const Verb& verb = *one;
    script += format("complete -c banrye -f -n __fish_use_subcommand -a {} -d \"{}\"\n", verb.name,
                     verb.summary.english());
    script += fish_lines("__fish_seen_subcommand_from " + verb.name, help.flags_of(verb));
  }
  return script;
}

}  // namespace banrye::cli
