#include "fuzz/judge/source_watch.hpp"

#include "fuzz/support/stop.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

// It polls, since an editor on Windows sends no events to WSL.
constexpr double moment = 0.1;

void sleep_for(double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

std::string stamp_of(const Path& file) {
  std::error_code gone;
  return compose("{} {}\n", file.string(), last_write_time(file, gone).time_since_epoch().count());
}

}  // namespace

SourceWatch::SourceWatch(std::vector<Path> programs, std::vector<Path> others,
                         Surroundings surroundings)
    : programs_(std::move(programs)),
      others_(std::move(others)),
      surroundings_(std::move(surroundings)) {}

SourceWatch::~SourceWatch() {
  ending_ = true;
  thread_.join();
  call_off_work(false);
}

std::string SourceWatch::state() const {
  std::string text;
  const auto add_program = [&](const Path& program) {
    const Source source = read_source(program);
    text += source.main.text;
    for (const SourceFile& file : named_siblings(source, surroundings_).files) text += file.text;
    // In these, a program names all its files. In the others, any source near it may be a part.
    if (source.language == Language::python || source.language == Language::javascript ||
        source.language == Language::rust)
      return;
    for (const Path& path : sources_below(source.folder)) {
      if (language_of(path) == source.language) text += stamp_of(path);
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
void SourceWatch::look() {
  constexpr double rest_per_look = 10;  // A large folder must not take a core from the check.
  for (std::string before = first_; !ending_;) {
    const Stopwatch clock;
    const std::string now = state();
    if (now == before && now != first_) {
      call_off_work(true);
      saved_ = true;
      return;
    }
    before = now;
    sleep_for(std::max(moment, rest_per_look * clock.seconds()));
  }
}

bool SourceWatch::wait_for_save() {
  while (!saved_ && !was_signalled()) sleep_for(moment);
  return !was_signalled();
}

}  // namespace banrye::fuzz
