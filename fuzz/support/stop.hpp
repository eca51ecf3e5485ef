// Reasons to stop early, and word of how work is going.
#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <limits>
#include <stop_token>
#include <string>

namespace banrye::fuzz {

/// Unwinds work whose stop token has been set. It is no JobError, so that no handler of those takes
/// it for a fault of one program or one file.
struct Interrupted : std::exception {
  const char* what() const noexcept override;
};

inline void throw_if_stopped(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Interrupted();
}

/// For work whose results so far must be kept. False if it was `Interrupted`.
bool run_until_interrupted(const std::function<void()>& work);

class Stopwatch {
 public:
  double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

inline constexpr double for_ever = std::numeric_limits<double>::infinity();

/// The CPU time of this thread, and all that it has counted. A busy machine does not add to it.
double work_done();
/// For the time that another process has taken on this thread's behalf.
void count_work(double seconds);

/// Passes after some seconds, after some of its thread's work, or when a stop is requested.
class Deadline {
 public:
  Deadline() = default;
  explicit Deadline(double seconds, std::stop_token stop = {})
      : seconds_(seconds), stop_(std::move(stop)) {}
  Deadline(double seconds, double work, std::stop_token stop = {})
      : seconds_(seconds), last_work_(work_done() + work), stop_(std::move(stop)) {}

  double left() const { return seconds_ - stopwatch_.seconds(); }
  bool passed() const {
    return stop_.stop_requested() || left() <= 0 ||
           (last_work_ < for_ever && work_done() > last_work_);
  }

 private:
  Stopwatch stopwatch_;
  double seconds_ = for_ever;
  double last_work_ = for_ever;
  std::stop_token stop_;
};

/// Takes a line that says how long work is going. It may be called from any thread, and often.
using Progress = std::function<void(const std::string&)>;

}  // namespace banrye::fuzz
