// A list of the job's inputs would miss the file that a shell's * put after the flag, since that
// one is no input any more. So a file is judged by what it holds.

#include "cli/output_files.hpp"

#include <unistd.h>

#include <cstring>
#include <fstream>

#include "fuzz/judge/languages/language.hpp"

namespace banrye::cli {
namespace {

// By its first lines, as this release or an earlier one writes them.
bool is_our_report(std::string_view flag, std::string_view start) {
  std::vector<std::string_view> lines = fuzz::lines_of(start);
  lines.resize(std::max<std::size_t>(lines.size(), 3));
  if (flag == "--html")
    return start.starts_with("<!DOCTYPE html>\n") &&
           fuzz::contains(start, "\n<title>banrye</title>\n");
  if (flag == "--csv") {
    constexpr std::string_view columns = "\uFEFFname,verdict,passed,total,percent,notes";
    return start.starts_with(fuzz::format("{}\r\n", columns)) ||
           start.starts_with(fuzz::format("{},skipped\r\n", columns));
  }
  if (flag == "--junit") {
    std::string counts(lines[1]);
    std::erase_if(counts, [](char letter) { return letter >= '0' && letter <= '9'; });
    return counts == R"(<testsuites tests="" failures="" errors="">)" &&
           lines[2].starts_with("  <testsuite name=");
  }
  // Other programs put a folder or a date in these two lines, so that they differ.
  return lines[0].starts_with("--- ") && lines[1] == fuzz::format("+++ {}", lines[0].substr(4)) &&
         lines[2].starts_with("@@ -");
}

bool may_be_replaced(std::string_view flag, const Path& file) {
  // An empty file may have been made for the report, unless it is named as a source or a case is.
  if (is_empty(file))
    return !fuzz::is_source(file) && !fuzz::is_header(file) &&
           !fuzz::is_one_of(file.extension().string(), {".in", ".ans", ".out", ".toml"});
  std::string start(1024, '\0');
  start.resize(std::ifstream(file).read(start.data(), std::ssize(start)).gcount());
  return is_our_report(flag, start);
}

// As errno has it, or 0.
int error_in_writing(const Path& file) {
  std::error_code unknown;
  if (is_directory(file, unknown) || !file.has_filename()) return EISDIR;
  const auto status = symlink_status(file, unknown);
  if (unknown && unknown.value() != ENOENT) return unknown.value();
  if (exists(status) && access(file.c_str(), W_OK) != 0) return errno;
  if (exists(status) && !is_regular_file(status)) return 0;  // It is written through.
  Path folder = absolute(file).parent_path();
  // Missing folders are made. With a .. after one, the path would then lead to a file that was not
  // judged.
  for (; !exists(folder, unknown); folder = folder.parent_path()) {
    if (folder.filename() == "..") return ENOENT;
  }
  return access(folder.c_str(), W_OK | X_OK) == 0 ? 0 : errno;
}

}  // namespace

void require_safe_output(std::string_view flag, const Path& file) {
  if (std::error_code unknown; is_regular_file(file, unknown) && !may_be_replaced(flag, file))
    throw JobError(
        tr("{0} would replace {1}, which is no earlier report of that kind, and so is never "
           "changed; give {0} another name, or remove the file",
           flag, file.string()));
  if (const int error = error_in_writing(file); error != 0)
    throw JobError(tr("cannot write {0}: {1}", file.string(), std::strerror(error)));
}

void require_safe_outputs(const Flags& flags) {
  std::map<Path, std::string_view> taken;
  for (const Flag& one : flags.all) {
    if (one.output == nullptr || one.output->empty()) continue;
    const std::string_view flag = one.name;
    const Path& file = *one.output;
    require_safe_output(flag, file);
    if (exists(file) && !is_regular_file(file)) continue;
    if (const auto [first, is_new] = taken.emplace(weakly_canonical(absolute(file)), flag); !is_new)
      throw JobError(tr("{0} and {1} both name {2}", first->second, flag, file.string()));
  }
}

}  // namespace banrye::cli
