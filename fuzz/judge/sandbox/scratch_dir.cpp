#include "fuzz/judge/sandbox/scratch_dir.hpp"

#include <set>

namespace banrye::fuzz {

bool ScratchDir::add(const std::string& name, Item item) {
  const Path path = (folder() / name).lexically_normal();
  if (!is_within(path, top_) || path == top_ || !path.has_filename()) return false;
  // Two names may clash. The first one stands.
  for (Path above = path.parent_path(); above != top_; above = above.parent_path()) {
    if (items_.contains(above) && items_[above].type != Item().type) return true;
  }
  for (Path above = path.parent_path(); above != top_; above = above.parent_path()) items_[above];
  items_.emplace(path, std::move(item));
  return true;
}

bool ScratchDir::add_file(const SourceFile& file) {
  return add(file.name, {std::filesystem::file_type::regular, file.text});
}

bool ScratchDir::add_folder(const std::string& name) {
  return add((Path(name) / "").lexically_normal().parent_path(), {});
}

bool ScratchDir::add_link(const std::string& name, const Path& target) {
  return add(name, {std::filesystem::file_type::symlink, target});
}

bool ScratchDir::tidy() {
  using Type = std::filesystem::file_type;
  std::error_code ignored;
  create_directories(top_);
  std::set<Path> standing;
  std::vector<Path> strangers;
  for (std::filesystem::recursive_directory_iterator entry(top_, ignored), end; entry != end;
       entry.increment(ignored)) {
    const Type type = entry->is_symlink()     ? Type::symlink
                      : entry->is_directory() ? Type::directory
                                              : Type::regular;
    const auto item = items_.find(entry->path());
    if (item != items_.end() && item->second.type == type &&
        (type != Type::regular || entry->last_write_time(ignored) == item->second.written)) {
      standing.insert(entry->path());
    } else {
      strangers.push_back(entry->path());
      entry.disable_recursion_pending();
    }
  }
  for (const Path& path : strangers) remove_tree(path);
  bool same_folders = true;
  for (auto& [path, item] : items_) {
    if (standing.contains(path)) continue;
    if (item.type == Type::directory)
      same_folders = !create_directory(path, ignored) && same_folders;
    if (item.type == Type::symlink) create_symlink(item.content, path, ignored);
    if (item.type != Type::regular) continue;
    write_over(path, item.content);
    // Dated back, so that a write in the same tick of the clock shows too.
    last_write_time(path, last_write_time(path) - std::chrono::seconds(2));
    item.written = last_write_time(path);
  }
  return same_folders;
}

}  // namespace banrye::fuzz
