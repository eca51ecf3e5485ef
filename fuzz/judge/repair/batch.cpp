#include "fuzz/judge/repair/batch.hpp"

#include "fuzz/judge/instrument/build.hpp"
#include "fuzz/judge/instrument/sites.hpp"

namespace banrye::fuzz {
namespace {

bool needs_own_build(const SyntaxTree& tree, const Edit& edit) {
  return tree.instrumenter().launcher == nullptr &&
         std::ranges::any_of(moved_to_uses(tree, edit.changes),
                             [&](const Change& change) { return site_of(tree, change) < 0; });
}

// A limit on time is only the backstop, for a loop that burns no fuel. A shorter one than this
// would fail right edits on a busy machine.
Traced run_within(const InstrumentedProgram& program, const Measured& one, ProbeSettings settings) {
  constexpr double least_seconds = 0.25;
  settings.wants_counts = one.verdict == Verdict::runtime_error;
  try {
    return program.run(one.input, settings, std::max(least_seconds, 2 * one.seconds));
  } catch (const UnjudgedOutput&) {
    return {{Verdict::wrong_answer}};
  }
}

}  // namespace

double cost_of(const SyntaxTree& tree, const Edit& edit) {
  return needs_own_build(tree, edit) ? tree.instrumenter().costs.own_build : 1;
}

Attempt attempt_of_text(const ProgramUnderTest& program, const std::string& text, bool sanitized) {
  const auto built = program.rebuilt(text, Purpose::edited, sanitized, false);
  if (!built) return {};
  // Its runtime may have to start each time.
  const double start = program.language().is_quick ? 0 : 0.3;
  return {[start, own = InstrumentedProgram({}, *built)](Measured one) {
    one.seconds += start;
    return run_within(own, one, {});
  }};
}

Batch::Batch(const ProgramUnderTest& program, const SyntaxTree& tree, std::span<const Edit> edits,
             bool sanitized, Refusals* refusals)
    : program_(program), tree_(tree), edits_(edits), sanitized_(sanitized) {
  if (const auto launcher = tree.instrumenter().launcher) {
    if (const auto built = program.rebuilt(launcher(tree.text()), Purpose::edited))
      switched_.emplace(Instrumented(), *built);
    return;
  }
  if (std::ranges::all_of(edits, [&](const Edit& edit) { return needs_own_build(tree, edit); }))
    return;
  std::vector<Changes> all;
  for (const Edit& edit : edits) all.push_back(moved_to_uses(tree, edit.changes));
  auto built = build_instrumented(program, tree,
                                  {.edits = all, .sanitized = sanitized, .refusals = refusals});
  if (built) switched_ = std::move(*built);
  if (!built) error_ = built.error();
}

Attempt Batch::attempt(const std::vector<std::size_t>& edits) const {
  Edit whole;
  for (const std::size_t edit : edits)
    whole.changes.insert(whole.changes.end(), edits_[edit].changes.begin(),
                         edits_[edit].changes.end());
  const bool is_alone = needs_own_build(tree_, whole);
  const bool is_launched = tree_.instrumenter().launcher != nullptr;
  ProbeSettings settings;
  if (is_alone || is_launched) {
    std::optional<std::string> text = applied(tree_, whole.changes);
    if (!text) return {};
    if (is_alone) return attempt_of_text(program_, *text, sanitized_);
    settings.text = std::move(*text);
  }
  if (!switched_) return {};
  for (std::size_t at = 0; at < edits.size() && !is_launched; ++at) {
    const std::vector<Switch>& own = switched_->code().switches[edits[at]];
    if (own.empty()) return {};
    settings.switches.insert(settings.switches.end(), own.begin(), own.end());
  }
  return {[this, settings, is_launched](const Measured& one) mutable {
    // A launcher counts no steps, so its fuel is in microseconds.
    settings.fuel = is_launched ? static_cast<std::int32_t>(one.seconds * 1e6) : one.fuel;
    return run_within(*switched_, one, settings);
  }};
}

}  // namespace banrye::fuzz
