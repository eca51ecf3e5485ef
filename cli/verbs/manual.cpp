#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

struct ManualVerb : Verb {
  ManualVerb()
      : Verb("Print the man page or a shell's completion", "source <(banrye manual bash)") {
    flags.text("KIND", "", kind, "man, bash, zsh or fish").is_required = true;
  }

  int run(Context& context) override {
    const std::map<std::string, std::string (*)(const CommandHelp&)> kinds{
        {"man", man_page},
        {"bash", bash_completion},
        {"zsh", zsh_completion},
        {"fish", fish_completion}};
    if (!kinds.contains(kind))
      throw JobError(tr("there is no format '{0}'; choose from {1}", kind, "man, bash, zsh, fish"));
    const std::string page = kinds.at(kind)(describe_command());
    context.print(fuzz::trimmed(page));
    context.report.json["text"] = page;
    return nothing_found;
  }

  std::string kind;
};

}  // namespace

VerbPointer make_manual() { return std::make_unique<ManualVerb>(); }

}  // namespace banrye::cli
