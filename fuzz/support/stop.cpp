#include "fuzz/support/stop.hpp"

#include <sched.h>

#include <atomic>
#include <csignal>
#include <exception>
#include <thread>
#include <vector>

namespace banrye::fuzz {
namespace {

std::atomic<bool> was_interrupted;

}  // namespace

void catch_interrupts(bool resumes) {
  struct sigaction action {};
  action.sa_flags = resumes ? SA_RESTART : 0;
  action.sa_handler = [](int /*signal*/) { was_interrupted = true; };
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) sigaction(number, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);  // A child that has gone shows as a failed write.
}

bool interrupted() { return was_interrupted; }

int core_count() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void in_parallel(int threads, const std::function<void(int)>& work) {
  std::vector<std::exception_ptr> errors(threads);
  const auto guarded = [&](int index) {
    try {
      work(index);
    } catch (...) {
      errors[index] = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> others;
    for (int index = 1; index < threads; ++index) others.emplace_back(guarded, index);
    if (threads > 0) guarded(0);
  }
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace banrye::fuzz
