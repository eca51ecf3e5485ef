#include "fuzz/judge/process_tree.hpp"

#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace banrye::fuzz {
namespace {

std::string folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

}  // namespace

std::vector<pid_t> descendants_of(pid_t root, std::size_t most) {
  std::vector<pid_t> found{root};
  for (std::size_t next = 0; next < found.size() && found.size() <= most; ++next) {
    std::error_code gone;  // A process may end at any moment.
    std::filesystem::directory_iterator thread(folder_of(found[next]) + "/task", gone);
    for (; !gone && thread != std::filesystem::directory_iterator(); thread.increment(gone)) {
      std::ifstream children(thread->path() / "children");
      for (pid_t child = 0; children >> child;) found.push_back(child);
    }
  }
  found.erase(found.begin());
  return found;
}

Usage usage_of(const std::vector<pid_t>& processes) {
  Usage usage;
  for (const pid_t process : processes) {
    std::ifstream file(folder_of(process) + "/stat");
    std::string line;
    std::getline(file, line, '\0');
    // The name is in parentheses and may hold anything. The numbers are those of proc(5).
    std::istringstream rest(line.substr(line.rfind(')') + 1));
    char state = 0;
    std::array<double, 25> field{};
    rest >> state;
    for (std::size_t number = 4; number < field.size(); ++number) rest >> field[number];
    const double ticks = field[14] + field[15] + field[16] + field[17];
    usage.seconds += ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
    usage.kilobytes += static_cast<std::size_t>(field[24]) * sysconf(_SC_PAGESIZE) / 1024;
    usage.running = usage.running || state == 'R';
  }
  return usage;
}

}  // namespace banrye::fuzz
