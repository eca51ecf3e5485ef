// --help and the man page.

#include "cli/help/help.hpp"

#include <algorithm>

namespace banrye::cli {
namespace {

constexpr const char* about_banrye =
    "Finds the smallest input on which a solution and its reference differ";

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
    const std::string lines = wrapped(margin + meaning, width);
    text += format("  {}{}\n", term, is_narrow ? "\n" + lines : lines.substr(term.size() + 2));
  }
  return text;
}

Terms terms_of(const std::deque<Flag>& flags) {
  Terms terms;
  for (const Flag& flag : flags)
    terms.emplace_back(flag.value.empty() ? flag.name : flag.name + " " + flag.value,
                       flag.help.translated());
  return terms;
}

std::string synopsis(const Verb& verb) {
  std::string line = "banrye " + verb.name;
  for (const Flag& flag : verb.flags.all) {
    const std::string word =
        flag.is_named() ? flag.name + " " + flag.value : flag.name + (flag.repeats ? "..." : "");
    if (flag.is_required || !flag.is_named())
      line += flag.is_required ? " " + word : format(" [{}]", word);
  }
  return line + " [FLAG...]";
}

std::string help_of(const Help& summary, const std::string& examples, const std::string& usage,
                    const std::string& lists, std::size_t width) {
  return format("{}\n\n{}\n{}\n{}\n{}\n", wrapped(summary.translated(), width),
                tr("Usage: {0}", usage), lists, tr("Examples:"), indented(examples));
}

std::string roff(std::string_view text) { return fuzz::replaced(text, "-", "\\-"); }

std::string roff(const std::deque<Flag>& flags) {
  std::string text;
  for (const Flag& flag : flags)
    text += format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(flag.name), flag.value,
                   roff(flag.help.english()));
  return text;
}

}  // namespace

std::deque<Flag> CommandHelp::flags_of(const Verb& verb) const {
  std::deque<Flag> flags = verb.flags.all;
  std::copy_if(common.all.begin(), common.all.end(), std::back_inserter(flags),
               [](const Flag& flag) { return flag.name != "--version"; });
  return flags;
}

std::string help_text(const CommandHelp& help, const std::string& verb, std::size_t width) {
  Terms verbs;
  for (const VerbPointer& one : help.verbs) {
    if (one->name == verb)
      return help_of(one->summary, one->examples, synopsis(*one),
                     glossary(tr("Arguments:"), terms_of(help.flags_of(*one)), width), width);
    verbs.emplace_back(one->name, one->summary.translated());
  }
  const std::string lists = glossary(tr("Verbs:"), verbs, width) +
                            glossary(tr("Arguments:"), terms_of(help.common.all), width);
  return format(
      "{}\n{}\n",
      help_of(about_banrye, "banrye check 2048 main.cpp\nbanrye fuzz", "banrye VERB [ARGUMENT...]",
              lists, width),
      wrapped(tr("Exit codes: 0 nothing found, 1 a failure found, 2 the job could not be done."),
              width));
}

std::string man_page(const CommandHelp& help) {
  std::string page = format(
      ".TH BANRYE 1 \"\" \"banrye {}\"\n.SH NAME\nbanrye \\- {}\n.SH SYNOPSIS\n.B banrye\n"
      ".I VERB\n.RI [ ARGUMENT ...]\n.SH OPTIONS\n{}.SH VERBS\n",
      BANRYE_VERSION, roff(about_banrye), roff(help.common.all));
  for (const VerbPointer& verb : help.verbs)
    page += format(".SS {}\n{}.\n{}.PP\n.EX\n{}\n.EE\n", verb->name, roff(verb->summary.english()),
                   roff(verb->flags.all), roff(verb->examples));
  return page +
         ".SH EXIT STATUS\n0 if nothing was found, 1 if a difference or failure was, and 2 if the "
         "job could not be done.\n"
         ".SH ENVIRONMENT\nNO_COLOR turns colour off. LC_ALL, LC_MESSAGES and LANG choose the "
         "language.\n";
}

}  // namespace banrye::cli
