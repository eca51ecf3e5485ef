#pragma once

#include <atomic>
#include <thread>

#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {

/// Looks for a save, on a thread of its own. A save, or a stop of the whole job, stops `round`.
class FileWatcher {
 public:
  /// Each of the `programs` stands for the files that it may be built with too. `others` are files,
  /// or folders of them.
  FileWatcher(std::vector<Path> programs, std::vector<Path> others, SearchPath search_path,
              std::stop_source round, std::stop_token job);
  ~FileWatcher() { round_.request_stop(); }

  /// Returns at once if there has been one. False if the whole job has been stopped.
  bool wait_for_save();

 private:
  std::string state() const;
  void look();

  std::vector<Path> programs_;
  std::vector<Path> others_;
  SearchPath search_path_;
  std::stop_source round_;
  std::stop_token job_;
  std::string first_ = state();
  std::jthread thread_{[this] { look(); }};
};

}  // namespace banrye::fuzz
