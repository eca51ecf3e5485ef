// Reading and writing files. Every failure is a JobError that names the file.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <map>
#include "fuzz/support/descriptor.hpp"

namespace banrye::fuzz {

using Path = std::filesystem::path;

/// "-" is standard input.
std::string read_file(const std::string& path);

/// The file appears whole or not at all. False if the name is taken by other content.
bool write_new(const Path& path, std::string_view bytes);

/// As write_new, but it replaces what is there, and keeps its mode.
void write_over(const Path& path, std::string_view bytes);

/// Writes files by their names under a folder, unless one of them is there with other content.
void write_all_or_none(const Path& folder, const std::map<std::string, std::string>& files);

/// As write_over, for what can be made again: a failure is ignored.
void write_to_cache(const Path& path, std::string_view bytes);

/// NAME.ans beside NAME.in, or else NAME.out, or else an empty path. A compiled program is no
/// answer.
Path answer_beside(const Path& input);

/// Saves as FOLDER/HASH.in and returns that path.
Path save_by_content(const Path& folder, std::string_view bytes);

/// The inputs below a folder, sorted: every file but hidden ones, answers and notes.
std::vector<Path> inputs_in(const Path& folder);

/// By their names alone. A folder is within itself.
bool is_within(const Path& path, const Path& folder);

/// Whether the disk that holds it has next to no room left.
bool is_full(const Path& path);

/// The program of this name on the PATH, or an empty path.
Path find_program(std::string_view name);

/// An environment variable, or an empty string.
std::string environment(const char* name);

/// As far as it can, even if a program has taken the permissions off a folder in it.
void remove_tree(const Path& path);

/// A folder that is removed with all that it holds. It is locked for as long as it is in use.
class TempFolder {
 public:
  explicit TempFolder(const Path& parent = std::filesystem::temp_directory_path());
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const Path& path() const { return path_; }
  /// Leaves it behind, as a killed process would.
  void abandon() { abandoned_ = true; }

 private:
  Path path_;
  Descriptor lock_;
  bool abandoned_ = false;
};

/// Removes the temporary folders in `parent` that nobody uses, each after `take_in` has seen it.
void remove_abandoned_folders(const Path& parent, const std::function<void(const Path&)>& take_in);

/// Where the rest of the installation is. The build tree has the same layout.
Path helper_program(std::string_view name);
Path data_folder();

}  // namespace banrye::fuzz
