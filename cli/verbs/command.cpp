// From a command line to a verb, and from its report or its exception to the output.
#include "cli/verbs/command.hpp"

#include <cstdio>
#include <cstring>

#include "cli/output_files.hpp"
#include "cli/report/catalogue.hpp"

namespace banrye::cli {
namespace {

// All of them, or only the one of this name.
std::vector<VerbPointer> make_verbs(std::optional<std::string_view> only = {}) {
  std::vector<VerbPointer> verbs;
#define BANRYE_VERB(word) \
  if (only.value_or(#word) == #word) verbs.emplace_back(make_##word())->name = #word;
#include "cli/verbs/list.def"
#undef BANRYE_VERB
  return verbs;
}

struct CommonFlags {
  void declare(Flags& flags) {
    flags.toggle("--json", json, "Print one JSON object on stdout");
    // An alias may give these before the verb. The last one counts.
    flags.text("--lang", "LANG", language, "en or ko (default: from the locale)").repeats = true;
    flags.text("--out", "DIR", out, "Where findings, corpora and builds go (default .banrye)")
        .repeats = true;
  }

  bool json = false;
  std::string language;
  std::optional<Path> out;
};

// The first word that is neither a flag nor the value of one.
Words::iterator find_verb(Words& words) {
  auto word = words.begin();
  for (; word != words.end() && word->starts_with('-'); ++word) {
    if (fuzz::is_one_of(*word, {"--lang", "--out"}) && word + 1 != words.end()) ++word;
  }
  return word;
}

int show_text(Context& context, const std::string& text) {
  context.report.add(Verbatim{std::string(fuzz::trimmed(text))});
  context.report.json["text"] = text;
  return nothing_found;
}

int run_verb(Context& context, Words words) {
  if (!words.empty() && words.front() == "help") words.front() = "--help";
  const auto place = find_verb(words);
  if (std::find(words.begin(), place, "--version") != place)
    return show_text(context, "banrye " BANRYE_VERSION "\n");
  const std::string name = place == words.end() ? "" : *place;
  // After a verb's own flag, the word may be that flag's value.
  const bool may_be_a_value =
      place != words.begin() && place[-1].starts_with('-') && place[-1] != "--json";
  const std::vector<VerbPointer> named = make_verbs(name);
  Verb* const verb = named.empty() ? nullptr : named.front().get();
  if (verb != nullptr) words.erase(place);
  if (const auto dashes = std::find(words.begin(), words.end(), "--");
      verb != nullptr && verb->takes_command && dashes != words.end()) {
    context.command.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  Flags flags = verb != nullptr ? verb->flags : Flags();
  CommonFlags common;
  common.declare(flags);
  const auto help = [&] {
    return help_text(describe_command(), name, context.console.prose_width());
  };
  try {
    if (!flags.parse(words)) return show_text(context, help());
  } catch (const UsageError& error) {
    if (verb == nullptr && !name.empty() && !may_be_a_value)
      throw JobError(tr("there is no verb '{0}'; see 'banrye --help'", name));
    throw JobError(
        tr("{0}; see 'banrye {1}--help'", error.what(), verb != nullptr ? name + " " : ""));
  }
  if (verb == nullptr) throw JobError(tr("a verb is needed\n\n{0}", help()));
  context.given_out = common.out;
  require_safe_outputs(flags);
  return verb->run(context);
}

}  // namespace

CommandHelp describe_command() {
  CommandHelp help{make_verbs()};
  help.common.add("--help", "", "Print this help", {});
  help.common.add("--version", "", "Print the version", {});
  static CommonFlags unused;
  unused.declare(help.common);
  return help;
}

int run_command(const Words& line) {
  const Words words(line.begin() + 1, line.end());
  // These two are known before the line is parsed, so that a wrong line gets its object and its
  // language too.
  const auto own_end = std::find(words.begin(), words.end(), "--");
  std::string language;
  for (auto word = words.begin(); word != own_end; ++word) {
    if (*word == "--lang" && word + 1 != own_end) language = word[1];
    if (word->starts_with("--lang=")) language = word->substr(word->find('=') + 1);
  }
  const std::string wrapper = fuzz::environment("BANRYE_INVOKED_AS");
  Console console;
  Context context{.console = console,
                  .self = shell_word(wrapper.empty() ? line[0] : wrapper) +
                          (language.empty() ? "" : " --lang " + language),
                  .wants_json = std::find(words.begin(), own_end, "--json") != own_end,
                  .stop = interrupt_token()};
  Json& json = context.report.json;
  int status = job_failed;
  try {
    choose_language(language);
    status = run_verb(context, words);
    context.flush();
  } catch (const std::exception& error) {
    context.note(error.what());
    json["error"] = error.what();
    if (const auto* const bad = dynamic_cast<const BadInput*>(&error))
      json.update({{"line", bad->line}, {"column", bad->column}});
  }
  if (context.stop.stop_requested()) json["interrupted"] = true;
  if (status == job_failed && !json.contains("error"))
    json["error"] = context.stop.stop_requested()
                        ? tr("interrupted")
                        : tr("not every source could be checked; see results");
  if (context.wants_json) context.json.finish(context.report);
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  console.note(tr("cannot write {0}: {1}", "stdout", std::strerror(errno)));
  return job_failed;
}

}  // namespace banrye::cli
