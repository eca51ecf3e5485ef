#include "fuzz/judge/findings.hpp"

#include <algorithm>
#include <set>

namespace banrye::fuzz {

Findings::Findings(const Problem& problem, Path out, const Submission& submission)
    : problem_(problem),
      out_(std::move(out)),
      folder_(out_ / "findings" / format("check-{}", problem.about.key)) {
  const std::string name = submission.command.empty()
                               ? absolute(submission.source).lexically_normal().string()
                               : join(submission.command, " ");
  own_list_ = folder_ / ".by-source" / format("{:016x}", hash_of(name));
}

std::vector<Case> Findings::earlier(bool others) const {
  std::vector<Path> files;
  std::error_code gone;
  const std::string own = is_regular_file(own_list_, gone) ? read_file(own_list_) : "";
  for (const std::string_view name : lines_of(own)) files.push_back(folder_ / name);
  if (others) {
    std::vector<Path> all = inputs_in(folder_);
    std::stable_sort(all.begin(), all.end(), [&](const Path& one, const Path& other) {
      return last_write_time(one, gone) > last_write_time(other, gone);
    });
    files.insert(files.end(), all.begin(), all.end());
    for (const Target& target : problem_.checks.targets) {
      for (const Path& file : inputs_in(out_ / "findings" / target.name)) files.push_back(file);
    }
  }
  std::vector<Case> cases;
  std::set<Path> seen;
  for (const Path& file : files) {
    if (!seen.insert(file).second || !is_regular_file(file, gone)) continue;
    if (const CaseOrError reading = problem_.shape.read(read_file(file), Limits::contest))
      cases.push_back(reading->input);
  }
  return cases;
}

Path Findings::save(const Case& input, std::vector<std::string>& notes) const {
  try {
    Path path = save_by_content(folder_, input.text());
    std::error_code not_ours;
    last_write_time(path, std::filesystem::file_time_type::clock::now(), not_ours);
    const std::string line = path.filename().string() + "\n";
    write_to_cache(
        own_list_,
        line + (is_regular_file(own_list_) ? replaced(read_file(own_list_), line, "") : ""));
    return path;
  } catch (const std::runtime_error& error) {
    notes.push_back(format("{} {}", tr("Not saved:"), error.what()));
    return {};
  }
}

}  // namespace banrye::fuzz
