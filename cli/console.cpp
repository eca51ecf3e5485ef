#include "cli/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "fuzz/support/files.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::cli {
namespace {

using fuzz::compose;

void write(std::FILE* stream, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream);
}

// 0 if nothing says.
std::size_t columns_of_terminal() {
  winsize size{};
  if ((ioctl(1, TIOCGWINSZ, &size) == 0 || ioctl(2, TIOCGWINSZ, &size) == 0) && size.ws_col > 0)
    return size.ws_col;
  return std::strtoul(fuzz::environment("COLUMNS").c_str(), nullptr, 10);
}

}  // namespace

Console::Console(bool json) : json_(json), columns_(columns_of_terminal()) {
  const bool capable = fuzz::environment("TERM") != "dumb";
  colour_ = capable && isatty(1) != 0 && fuzz::environment("NO_COLOR").empty();
  live_ = capable && isatty(2) != 0;
}

Console::~Console() { clear_progress(); }

void Console::clear_progress() {
  if (std::exchange(showing_progress_, false)) write(stderr, "\r\x1B[K");
}

void Console::say(std::string_view text, Tone tone) {
  if (json_) return;
  constexpr std::array codes{"", "\x1B[1;32m", "\x1B[1;31m", "\x1B[1m"};
  const bool coloured = colour_ && tone != Tone::plain;
  const std::scoped_lock lock(mutex_);
  clear_progress();
  write(stdout, (coloured ? codes[static_cast<int>(tone)] : "") + harmless(text) +
                    (coloured ? "\x1B[0m\n" : "\n"));
}

void Console::note(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  clear_progress();
  std::fflush(stdout);
  write(stderr, wrapped("banrye: " + harmless(text), prose_width()) + "\n");
}

void Console::add_to_json_list(std::string_view key, std::string_view item) {
  std::string text = std::exchange(in_json_list_, true) ? "," : compose("{{\n  \"{}\": [", key);
  for (const std::string_view line : fuzz::lines_of(item)) text.append("\n    ").append(line);
  std::fputs(text.c_str(), stdout);
}

void Console::finish_json(std::string_view object) {
  if (in_json_list_) {
    std::fputs(object == "{}" ? "\n  ]\n" : "\n  ],", stdout);
    object.remove_prefix(1);
  }
  std::puts(std::string(object).c_str());
}

fuzz::Progress Console::progress() {
  return [this](const std::string& text) {
    if (!live_) return;
    const std::scoped_lock lock(mutex_);
    if (showing_progress_ && next_progress_.left() > 0) return;
    next_progress_ = fuzz::Deadline(0.1);
    std::string line = harmless(text.substr(0, text.find('\n')));
    while (width_of(line) >= width())
      line.erase(line.rfind(' ') == line.npos ? 0 : line.rfind(' '));
    write(stderr, "\r\x1B[K" + line);
    showing_progress_ = true;
  };
}

}  // namespace banrye::cli
