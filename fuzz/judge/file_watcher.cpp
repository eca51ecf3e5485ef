#include "fuzz/judge/file_watcher.hpp"

namespace banrye::fuzz {
namespace {

// It polls, since an editor on Windows sends no events to WSL.
constexpr double moment = 0.1;

void sleep_for(double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

std::string stamp_of(const Path& file) {
  std::error_code gone;
  return format("{} {}\n", file.string(), last_write_time(file, gone).time_since_epoch().count());
}

}  // namespace

FileWatcher::FileWatcher(std::vector<Path> programs, std::vector<Path> others,
                         SearchPath search_path, std::stop_source round, std::stop_token job)
    : programs_(std::move(programs)),
      others_(std::move(others)),
      search_path_(std::move(search_path)),
      round_(std::move(round)),
      job_(std::move(job)) {}

std::string FileWatcher::state() const {
  std::string text;
  const auto add_program = [&](const Path& program) {
    const Source source = read_source(program);
    text += source.main.text;
    for (const SourceFile& file : named_dependencies(source, search_path_).files) text += file.text;
    if (source.language->names_all_its_files) return;
    for (const Path& path : sources_below(source.folder)) {
      if (&language_of(path) == source.language) text += stamp_of(path);
    }
  };
  const auto add = [&](const Path& path, bool is_program) {
    try {
      text += stamp_of(path);
      if (is_program) add_program(path);
      for (const Path& file : inputs_in(path))
        text += stamp_of(file) + stamp_of(answer_beside(file));
    } catch (const std::runtime_error&) {  // An editor may take a file away while it saves it.
    }
  };
  for (const Path& path : programs_) add(path, true);
  for (const Path& path : others_) add(path, false);
  return text;
}

// A change counts once it has stood for a moment, so that half a save is not checked.
void FileWatcher::look() {
  constexpr double rest_per_look = 10;  // A large folder must not take a core from the check.
  for (std::string before = first_; !round_.stop_requested();) {
    const Stopwatch clock;
    const std::string now = state();
    if ((now == before && now != first_) || job_.stop_requested()) round_.request_stop();
    before = now;
    sleep_for(std::max(moment, rest_per_look * clock.seconds()));
  }
}

bool FileWatcher::wait_for_save() {
  while (!round_.stop_requested()) sleep_for(moment);
  return !job_.stop_requested();
}

}  // namespace banrye::fuzz
