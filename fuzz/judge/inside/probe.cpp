#include "fuzz/judge/inside/probe.hpp"

#include <fcntl.h>

#include <cstring>

namespace banrye::fuzz {
namespace {

enum Dial : std::uint8_t { fuel_left, log_length, log_offset, logged_side, logged_visits };

}  // namespace

Probe::Probe(const Specimen& specimen, const Woven& woven, std::size_t log_bytes)
    : weave_(woven.weave), program_(woven.program), trial_(specimen.trial(program_)) {
  const Path path = folder_.path() / "probe";
  file_ = Descriptor(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (ftruncate(file_.get(), static_cast<off_t>(weave_.words * sizeof(std::int32_t) + log_bytes)) !=
      0)
    throw Trouble(tr("cannot write {0}: {1}", path.string(), std::strerror(errno)));
  program_.change_recipes([&](Recipe& recipe) {
    recipe.variables.push_back("BANRYE_PROBE=" + path.string());
    recipe.view.writable.push_back(path);
  });
  trial_.limits.output_megabytes += log_bytes >> 20;  // It also bounds each file that is written.
}

Traced Probe::run(const Case& input, const Dials& dials, std::optional<double> seconds) {
  std::vector<std::int32_t> words(weave_.words);
  const auto bytes = static_cast<std::int32_t>(words.size() * sizeof words[0]);
  words[fuel_left] = dials.fuel;
  words[log_length] = static_cast<std::int32_t>(dials.text.size());
  words[log_offset] = bytes;
  words[logged_side] = dials.side;
  words[logged_visits] = dials.most_visits;
  for (const auto [word, position] : dials.switches) words[word] = position;
  if (pwrite(file_.get(), words.data(), bytes, 0) != bytes ||
      pwrite(file_.get(), dials.text.data(), dials.text.size(), bytes) != std::ssize(dials.text))
    throw Trouble(tr("cannot write {0}: {1}", folder_.path().string(), std::strerror(errno)));
  runner_.shorter_limit = seconds;
  Traced traced{runner_.quick(input)};
  if (!dials.wants_counts || pread(file_.get(), words.data(), bytes, 0) != bytes) return traced;
  traced.counts.assign(words.begin() + first_count_word,
                       words.begin() + first_count_word + std::ssize(weave_.points));
  traced.fuel_burnt = std::int64_t{dials.fuel} - words[fuel_left];
  if (dials.most_visits == 0) return traced;
  traced.log.resize(
      std::clamp<off_t>(words[log_length], 0, lseek(file_.get(), 0, SEEK_END) - bytes));
  if (pread(file_.get(), traced.log.data(), traced.log.size(), bytes) < 0) traced.log.clear();
  return traced;
}

}  // namespace banrye::fuzz
