#include "fuzz/support/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "fuzz/support/random.hpp"
#include "fuzz/support/stop.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

namespace fs = std::filesystem;

// The largest case, in UTF-16 with a comma and a space after each cell, is about 100 MB.
constexpr std::size_t largest_file = std::size_t{256} << 20;

[[noreturn]] void cannot_write(const Path& path, int error) {
  throw JobError(tr("cannot write {0}: {1}", path.string(), std::strerror(error)));
}

// A complete copy under a hidden name, in the same folder as `path`. If there is a file at `path`,
// the copy has its mode and its owner before it has any content.
Path write_beside(const Path& path, std::string_view bytes) {
  static std::atomic<unsigned> count;
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) cannot_write(path, error.value());
  Path draft = path.parent_path() / format(".banrye-{}-{}", getpid(), count++);
  struct stat old {};
  const bool replaces = stat(path.c_str(), &old) == 0;
  const Descriptor file(
      open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, replaces ? 0600 : 0666));
  if (replaces) {
    // What one group was allowed must not pass to another.
    const bool same_group =
        fchown(file.get(), old.st_uid, old.st_gid) == 0 || fchown(file.get(), -1, old.st_gid) == 0;
    fchmod(file.get(), old.st_mode & (same_group ? 0777 : 0707));
  }
  if (!file || !file.write_all(bytes)) {
    const int cause = errno;
    unlink(draft.c_str());
    cannot_write(path, cause);
  }
  return draft;
}

void rename_or_remove(const Path& draft, const Path& path) {
  if (rename(draft.c_str(), path.c_str()) == 0) return;
  const int cause = errno;
  unlink(draft.c_str());
  cannot_write(path, cause);
}

constexpr std::string_view temp_name = ".banrye-XXXXXX";

Descriptor open_folder(const Path& path) {
  return Descriptor(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

Path prefix() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

}  // namespace

std::string read_file(const std::string& path) {
  const Descriptor file(path == "-" ? dup(0) : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  const auto cannot_read = [&](std::string_view cause) {
    return JobError(tr("cannot read {0}: {1}", path, cause));
  };
  struct stat status {};
  if (!file || fstat(file.get(), &status) != 0) throw cannot_read(std::strerror(errno));

  const auto expected = static_cast<std::size_t>(status.st_size);
  std::string bytes;
  for (std::size_t used = 0;;) {
    if (std::max(used, expected) > largest_file) throw cannot_read(tr("it is over 256 MB"));
    if (used == bytes.size()) {
      // A pipe grows in steps of 1 MB, so that the spare room is never touched.
      bytes.resize(used < expected ? expected + 1
                                   : used + std::min(used + 4096, largest_file >> 8));
    }
    const ssize_t got = read(file.get(), &bytes[used], bytes.size() - used);
    if (got < 0 && errno == EINTR) throw Interrupted();  // Only Ctrl-C has such a handler.
    if (got < 0) throw cannot_read(std::strerror(errno));
    used += std::max<ssize_t>(got, 0);
    if (got == 0) {
      bytes.resize(used);
      return bytes;
    }
  }
}

bool write_new(const Path& path, std::string_view bytes) {
  const auto holds_the_same = [&] { return fs::is_regular_file(path) && read_file(path) == bytes; };
  if (fs::exists(fs::symlink_status(path))) return holds_the_same();
  const Path draft = write_beside(path, bytes);
  // link() refuses a name that was taken meanwhile. Some file systems have no links.
  const bool linked = link(draft.c_str(), path.c_str()) == 0;
  if (!linked && errno != EEXIST) {
    rename_or_remove(draft, path);
    return true;
  }
  unlink(draft.c_str());
  return linked || holds_the_same();
}

void write_over(const Path& path, std::string_view bytes) {
  // A device, a pipe or a link is written through, never replaced.
  if (const auto status = fs::symlink_status(path);
      fs::exists(status) && !is_regular_file(status)) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC));
    if (!file || !file.write_all(bytes)) cannot_write(path, errno);
    return;
  }
  rename_or_remove(write_beside(path, bytes), path);
}

void write_all_or_none(const Path& folder, const std::map<std::string, std::string>& files) {
  const auto in_the_way = [](const Path& path) {
    return JobError(
        tr("{0} is in the way, and holds something else; nothing was overwritten", path.string()));
  };
  for (const auto& [name, bytes] : files) {
    const Path path = folder / name;
    if (exists(symlink_status(path)) && !(is_regular_file(path) && read_file(path) == bytes))
      throw in_the_way(path);
  }
  for (const auto& [name, bytes] : files) {
    if (!write_new(folder / name, bytes)) throw in_the_way(folder / name);
  }
}

void write_to_cache(const Path& path, std::string_view bytes) {
  try {
    write_over(path, bytes);
  } catch (const std::runtime_error&) {  // The next run only takes longer.
  }
}

Path answer_beside(const Path& input) {
  for (const char* extension : {".ans", ".out"}) {
    Path path = Path(input).replace_extension(extension);
    if (input.empty() || path == input || !is_regular_file(path)) continue;
    // Beside a.in, a.out may be what a compiler left.
    std::array<char, 4> start{};
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (read(file.get(), start.data(), start.size()) < 0 ||
        start != std::array{'\x7F', 'E', 'L', 'F'})
      return path;
  }
  return {};
}

Path save_by_content(const Path& folder, std::string_view bytes) {
  for (std::uint64_t hash = hash_of(bytes);; ++hash) {
    Path path = folder / format("{:016x}.in", hash);
    if (write_new(path, bytes)) return path;
  }
}

std::vector<Path> inputs_in(const Path& folder) {
  std::vector<Path> paths;
  if (!fs::is_directory(folder)) return paths;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    const Path& path = entry->path();
    const Path extension = path.extension();
    if (path.filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file() && extension != ".ans" && extension != ".out" &&
               extension != ".md") {
      paths.push_back(path);
    }
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

bool is_within(const Path& path, const Path& folder) {
  const Path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

bool is_full(const Path& path) {
  std::error_code unknown;
  const fs::space_info space = fs::space(path, unknown);
  return !unknown && space.capacity > 0 && space.free < 64 << 10;
}

Path find_program(std::string_view name) {
  const auto runs = [](const Path& path) {
    return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path);
  };
  if (contains(name, "/")) return runs(name) ? fs::absolute(name).lexically_normal() : Path();
  std::string folders = environment("PATH");
  std::replace(folders.begin(), folders.end(), ':', '\n');
  for (const std::string_view folder : lines_of(folders)) {
    if (runs(Path(folder) / name)) return fs::absolute(Path(folder) / name);
  }
  return {};
}

std::string environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void remove_tree(const Path& path) {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error || !is_directory(symlink_status(path, error))) return;
  permissions(path, fs::perms::owner_all, error);
  for (fs::recursive_directory_iterator entry(path, error), end; entry != end;
       entry.increment(error)) {
    if (is_directory(entry->symlink_status(error)))
      permissions(*entry, fs::perms::owner_all, error);
  }
  fs::remove_all(path, error);
}

TempFolder::TempFolder(const Path& parent) {
  std::error_code ignored;  // mkdtemp reports it.
  fs::create_directories(parent, ignored);
  // Until it is locked, another process may take it for abandoned.
  while (path_.empty() || !fs::exists(path_)) {
    std::string name = fs::absolute(parent / temp_name).lexically_normal().string();
    if (mkdtemp(name.data()) == nullptr) cannot_write(parent, errno);
    path_ = name;
    lock_ = open_folder(path_);
    flock(lock_.get(), LOCK_EX);
  }
}

TempFolder::~TempFolder() {
  if (!abandoned_) remove_tree(path_);
  flock(lock_.get(), LOCK_UN);  // A child between fork and exec holds the descriptor too.
}

void remove_abandoned_folders(const Path& parent, const std::function<void(const Path&)>& take_in) {
  std::error_code ignored;
  for (const Path& path : fs::directory_iterator(parent, ignored)) {
    const std::string name = path.filename();
    if (name.size() != temp_name.size() ||
        !name.starts_with(temp_name.substr(0, temp_name.find('X'))))
      continue;
    const Descriptor lock = open_folder(path);
    if (!lock || flock(lock.get(), LOCK_EX | LOCK_NB) != 0) continue;
    take_in(path);
    fs::remove_all(path, ignored);
  }
}

Path helper_program(std::string_view name) {
  Path path = prefix() / BANRYE_HELPER_FOLDER / name;
  if (!fs::exists(path))
    throw JobError(tr("{0} is missing; build or install all of banrye", path.string()));
  return path;
}

Path data_folder() { return prefix() / BANRYE_DATA_FOLDER; }

}  // namespace banrye::fuzz
