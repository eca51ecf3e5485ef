#include "cli/command.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <map>

#include "cli/context.hpp"
#include "cli/help/help.hpp"
#include "cli/language.hpp"
#include "cli/output_files.hpp"

namespace banrye::cli {
namespace {

int run_manual(Context& context) {
  const std::map<std::string, std::string (*)()> kinds{{"man", man_page},
                                                       {"bash", bash_completion},
                                                       {"zsh", zsh_completion},
                                                       {"fish", fish_completion}};
  const std::string& kind = context.arguments.format;
  if (!kinds.contains(kind))
    throw Trouble(tr("there is no format '{0}'; choose from {1}", kind, "man, bash, zsh, fish"));
  const std::string page = kinds.at(kind)();
  context.console.say(fuzz::trimmed(page));
  context.json["text"] = page;
  return nothing_found;
}

int run_verb(Context& context) {
  struct Entry {
    int (*run)(Context&);
    bool winds_down;  // It has children or findings to see to, so Ctrl-C must not just end it.
  };
  const std::map<std::string_view, Entry> verbs{
      {"solve", {run_solve, false}},       {"trace", {run_trace, false}},
      {"gen", {run_gen, false}},           {"manual", {run_manual, false}},
      {"validate", {run_validate, false}}, {"mutants", {run_mutants, false}},
      {"export", {run_export, true}},      {"fuzz", {run_fuzz, true}},
      {"repro", {run_repro, true}},        {"shrink", {run_shrink, true}},
      {"cmin", {run_cmin, true}},          {"exhaust", {run_exhaust, true}},
      {"new", {run_new, false}},           {"show", {run_show, false}},
      {"grade", {run_grade, true}},        {"check", {run_check, true}},
      {"coverage", {run_coverage, true}},  {"fix", {run_fix, true}},
      {"debug", {run_debug, true}}};
  const Entry& entry = verbs.at(context.arguments.verb);
  require_safe_outputs(context.arguments);
  if (entry.winds_down) fuzz::catch_interrupts();
  return entry.run(context);
}

int run(const std::string& self, Words words) {
  // Known before the line is parsed, so that a wrong line gets its object and its language too.
  const auto own_end = std::find(words.begin(), words.end(), "--");
  const bool wants_json = std::find(words.begin(), own_end, "--json") != own_end;
  const auto language = std::find(words.begin(), own_end, "--lang");
  std::string early_language = own_end - language > 1 ? language[1] : "";
  for (auto word = words.begin(); word != own_end; ++word) {
    if (word->starts_with("--lang=")) early_language = word->substr(word->find('=') + 1);
  }

  Console console(wants_json);
  Json json = Json::object();
  int status = trouble;
  try {
    choose_language(early_language);
    const Arguments arguments = parse_arguments(std::move(words), console.prose_width());
    if (arguments.language != early_language) choose_language(arguments.language);
    if (arguments.help.empty()) {
      Context context{arguments, console, json, self};
      status = run_verb(context);
    } else {
      console.say(fuzz::trimmed(arguments.help));
      json["text"] = arguments.help;
      status = nothing_found;
    }
  } catch (const std::exception& error) {
    console.note(error.what());
    json["error"] = error.what();
    if (const auto* const bad = dynamic_cast<const BadInput*>(&error)) {
      json["line"] = bad->line;
      json["column"] = bad->column;
    }
  }
  if (fuzz::interrupted()) json["interrupted"] = true;
  if (status == trouble && !json.contains("error"))
    json["error"] = fuzz::interrupted() ? tr("interrupted")
                                        : tr("not every source could be checked; see results");
  if (wants_json) console.finish_json(json_text(json));
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  console.note(tr("cannot write {0}: {1}", "stdout", std::strerror(errno)));
  return trouble;
}

}  // namespace

int run_command(Words words) {
  const std::string wrapper = fuzz::environment("BANRYE_INVOKED_AS");
  return run(wrapper.empty() ? words[0] : wrapper, {words.begin() + 1, words.end()});
}

}  // namespace banrye::cli
