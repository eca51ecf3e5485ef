// All that reaches the terminal goes through here.
#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

#include "cli/report/report.hpp"
#include "fuzz/support/stop.hpp"

namespace banrye::cli {

class Console {
 public:
  Console();
  ~Console();

  /// A line or several, on stdout, as they are: a case, a table or a command.
  void say(std::string_view text, Tone tone);
  /// Prose, on stderr.
  void note(std::string_view text);
  /// A line that rewrites itself on a terminal, and is silent in a pipe.
  fuzz::Progress progress();

  /// For drawings.
  std::size_t width() const { return columns_ > 0 ? columns_ : 100; }
  /// With no terminal, a sentence stays on one line, where a search finds it.
  std::size_t prose_width() const { return columns_ > 0 ? columns_ : SIZE_MAX; }

 private:
  void clear_progress();

  bool colour_;
  bool live_;
  std::size_t columns_;
  std::mutex mutex_;
  bool showing_progress_ = false;
  fuzz::Deadline next_progress_{0};
};

}  // namespace banrye::cli
