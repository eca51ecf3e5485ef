// What the command says of itself. All of it comes from the declarations of the verbs.
#pragma once

#include "cli/verb.hpp"

namespace banrye::cli {

struct CommandHelp {
  std::vector<VerbPointer> verbs;
  Flags common;

  /// Its own, and then those that every verb takes.
  std::deque<Flag> flags_of(const Verb& verb) const;
};

/// What --help prints, translated. For a name that is no verb's, it lists them.
std::string help_text(const CommandHelp& help, const std::string& verb, std::size_t width);

std::string man_page(const CommandHelp& help);
std::string bash_completion(const CommandHelp& help);
std::string zsh_completion(const CommandHelp& help);
std::string fish_completion(const CommandHelp& help);

/// The frame of a completion script, which is compiled in.
std::string_view help_file(std::string_view file_name);

}  // namespace banrye::cli
