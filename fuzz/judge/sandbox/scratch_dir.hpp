// The scratch folder in which a program runs.
#pragma once

#include <map>

#include "fuzz/support/files.hpp"

namespace banrye::fuzz {

struct SourceFile {
  std::string name;  ///< Its path from the main file's folder.
  std::string text;  ///< UTF-8, without a byte-order mark.
};

class ScratchDir {
 public:
  explicit ScratchDir(Path top) : top_(std::move(top)) {}

  const Path& top() const { return top_; }
  /// Three folders deep, so that "../../input.txt" is still in it.
  Path folder() const { return top_ / "a" / "b"; }

  /// Names are from `folder()`. Each is false, and does nothing, for one that leaves it.
  bool add_file(const SourceFile& file);
  bool add_folder(const std::string& name);
  bool add_link(const std::string& name, const Path& target);

  /// Leaves in it what was added, and nothing else. False if a folder had to be made anew, which a
  /// process that stands in the old one would not see.
  bool tidy();

 private:
  struct Item {
    std::filesystem::file_type type = std::filesystem::file_type::directory;
    std::string content;  ///< A file's text, or a link's target.
    std::filesystem::file_time_type written;
  };

  bool add(const std::string& name, Item item);

  Path top_;
  std::map<Path, Item> items_{{top_ / "a", {}}, {folder(), {}}};
};

}  // namespace banrye::fuzz
