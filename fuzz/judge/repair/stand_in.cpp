#include "fuzz/judge/repair/stand_in.hpp"

#include "fuzz/judge/repair/batch.hpp"
#include "fuzz/judge/run/hunt.hpp"

namespace banrye::fuzz {
namespace {

// The text itself, and then with all its arrays longer, or only those of one length.
std::vector<std::string> with_longer_arrays(const SyntaxTree& tree) {
  constexpr std::size_t most_texts = 9;  // Each takes a build.
  std::map<std::string, std::vector<int>> groups;
  for (const int node : lengths_in(tree)) {
    groups[""].push_back(node);
    groups[tree.text_of(node)].push_back(node);
  }
  if (groups.size() == 2) groups.erase("");
  std::vector<std::string> texts{tree.text()};
  for (const auto& [length, nodes] : groups) {
    for (const int times : {10, 1000}) {
      Changes changes;
      for (const int node : nodes) changes.push_back(lengthened(tree, node, times));
      if (texts.size() < most_texts) texts.push_back(applied(tree, changes).value_or(""));
    }
  }
  return texts;
}

// Room costs time and memory, and only its answers are wanted.
ProgramUnderTest with_loose_limits(const ProgramUnderTest& program) {
  return program.changed([](ProgramUnderTest::Setup& setup) {
    setup.limits.seconds *= 3;
    setup.limits.megabytes *= 4;
  });
}

std::string widened(const ProgramUnderTest& program, const std::string& text,
                    bool raises_limits = false) {
  const auto widen = program.language().instrumenter->widen;
  return widen != nullptr ? widen(text, raises_limits) : text;
}

}  // namespace

StandIn::StandIn(const ProgramUnderTest& program, const Progress& progress)
    : own_(program), progress_(progress) {
  if (problem_.oracle == nullptr) return;
  for (const NamedCase& one : judge_.suite.cases) {
    if (is_unaffordable(one.input)) unaffordable_.push_back(one.input);
  }
  problem_.reference = [this](const Case& input) {
    std::optional<std::string> known = own_.problem().expected(input);
    return known ? known : answer(input);
  };
  problem_.compare = [this](const Case& input, std::string_view expected, std::string_view output) {
    try {
      return own_.problem().compare(input, expected, output);
    } catch (const HelperFault&) {  // A checker that refuses the stand-in's answer is not at fault.
      if (own_.problem().expected(input)) throw;
      return Comparison{Comparison::wrong};
    }
  };
}

bool StandIn::is_unaffordable(const Case& input) const {
  return !own_.problem().expected(input) && !own_.problem().oracle->is_outside(input);
}

std::optional<std::string> StandIn::answer(const Case& input) {
  if (!chosen_ || !is_unaffordable(input)) return {};
  const std::scoped_lock lock(mutex_);
  const auto [known, is_new] = answers_.try_emplace(hash_of(input.text()));
  if (!is_new) return known->second;
  Graded graded = chosen_->run_confirmed(input);
  if (!graded.run.succeeded()) return {};
  const Graded sanitized =
      chosen_->program().sanitized ? chosen_->run_confirmed(input, BuildKind::sanitized) : Graded();
  if (!sanitized.fails() && !sanitized.is_cut_short) known->second = std::move(graded.answer);
  return known->second;
}

bool StandIn::take_if_qualified(const std::string& text, std::vector<Case> cases) {
  const auto built = own_.rebuilt(text, Purpose::judged, true);
  if (!built || (built->language().has_sanitizers && !built->program().sanitized)) return false;
  const ProgramUnderTest candidate = with_loose_limits(*built);
  const auto progress = [&](const std::string& news) {
    progress_(tr("checking a copy with more room: {0}", news));
  };
  if (hunt(candidate, {.listed = judge_.with_suite(std::move(cases))}, progress).worst())
    return false;
  chosen_ = candidate;
  answers_.clear();
  return true;
}

// An "infinity" that was large enough for 32 bits may now cap the answers. That shows when raising
// it changes a large answer and no small one. It may be the problem's own cap, so neither copy is
// believed then.
bool StandIn::take_wide_if_qualified(const std::string& narrow, const std::vector<Case>& cases) {
  const std::string wide = widened(own_, narrow);
  const std::string raised = widened(own_, narrow, true);
  if (!take_if_qualified(wide, cases)) return false;
  if (raised == wide) return true;
  const auto other = answered_.rebuilt(raised, Purpose::judged);
  if (!other) return true;
  HuntPlan plan{.listed = judge_.with_suite(cases), .to_the_end = true};
  bool changes_small = false;
  plan.on_case = [&](const JudgedCase& judged, const Graded& /*sanitized*/) {
    changes_small |= judged.graded.fails() && !is_unaffordable(judged.input);
  };
  if (hunt(with_loose_limits(*other), plan).failure && !changes_small) chosen_.reset();
  return exists();
}

void StandIn::choose_for(const SyntaxTree& tree, const Case& failing) {
  if (own_.problem().oracle == nullptr || (unaffordable_.empty() && !is_unaffordable(failing)))
    return;
  // An edit of this text builds far sooner than a program to be judged, so that is tried first.
  const Measured measured{.input = failing, .seconds = 3 * own_.limits().seconds};
  bool widens = true;  // Until wide integers are seen to break the program.
  for (const std::string& longer : with_longer_arrays(tree)) {
    const std::string wide = widens ? widened(own_, longer) : longer;
    for (const std::string* text : {&wide, &longer}) {
      if (*text == tree.text() || (text == &wide && wide == longer)) continue;
      const Attempt attempt = attempt_of_text(own_, *text, own_.language().has_sanitizers);
      if (attempt && !attempt.passes(measured)) break;
      if (attempt && (text == &wide ? take_wide_if_qualified(longer, {failing})
                                    : take_if_qualified(longer, {failing})))
        return;
      widens = false;
    }
  }
}

void StandIn::choose_wide(const std::string& text) {
  if (!unaffordable_.empty() && widened(own_, text) != text) take_wide_if_qualified(text, {});
}

}  // namespace banrye::fuzz
