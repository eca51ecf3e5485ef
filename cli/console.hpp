// All that reaches the terminal goes through here.
#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

#include "cli/layout.hpp"
#include "fuzz/support/stop.hpp"

namespace banrye::cli {

enum class Tone : std::uint8_t { plain, good, bad, strong };

class Console {
 public:
  /// With `json`, what is said is dropped: stdout is for the object alone.
  explicit Console(bool json);
  ~Console();

  /// A line or several, on stdout, as they are: a case, a table or a command.
  void say(std::string_view text = {}, Tone tone = Tone::plain);
  /// Prose, which is wrapped.
  void tell(std::string_view text, Tone tone = Tone::plain) {
    say(wrapped(harmless(text), prose_width()), tone);
  }
  /// Whole lines, such as a case, as they are. There may be none.
  void say_lines(std::string_view text) {
    if (!text.empty()) say(text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0)));
  }
  /// Prose, on stderr.
  void note(std::string_view text);
  /// Prints one more item of the JSON object's only long list, so that it need not be held.
  void add_to_json_list(std::string_view key, std::string_view item);
  /// Prints the JSON object, or the rest of it.
  void finish_json(std::string_view object);
  /// A line that rewrites itself on a terminal, and is silent in a pipe.
  fuzz::Progress progress();

  /// For drawings.
  std::size_t width() const { return columns_ > 0 ? columns_ : 100; }
  /// With no terminal, a sentence stays on one line, where a search finds it.
  std::size_t prose_width() const { return columns_ > 0 ? columns_ : SIZE_MAX; }

 private:
  void clear_progress();

  bool json_;
  bool colour_;
  bool live_;
  std::size_t columns_;
  std::mutex mutex_;
  bool in_json_list_ = false;
  bool showing_progress_ = false;
  fuzz::Deadline next_progress_{0};
};

}  // namespace banrye::cli
