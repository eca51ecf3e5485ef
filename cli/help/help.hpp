// What the command says of itself. All of it comes from the declarations of the verbs.
#pragma once

#include <string>
#include <vector>

namespace banrye::cli {

struct FlagHelp {
  std::string name;   ///< "--time", or "FILE" for a word that stands by its place.
  std::string value;  ///< "S", or empty for a switch.
  std::string help;
  bool is_required = false;
  bool repeats = false;

  bool is_named() const { return name.starts_with('-'); }
};

struct VerbHelp {
  std::string name;
  std::string summary;
  std::string examples;
  std::vector<FlagHelp> flags;
};

struct CommandHelp {
  VerbHelp command;  ///< With the flags that every verb takes.
  std::vector<VerbHelp> verbs;

  /// Its own, and then those of the command.
  std::vector<FlagHelp> flags_of(const VerbHelp& verb) const;
};

CommandHelp describe_command();

/// What --help prints, translated. With no verb, it lists them.
std::string help_text(const std::string& verb, std::size_t width);

std::string man_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace banrye::cli
