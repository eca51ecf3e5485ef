#pragma once

#include <atomic>
#include <thread>

#include "fuzz/judge/build/siblings.hpp"

namespace banrye::fuzz {

/// Looks for a save, on a thread of its own. A save calls off the work in hand, until this is gone.
class SourceWatch {
 public:
  /// Each of the `programs` stands for the files that it may be built with too. `others` are files,
  /// or folders of them.
  SourceWatch(std::vector<Path> programs, std::vector<Path> others, Surroundings surroundings);
  ~SourceWatch();

  /// Returns at once if there has been one. False after an interrupt.
  bool wait_for_save();

 private:
  std::string state() const;
  void look();

  std::vector<Path> programs_;
  std::vector<Path> others_;
  Surroundings surroundings_;
  std::atomic<bool> saved_ = false;
  std::atomic<bool> ending_ = false;
  std::string first_ = state();
  std::thread thread_{[this] { look(); }};
};

}  // namespace banrye::fuzz
