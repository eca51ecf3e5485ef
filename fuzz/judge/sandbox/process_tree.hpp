// Reads the processes below one from /proc.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <vector>

namespace banrye::fuzz {

/// The children, their children, and so on: at most about `most` of them.
std::vector<pid_t> descendants_of(pid_t root, std::size_t most);

struct Usage {
  double seconds = 0;  ///< Of CPU, with that of children that have ended.
  std::size_t kilobytes = 0;
  bool running = false;  ///< Or waiting only for a core.
};

Usage usage_of(const std::vector<pid_t>& processes);

}  // namespace banrye::fuzz
