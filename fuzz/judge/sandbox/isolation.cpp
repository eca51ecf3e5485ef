#include "fuzz/judge/sandbox/isolation.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "fuzz/judge/sandbox/landlock.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

constexpr std::array system_folders{"/usr", "/etc",   "/bin",   "/sbin",
                                    "/lib", "/lib32", "/lib64", "/nix/store"};

// Follows a path as the kernel does, and notes each link that it meets. Returns where it ends.
Path follow_links(const Path& path, std::map<Path, Path>& links, int depth = 0) {
  constexpr int most_links = 40;
  Path reached;
  for (const Path& part : path) {
    if (part.empty() || part == ".") continue;
    reached = part == ".." ? reached.parent_path() : reached / part;
    std::error_code no_link;
    const Path target = read_symlink(reached, no_link);
    if (no_link || depth > most_links) continue;
    links[reached] = target;
    reached = follow_links(reached.parent_path() / target, links, depth + 1);
  }
  return reached;
}

// What a sandbox holds. Each place is where it really is, with the links that lead there, so that
// it is found as outside. The innermost place above a path decides on it.
struct Layout {
  enum Access : std::uint8_t { hidden, read, write };

  Layout(const View& view, std::vector<Path> secrets) {
    std::map<Path, Access> wanted;  // A folder comes before what it holds.
    std::error_code absent;
    secrets.push_back(canonical(Path(environment("HOME")), absent));
    for (const Path& path : secrets) {
      if (exists(path, absent)) wanted[path] = hidden;
    }
    for (const Path system : system_folders) {
      if (exists(system, absent)) wanted[follow_links(system, links)] = read;
    }
    for (const Path& path : view.readable) wanted[follow_links(path, links)] = read;
    for (const Path& path : view.writable) wanted[follow_links(path, links)] = write;
    for (const auto& [path, access] : wanted) {
      if (access == write || shows(path) != (access == read)) places[path] = access;
    }
  }

  bool shows(const Path& path) const {
    const auto innermost = std::find_if(places.rbegin(), places.rend(), [&](const auto& place) {
      return is_within(path, place.first);
    });
    return innermost != places.rend() && innermost->second != hidden;
  }

  bool hides_within(const Path& folder) const {
    return std::any_of(places.begin(), places.end(), [&](const auto& place) {
      return place.second == hidden && is_within(place.first, folder);
    });
  }

  std::map<Path, Access> places;
  std::map<Path, Path> links;
};

// Landlock can only allow. So of a folder that holds something hidden, all else is allowed.
void allow_around_hidden(const Layout& layout, const Path& path, const char* flag, Command& words) {
  if (!layout.hides_within(path)) {
    words.insert(words.end(), {flag, path});
    return;
  }
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(path, unreadable)) {
    if (!entry.is_symlink(unreadable) && !layout.places.contains(entry.path()))
      allow_around_hidden(layout, entry.path(), flag, words);
  }
}

}  // namespace

bool is_system_path(const Path& path) {
  return std::any_of(system_folders.begin(), system_folders.end(),
                     [&](const char* folder) { return is_within(path, folder); });
}

Isolation::Isolation(bool wanted, const std::vector<Path>& hidden) {
  for (const Path& path : hidden) {
    std::error_code nameless;  // Such as a pipe.
    const Path real = path.empty() ? path : weakly_canonical(absolute(path), nameless);
    if (!real.empty()) hidden_.push_back(real);
  }
  error_ = "--no-sandbox";
  if (!wanted) return;
  bubblewrap_ = find_program("bwrap");
  std::string cause = tr("bubblewrap is not installed");
  const auto keep = [&](std::string_view line) { cause = line; };
  if (!bubblewrap_.empty() && run_to_end(in_bubblewrap({}, "/", "/bin/true"), keep) == 0) {
    way_ = Way::bubblewrap;
  } else if (has_landlock()) {
    way_ = Way::landlock;
  }
  error_ = confines() ? "" : tr("{0}, and the kernel has no Landlock", cause);
}

std::string Isolation::absence() const {
  return tr("No sandbox ({0}): the program can reach your files and the network.", error_);
}

Command Isolation::warden(const View& view, const Path& folder) const {
  if (way_ == Way::bubblewrap) return in_bubblewrap(view, folder, helper_program("warden"));
  return way_ == Way::landlock ? in_landlock(view) : Command{helper_program("warden")};
}

Command Isolation::in_bubblewrap(const View& view, const Path& folder, const Path& program) const {
  Command words{bubblewrap_, "--unshare-all", "--as-pid-1", "--new-session", "--cap-drop",
                "ALL",       "--proc",        "/proc",      "--dev",         "/dev"};
  const auto add = [&](std::initializer_list<std::string> more) {
    words.insert(words.end(), more);
  };
  const Layout layout(view, hidden_);
  std::vector<Path> emptied;
  for (const auto& [path, access] : layout.places) {
    if (access != Layout::hidden) {
      add({access == Layout::write ? "--bind" : "--ro-bind", path, path});
    } else if (is_directory(path)) {
      add({"--tmpfs", emptied.emplace_back(path)});
    } else {
      add({"--ro-bind", "/dev/null", path});
    }
  }
  for (const auto& [link, target] : layout.links) {
    if (!layout.shows(link)) add({"--symlink", target, link});
  }
  if (!view.shared_memory.empty()) add({"--bind", view.shared_memory, "/dev/shm"});
  for (const auto& [file, place] : view.placed) add({"--ro-bind", file, place});
  for (const Path& path : emptied) add({"--remount-ro", path});
  add({"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", folder, "--", program});
  return words;
}

Command Isolation::in_landlock(const View& view) const {
  Command words{helper_program("warden"), "--landlock"};
  // /proc gives nothing away: Landlock refuses a look into a process outside the sandbox.
  for (const char* path : {"/proc", "/dev/random", "/dev/urandom"})
    words.insert(words.end(), {"--read", path});
  for (const char* path : {"/dev/null", "/dev/zero", "/dev/full"})
    words.insert(words.end(), {"--write", path});
  // It is the machine's own, so one program could leave something there for the next.
  if (hidden_.empty()) words.insert(words.end(), {"--share", "/dev/shm"});
  if (view.sets_modes) words.emplace_back("--modes");
  const Layout layout(view, hidden_);
  for (const auto& [path, access] : layout.places) {
    if (access != Layout::hidden)
      allow_around_hidden(layout, path, access == Layout::write ? "--write" : "--read", words);
  }
  return words;
}

}  // namespace banrye::fuzz
