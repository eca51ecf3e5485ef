// Lets a program with a static libstdc++ start on glibc 2.35, which Ubuntu 22.04 has.
// std::random_device refers to arc4random, which came with 2.36. The linker sends it here instead.
#include <unistd.h>

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" std::uint32_t __wrap_arc4random() {
  std::uint32_t value = 0;
  if (getentropy(&value, sizeof value) != 0) std::abort();
  return value;
}
