#include "fuzz/judge/sandbox/process_tree.hpp"

#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace banrye::fuzz {
namespace {

std::string folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

std::vector<std::filesystem::path> threads_of(pid_t process) {
  std::vector<std::filesystem::path> folders;
  std::error_code gone;  // A process may end at any moment.
  std::filesystem::directory_iterator thread(folder_of(process) + "/task", gone);
  for (; !gone && thread != std::filesystem::directory_iterator(); thread.increment(gone)) {
    folders.push_back(thread->path());
  }
  return folders;
}

// The fields of a stat file from the third on. The second is a name, which may hold anything.
std::istringstream status_in(const std::filesystem::path& folder) {
  std::ifstream file(folder / "stat");
  std::string line;
  std::getline(file, line, '\0');
  return std::istringstream(line.substr(line.rfind(')') + 1));
}

}  // namespace

std::vector<pid_t> descendants_of(pid_t root, std::size_t most) {
  std::vector<pid_t> found{root};
  for (std::size_t next = 0; next < found.size() && found.size() <= most; ++next) {
    for (const std::filesystem::path& thread : threads_of(found[next])) {
      std::ifstream children(thread / "children");
      for (pid_t child = 0; children >> child;) found.push_back(child);
    }
  }
  found.erase(found.begin());
  return found;
}

Usage usage_of(const std::vector<pid_t>& processes) {
  Usage usage;
  for (const pid_t process : processes) {
    std::istringstream rest = status_in(folder_of(process));
    char state = 0;
    std::array<double, 25> field{};  // Numbered as in proc(5).
    rest >> state;
    for (std::size_t number = 4; number < field.size(); ++number) rest >> field[number];
    const double ticks = field[14] + field[15] + field[16] + field[17];
    usage.seconds += ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
    usage.kilobytes += static_cast<std::size_t>(field[24]) * sysconf(_SC_PAGESIZE) / 1024;
    // The first thread sleeps throughout in a JVM, so any thread counts.
    for (const std::filesystem::path& thread : threads_of(process)) {
      usage.running = usage.running || (status_in(thread) >> state && state == 'R');
    }
  }
  return usage;
}

}  // namespace banrye::fuzz
