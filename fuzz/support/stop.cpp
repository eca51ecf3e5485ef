#include "fuzz/support/stop.hpp"

#include <ctime>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

thread_local double counted_work = 0;

}  // namespace

// Each text of the catalogue ends in a null.
const char* Interrupted::what() const noexcept { return translate(phrase("interrupted")).data(); }

bool run_until_interrupted(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const Interrupted&) {
    return false;
  }
}

double work_done() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9 + counted_work;
}

void count_work(double seconds) { counted_work += seconds; }

}  // namespace banrye::fuzz
