// covered TARGET LIST: runs a target's check on each file that LIST names, a line each, and prints
// "failed FILE" for those that fail. It is built to record source coverage.

#include <cstdio>

#include "fuzz/registry.hpp"
#include "fuzz/support/files.hpp"

int main(int count, char** words) {
  using namespace banrye::fuzz;
  try {
    if (count != 3) throw Trouble("usage: covered TARGET LIST");
    const Target& target = find_target(words[1]);
    const std::string list = read_file(words[2]);
    for (const std::string_view file : lines_of(list)) {
      if (target.check(read_file(std::string(file)), nullptr))
        std::puts(compose("failed {}", file).c_str());
    }
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
