// --help and the man page.

#include "cli/help/help.hpp"

#include <algorithm>

#include "cli/layout.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::cli {
namespace {

using fuzz::compose;
using fuzz::tr;
using Terms = std::vector<std::pair<std::string, std::string>>;

// Each meaning stands beside its term, or under it on a narrow terminal.
std::string glossary(const std::string& heading, const Terms& terms, std::size_t width) {
  constexpr std::size_t least_room = 30;
  std::size_t column = 0;
  for (const auto& [term, meaning] : terms) column = std::max(column, term.size() + 4);
  const bool is_narrow = width < column + least_room;
  std::string text = "\n" + heading + "\n";
  for (const auto& [term, meaning] : terms) {
    const std::string margin(is_narrow ? 6 : column, ' ');
    const std::string lines = wrapped(margin + std::string(fuzz::translate(meaning)), width);
    text += compose("  {}{}\n", term, is_narrow ? "\n" + lines : lines.substr(term.size() + 2));
  }
  return text;
}

Terms terms_of(const std::vector<FlagHelp>& flags) {
  Terms terms;
  for (const FlagHelp& flag : flags)
    terms.emplace_back(flag.value.empty() ? flag.name : flag.name + " " + flag.value, flag.help);
  return terms;
}

std::string synopsis(const VerbHelp& verb) {
  std::string line = "banrye " + verb.name;
  for (const FlagHelp& flag : verb.flags) {
    const std::string word =
        flag.is_named() ? flag.name + " " + flag.value : flag.name + (flag.repeats ? "..." : "");
    if (flag.is_required || !flag.is_named())
      line += flag.is_required ? " " + word : compose(" [{}]", word);
  }
  return line + " [FLAG...]";
}

std::string help_of(const VerbHelp& verb, const std::string& usage, const std::string& lists,
                    std::size_t width) {
  return compose("{}\n\n{}\n{}\n{}\n{}\n", wrapped(fuzz::translate(verb.summary), width),
                 tr("Usage: {0}", usage), lists, tr("Examples:"), indented(verb.examples));
}

std::string roff(std::string_view text) { return fuzz::replaced(text, "-", "\\-"); }

std::string roff(const std::vector<FlagHelp>& flags) {
  std::string text;
  for (const FlagHelp& flag : flags)
    text +=
        compose(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(flag.name), flag.value, roff(flag.help));
  return text;
}

}  // namespace

std::vector<FlagHelp> CommandHelp::flags_of(const VerbHelp& verb) const {
  std::vector<FlagHelp> flags = verb.flags;
  std::copy_if(command.flags.begin(), command.flags.end(), std::back_inserter(flags),
               [](const FlagHelp& flag) { return flag.name != "--version"; });
  return flags;
}

std::string help_text(const std::string& verb, std::size_t width) {
  const CommandHelp help = describe_command();
  Terms verbs;
  for (const VerbHelp& one : help.verbs) {
    if (one.name == verb)
      return help_of(one, synopsis(one),
                     glossary(tr("Arguments:"), terms_of(help.flags_of(one)), width), width);
    verbs.emplace_back(one.name, one.summary);
  }
  const std::string lists = glossary(tr("Verbs:"), verbs, width) +
                            glossary(tr("Arguments:"), terms_of(help.command.flags), width);
  return compose(
      "{}\n{}\n", help_of(help.command, "banrye VERB [ARGUMENT...]", lists, width),
      wrapped(tr("Exit codes: 0 nothing found, 1 a failure found, 2 the job could not be done."),
              width));
}

std::string man_page() {
  const CommandHelp help = describe_command();
  std::string page = compose(
      ".TH BANRYE 1 \"\" \"banrye {}\"\n.SH NAME\nbanrye \\- {}\n.SH SYNOPSIS\n.B banrye\n"
      ".I VERB\n.RI [ ARGUMENT ...]\n.SH OPTIONS\n{}.SH VERBS\n",
      BANRYE_VERSION, roff(help.command.summary), roff(help.command.flags));
  for (const VerbHelp& verb : help.verbs)
    page += compose(".SS {}\n{}.\n{}.PP\n.EX\n{}\n.EE\n", verb.name, roff(verb.summary),
                    roff(verb.flags), roff(verb.examples));
  return page +
         ".SH EXIT STATUS\n0 if nothing was found, 1 if a difference or failure was, and 2 if the "
         "job could not be done.\n"
         ".SH ENVIRONMENT\nNO_COLOR turns colour off. LC_ALL, LC_MESSAGES and LANG choose the "
         "language.\n";
}

}  // namespace banrye::cli
