#include "fuzz/judge/languages/program.hpp"

#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {
namespace {

// Turns no-break, wide and zero-width spaces in the code into plain ones. False if it has none.
bool replace_odd_spaces(const Language& language, std::string& text) {
  const std::string code = code_of(language, text);
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view three = std::string_view(code).substr(at, 3);
    const bool invisible = is_one_of(three, {"\u200B", "\u2060", "\uFEFF"});
    const bool wide =
        is_one_of(three, {"\u2002", "\u2003", "\u2007", "\u2009", "\u202F", "\u3000"});
    const std::size_t length = three.starts_with("\u00A0") ? 2 : wide || invisible ? 3 : 1;
    if (!invisible) plain += length > 1 ? ' ' : text[at];
    at += length;
  }
  return std::exchange(text, plain) != plain;
}

}  // namespace

void Program::change_specs(const std::function<void(LaunchSpec&)>& change) {
  for (LaunchSpecs* specs : {&plain, sanitized ? &*sanitized : nullptr}) {
    if (specs == nullptr) continue;
    change(specs->fresh);
    if (specs->warm) change(*specs->warm);
  }
}

std::string Program::in_own_names(std::string_view message) const {
  std::string text(message);
  for (const Path& folder : builds) text = replaced(text, folder.string() + "/", "");
  return replaced(replaced(text, "/proc/self/cwd/", ""), built_as, file_name);
}

Built build_source(Source source, const BuildOptions& options) {
  const Language& language = *source.language;
  if (options.text) source.main.text = *options.text;
  for (const std::string& name : options.made_relative) {
    for (const std::string quote : {"\"", "'", "`"})
      source.main.text = replaced(source.main.text, quote + name, format("{}.{}", quote, name));
  }
  const bool had_odd_spaces = !options.strict && !language.lexis.takes_any_space &&
                              replace_odd_spaces(language, source.main.text);
  Built built = language.build(source, options);
  if (!built && built.error().is_the_tools) throw JobError(built.error().message);
  if (!built && !language.entry_points.empty() &&
      !uses_any(language, source.main.text, language.entry_points))
    return CompileError{tr("{0} has no {1}, so nothing calls its functions. It must be a whole "
                           "program, which reads "
                           "a case from stdin and prints the answer.",
                           source.main.name, language.entry_points.front()) +
                        "\n" + built.error().message};
  if (!built) return built;
  if (built->language == nullptr) built->language = &language;
  built->file_name = source.main.name;
  built->made_relative = options.made_relative;
  if (had_odd_spaces)
    built->notes.push_back(
        tr("Its code holds no-break or invisible spaces, as text from a web page does. They were "
           "taken as plain ones; a judge would not do so."));
  return built;
}

Built build_command(const Command& command, const BuildOptions& options) {
  const Path path = find_program(command.front());
  if (path.empty()) throw JobError(tr("{0} is not a program that can be run", command.front()));
  for (const Language* language : all_languages()) {
    if (language->take_command == nullptr) continue;
    if (std::optional<Built> built = language->take_command(command, options)) return *built;
  }
  return program_of_command(unknown_language(),
                            contains(command.front(), "/") ? Tool{path, {path}} : tool_at(path),
                            command);
}

Program program_of_command(const Language& language, const Tool& tool, const Command& command) {
  LaunchSpec spec{.command = {tool.program}, .view = view_of({tool})};
  for (auto word = command.begin() + 1; word != command.end(); ++word) {
    std::error_code not_a_name;
    const Path file = std::filesystem::canonical(*word, not_a_name);
    spec.command.push_back(not_a_name ? *word : spec.view.readable.emplace_back(file).string());
  }
  return {&language, {spec}};
}

Program executable_in(const Path& folder, const std::string& built_as) {
  return {.plain = {{.command = {folder / "program"},
                     .variables = {"ONLINE_JUDGE=1"},
                     .view = view_of({}, {folder})}},
          .built_as = built_as,
          .builds = {folder}};
}

Built build_script(const Source& source, const std::string& built_as, const Build& build,
                   const Dependencies& dependencies, const Command& warm_flags,
                   const Command& fresh_flags, const BuildOptions& options) {
  const auto folder = cached(build, options);
  if (!folder) return explained(folder.error(), source, built_as);
  const auto spec = [&](const Command& flags, bool warm) {
    return LaunchSpec{.command = Command{build.tools[0].program} + flags + Command{built_as},
                      .warm = warm,
                      .variables = {"ONLINE_JUDGE=1"},
                      .view = view_of(build.tools),
                      .files = build.files};
  };
  Program program{.plain = {spec(fresh_flags, false)}, .built_as = built_as, .builds = {*folder}};
  if (!warm_flags.empty()) program.plain.warm = spec(warm_flags, true);
  if (!dependencies.links.empty())
    program.notes.emplace_back(trimmed(explained({}, source, "", dependencies).message));
  return program;
}

CompileError explained(CompileError error, const Source& source, std::string_view built_as,
                       const Dependencies& dependencies) {
  error.message = replaced(error.message, built_as, source.main.name);
  for (const std::string& name : dependencies.links)
    error.message +=
        tr("{0} is a link to a file outside the submission, so it was not read.", name) + "\n";
  return error;
}

Built with_allowance(Built built, std::string note, const BuildOptions& options) {
  if (built && options.strict) return CompileError{std::move(note)};
  if (built) built->notes.push_back(std::move(note));
  return built;
}

}  // namespace banrye::fuzz
