#include "fuzz/judge/formats/portable.hpp"
#include <cctype>
#include "fuzz/judge/formats/shape_json.hpp"

namespace banrye::fuzz {
namespace {

constexpr std::string_view script_start = "#!/bin/sh\nhere=$(dirname \"$0\")\n";

std::string quoted_for_shell(std::string_view word) {
  return format("'{}'", replaced(word, "'", R"('\'')"));
}

struct Sources {
  std::string main;
  Files files;  ///< A name may climb two folders up.
};

// Its build has them all, under the names that its language needs, such as Main.java.
Sources sources_in_build(Helper& helper) {
  const Program& program = helper.program();
  const Path& folder = program.builds.front();
  const std::string main = program.built_as.empty() ? program.file_name : program.built_as;
  Sources sources{portable_name(main)};
  const bool climbs = folder.filename() == "_";
  for (const Path& path : inputs_in(climbs ? folder.parent_path().parent_path() : folder)) {
    const std::string name = path.lexically_relative(folder);
    if (name == main || ((is_source(path) || is_header(path)) && !name.starts_with("banrye_")))
      sources.files[name == main ? sources.main : name] = read_file(path);
  }
  return sources;
}

// With the scripts `build` and `run`.
Files copy_of(Helper& helper) {
  const HelperSource& source = helper.source();
  if (is_directory(source.path)) {
    Files files{{"build", "#!/bin/sh\n"}};
    for (const Path& path : std::filesystem::recursive_directory_iterator(source.path)) {
      if (is_regular_file(path))
        files[path.lexically_relative(source.path)] =
            with_constants(read_file(path), source.constants);
    }
    return files;
  }
  const Program& program = helper.program();
  const Sources sources = sources_in_build(helper);
  const std::string folder = sources.files.begin()->first.starts_with("../") ? "src/_/_" : "src";
  std::string others;
  for (const auto& entry : sources.files) {
    const auto names_it = [&](const auto& other) {
      return contains(other.second, Path(entry.first).filename().string() + '"');
    };
    if (entry.first != sources.main && is_source(entry.first) &&
        std::none_of(sources.files.begin(), sources.files.end(), names_it))
      others += " " + quoted_for_shell(as_operand(entry.first));
  }
  const auto line_of = [&](std::string_view pattern) {
    return format(pattern, sources.main, Path(sources.main).stem().string(), program.dialect,
                  others);
  };
  const Recipe& recipe = program.language->recipe;
  Files files = under(folder, sources.files);
  files["build"] =
      format("{}cd \"$here\"/{} || exit\n{}\n", script_start, folder, line_of(recipe.build));
  files["run"] =
      format("{}here=$here/{}\nexec {} \"$@\"\n", script_start, folder, line_of(recipe.run));
  return files;
}

// Kattis's validators exit with 42, and its arguments are part of it.
Files validator_of(Helper& validator) {
  const HelperSource& source = validator.source();
  std::string arguments;
  for (const std::string& word : source.arguments) arguments += " " + quoted_for_shell(word);
  Files files = under("program", copy_of(validator));
  files["build"] = format("{}cd \"$here\"/program && exec ./build\n", script_start);
  files["run"] = format("{}\"$here\"/program/run{}\ncase $? in {}) exit 42 ;; *) exit 43 ;; esac\n",
                        script_start, arguments, source.follows_kattis ? "42" : "0 | 42");
  return files;
}

}  // namespace

Files kattis_programs(const ProblemFiles& files, Reference* reference, Validators& validators) {
  Files programs;
  // A folder's own cases may be outside a shape that was added to it.
  if (files.shape && !files.shape_is_extra)
    programs["input_validators/shape.py"] =
        filled_script("validate_shape.py", json_of_shape(files.shape->declaration()));
  int count = 0;
  for (Helper& validator : validators.working())
    programs.merge(under(format("input_validators/validator{}", ++count), validator_of(validator)));
  if (programs.empty()) programs["input_validators/text.py"] = format_file("validate_text.py");
  if (reference == nullptr) return programs;
  // A submission has no build script, so a file from above its folder is brought into it.
  Files solution;
  const Sources sources = sources_in_build(reference->helper());
  const bool climbs = sources.files.begin()->first.starts_with("../");
  for (const auto& [name, text] : sources.files)
    solution[replaced(name, "../", "")] =
        climbs ? replaced(replaced(text, "\"../../", "\""), "\"../", "\"") : text;
  programs.merge(under(
      solution.size() == 1 ? "submissions/accepted" : "submissions/accepted/reference", solution));
  return programs;
}

std::vector<CheckerCopy> copies_of(std::deque<Helper>& checkers) {
  std::vector<CheckerCopy> copies;
  copies.reserve(checkers.size());
  for (Helper& checker : checkers)
    copies.push_back(
        {copy_of(checker), checker.source().follows_kattis, checker.source().arguments});
  return copies;
}

std::string portable_name(std::string_view name) {
  std::string portable;
  for (const unsigned char byte : name) {
    const bool is_plain =
        std::isalnum(byte) != 0 || byte == '_' || (byte == '.' && !portable.empty());
    if (is_plain || (!portable.empty() && portable.back() != '-'))
      portable += is_plain ? static_cast<char>(byte) : '-';
    if (portable.empty()) portable = "_";
  }
  if (portable.ends_with('-')) portable.pop_back();
  return portable;
}

Files under(const std::string& folder, const Files& files) {
  Files moved;
  for (const auto& [name, text] : files) moved[(Path(folder) / name).lexically_normal()] = text;
  return moved;
}

}  // namespace banrye::fuzz
