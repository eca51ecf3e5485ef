#include "fuzz/judge/formats/new_folder.hpp"
#include <map>
#include <nlohmann/json.hpp>
#include "fuzz/judge/formats/folder.hpp"
#include "fuzz/support/encoding.hpp"

namespace banrye::fuzz {

NewFolder write_problem_folder(const Path& folder, const std::vector<Path>& samples) {
  std::map<std::string, std::string> files;
  std::vector<std::string> texts;
  for (const Path& sample : samples) {
    // A shell's * takes in the answers too.
    if (std::any_of(samples.begin(), samples.end(),
                    [&](const Path& other) { return answer_beside(other) == sample; }))
      continue;
    const std::string bytes = read_file(sample);
    texts.push_back(decoded(bytes));
    files[format("samples/{}.in", texts.size())] = bytes;
    if (const Path answer = answer_beside(sample); !answer.empty())
      files[format("samples/{}.ans", texts.size())] = read_file(answer);
  }
  NewFolder made{.draft = texts.empty() ? inferred::Draft() : inferred::draft_declaration(texts)};
  made.shape = made.draft.shape.empty() ? "N:1..100\nA[N]:-100..100\n" : made.draft.shape;
  // JSON's escapes are TOML's too.
  const nlohmann::json title =
      (absolute(folder) / "").lexically_normal().parent_path().filename().string();
  files["problem.toml"] =
      format(format_file("problem.toml.in"),
             title.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), made.shape);
  files["statement.md"] = format_file("statement.md.in");
  write_all_or_none(folder, files);
  for (const auto& [name, bytes] : files) made.files.push_back(folder / name);
  return made;
}

}  // namespace banrye::fuzz
