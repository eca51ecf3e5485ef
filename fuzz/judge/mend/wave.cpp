#include "fuzz/judge/mend/wave.hpp"

#include <algorithm>

#include "fuzz/judge/inside/sites.hpp"

namespace banrye::fuzz {
namespace {

bool needs_own_build(const Outline& outline, const Edit& edit) {
  return !outline.is_python() &&
         std::any_of(edit.changes.begin(), edit.changes.end(),
                     [&](const Change& change) { return site_of(outline, change) < 0; });
}

// A limit on time is only the backstop, for a loop that burns no fuel.
bool passes_in(Probe& probe, const Measured& one, Dials dials) {
  constexpr double least_seconds = 0.25;
  dials.wants_counts = false;
  try {
    return !probe.run(one.input, dials, std::max(least_seconds, 2 * one.seconds)).graded.fails();
  } catch (const UnjudgedOutput&) {
    return false;
  }
}

struct OwnBuild {
  OwnBuild(const Specimen& specimen, Program program)
      : woven{{.words = first_count_word}, std::move(program)}, probe(specimen, woven) {}

  Woven woven;
  Probe probe;
};

}  // namespace

double cost_of(const Outline& outline, const Edit& edit) {
  if (!needs_own_build(outline, edit)) return 1;
  return outline.language() == Language::cpp || outline.language() == Language::java ? 80 : 25;
}

Attempt attempt_of_text(const Specimen& specimen, const std::string& text, bool sanitized) {
  const Built built = specimen.build(text, Purpose::edited, sanitized, false);
  if (!built) return {};
  const double start = built->language <= Language::cpp ? 0 : 0.3;  // It is not run warm.
  return [start, own = std::make_shared<OwnBuild>(specimen, *built)](Measured one) {
    one.seconds += start;
    return passes_in(own->probe, one, {});
  };
}

Wave::Wave(const Specimen& specimen, const Outline& outline, std::span<const Edit> edits,
           bool sanitized)
    : specimen_(specimen),
      outline_(outline),
      edits_(edits),
      sanitized_(sanitized),
      probes_(specimen.options.jobs) {
  std::vector<Changes> all;
  for (const Edit& edit : edits) all.push_back(edit.changes);
  auto woven = outline.is_python()
                   ? build_launcher(specimen, outline)
                   : build_woven(specimen, outline, {.edits = all, .sanitized = sanitized});
  if (woven) woven_ = std::move(*woven);
}

// A Java method may hold 64 KB of code, and most of a C++ build goes to the headers.
std::size_t Wave::size_after(Language language, std::size_t edits) {
  if (language == Language::java) return 700;
  return std::clamp<std::size_t>(3 * edits, language == Language::cpp ? 1200 : 300, 4000);
}

Attempt Wave::attempt(int thread, std::size_t edit) {
  const bool is_alone = needs_own_build(outline_, edits_[edit]);
  Dials dials;
  if (is_alone || outline_.is_python()) {
    std::optional<std::string> text = applied(outline_, edits_[edit].changes);
    if (!text) return {};
    if (is_alone) return attempt_of_text(specimen_, *text, sanitized_);
    dials.text = std::move(*text);
  } else if (woven_) {
    dials.switches = woven_->weave.switches[edit];
  }
  if (!woven_ || (dials.switches.empty() && dials.text.empty())) return {};
  if (!probes_[thread]) probes_[thread] = std::make_unique<Probe>(specimen_, *woven_);
  return [&probe = *probes_[thread], dials](const Measured& one) mutable {
    dials.fuel = dials.text.empty() ? one.fuel : static_cast<std::int32_t>(one.seconds * 1e6);
    return passes_in(probe, one, dials);
  };
}

}  // namespace banrye::fuzz
