#include "fuzz/judge/formats/read_watch.hpp"
#include <sys/inotify.h>
#include <array>
#include <cstring>

namespace banrye::fuzz {

ReadWatch::ReadWatch(const Path& folder) : events_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
  if (events_) inotify_add_watch(events_.get(), folder.c_str(), IN_ACCESS);
}

std::set<std::string> ReadWatch::take() const {
  std::set<std::string> names;
  bool has_lost_some = false;
  std::array<char, 4096> bytes{};
  for (ssize_t size = 0; (size = read(events_.get(), bytes.data(), bytes.size())) > 0;) {
    inotify_event event{};
    for (std::size_t at = 0; std::cmp_less(at, size); at += sizeof event + event.len) {
      std::memcpy(&event, &bytes[at], sizeof event);
      has_lost_some = has_lost_some || (event.mask & IN_Q_OVERFLOW) != 0;
      if (event.len > 0) names.emplace(&bytes[at + sizeof event]);
    }
  }
  return has_lost_some ? std::set<std::string>() : names;
}

}  // namespace banrye::fuzz
