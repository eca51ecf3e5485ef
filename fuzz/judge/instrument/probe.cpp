#include "fuzz/judge/instrument/probe.hpp"

#include <fcntl.h>

#include <cstring>

namespace banrye::fuzz {
namespace {

enum SettingWord : std::uint8_t { fuel_left, log_length, log_offset, logged_side, logged_visits };

}  // namespace

// A shared file, and the program that is told of it.
struct InstrumentedProgram::Probe {
  Probe(const ProgramUnderTest& built, std::size_t word_bytes, std::size_t log_bytes)
      : program(built.changed([&](ProgramUnderTest::Setup& setup) {
          // That limit also bounds each file that is written.
          setup.limits.output_megabytes += log_bytes >> 20;
          setup.program.change_specs([&](LaunchSpec& spec) {
            spec.variables.push_back("BANRYE_PROBE=" + path.string());
            spec.view.writable.push_back(path);
          });
        })) {
    if (ftruncate(file.get(), static_cast<off_t>(word_bytes + log_bytes)) != 0) cannot_write();
  }

  [[noreturn]] void cannot_write() const {
    throw JobError(tr("cannot write {0}: {1}", path.string(), std::strerror(errno)));
  }

  TempFolder folder;
  Path path = folder.path() / "probe";
  Descriptor file{open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
  ProgramUnderTest program;
};

InstrumentedProgram::InstrumentedProgram(Instrumented code, ProgramUnderTest program)
    : code_(std::move(code)),
      program_(std::move(program)),
      probes_(std::make_shared<ObjectPool<Probe>>()) {}

InstrumentedProgram InstrumentedProgram::uncompared() const {
  return {code_,
          program_.changed([](ProgramUnderTest::Setup& setup) { setup.is_compared = false; })};
}

Traced InstrumentedProgram::run(const Case& input, const ProbeSettings& settings,
                                double seconds) const {
  // A whole search of 2048 logs several megabytes. Otherwise there is at most a launcher's text.
  const std::size_t log_bytes = std::size_t{settings.most_visits > 0 ? 24U : 1U} << 20;
  std::vector<std::int32_t> words(code_.words);
  const auto bytes = static_cast<std::int32_t>(words.size() * sizeof words[0]);
  words[fuel_left] = settings.fuel;
  words[log_length] = static_cast<std::int32_t>(settings.text.size());
  words[log_offset] = bytes;
  words[logged_side] = settings.side;
  words[logged_visits] = settings.most_visits;
  for (const auto [word, position] : settings.switches) words[word] = position;
  const auto make = [&] { return std::make_unique<Probe>(program_, bytes, log_bytes); };
  return probes_->use(make, [&](const Probe& probe) {
    const int file = probe.file.get();
    if (pwrite(file, words.data(), bytes, 0) != bytes ||
        pwrite(file, settings.text.data(), settings.text.size(), bytes) !=
            std::ssize(settings.text))
      probe.cannot_write();
    Traced traced{probe.program.run(input, Start::warm, BuildKind::plain, seconds)};
    if (!settings.wants_counts || pread(file, words.data(), bytes, 0) != bytes) return traced;
    traced.counts.assign(words.begin() + first_count_word,
                         words.begin() + first_count_word + std::ssize(code_.points));
    traced.fuel_burnt = std::int64_t{settings.fuel} - words[fuel_left];
    if (settings.most_visits == 0) return traced;
    traced.log.resize(std::clamp<off_t>(words[log_length], 0, lseek(file, 0, SEEK_END) - bytes));
    if (pread(file, traced.log.data(), traced.log.size(), bytes) < 0) traced.log.clear();
    return traced;
  });
}

}  // namespace banrye::fuzz
