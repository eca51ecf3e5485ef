#include "cli/report/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace banrye::cli {
namespace {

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

Console::Console() : columns_(columns_of_terminal()) {
  const bool capable = fuzz::environment("TERM") != "dumb";
  colour_ = capable && isatty(1) != 0 && fuzz::environment("NO_COLOR").empty();
  live_ = capable && isatty(2) != 0;
}

Console::~Console() { clear_progress(); }

void Console::clear_progress() {
  if (std::exchange(showing_progress_, false)) write(stderr, "\r\x1B[K");
}

void Console::say(std::string_view text, Tone tone) {
  constexpr std::array codes{"", "\x1B[1;32m", "\x1B[1;31m", "\x1B[1m"};
  const bool coloured = colour_ && tone != Tone::plain;
  const std::scoped_lock lock(mutex_);
  clear_progress();
  write(stdout, (coloured ? codes[static_cast<int>(tone)] : "") + escape_controls(text) +
                    (coloured ? "\x1B[0m\n" : "\n"));
}

void Console::note(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  clear_progress();
  std::fflush(stdout);
  write(stderr, wrapped("banrye: " + escape_controls(text), prose_width()) + "\n");
}

fuzz::Progress Console::progress() {
  return [this](const std::string& text) {
    if (!live_) return;
    const std::scoped_lock lock(mutex_);
    if (showing_progress_ && next_progress_.left() > 0) return;
    next_progress_ = fuzz::Deadline(0.1);
    std::string line = escape_controls(text.substr(0, text.find('\n')));
    while (width_of(line) >= width())
      line.erase(line.rfind(' ') == line.npos ? 0 : line.rfind(' '));
    write(stderr, "\r\x1B[K" + line);
    showing_progress_ = true;
  };
}

}  // namespace banrye::cli
