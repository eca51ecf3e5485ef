#include "fuzz/judge/formats/new_folder.hpp"
#include <map>
#include <nlohmann/json.hpp>
#include "fuzz/judge/formats/folder.hpp"
#include "fuzz/shape/inferred/draft.hpp"
#include "fuzz/support/encoding.hpp"

namespace banrye::fuzz {
namespace {

// A draft of the shape, if the reader that it gives accepts every sample.
std::optional<std::string> checked_draft(const std::vector<std::string>& samples) {
  std::optional<std::string> draft = inferred::draft_declaration(samples);
  try {
    const Shape shape = Declared(draft.value_or(""), {}).shape();
    const auto fits = [&](const std::string& sample) {
      return static_cast<bool>(shape.read(sample, Limits::contest));
    };
    return std::all_of(samples.begin(), samples.end(), fits) ? draft : std::nullopt;
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

}  // namespace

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
  const std::optional<std::string> draft = checked_draft(texts);
  NewFolder made{.shape = draft.value_or("N:1..100\nA[N]:-100..100\n"),
                 .drafted = draft.has_value()};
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
