#include "fuzz/judge/mend/stand_in.hpp"

#include "fuzz/judge/hunt.hpp"
#include "fuzz/judge/mend/wave.hpp"
#include "fuzz/judge/mend/widen.hpp"

namespace banrye::fuzz {
namespace {

// The text itself, and then with all its arrays longer, or only those of one length.
std::vector<std::string> with_longer_arrays(const Outline& outline) {
  constexpr std::size_t most_texts = 9;  // Each takes a build.
  std::map<std::string, std::vector<int>> groups;
  for (const int node : lengths_in(outline)) {
    groups[""].push_back(node);
    groups[outline.text_of(node)].push_back(node);
  }
  if (groups.size() == 2) groups.erase("");
  std::vector<std::string> texts{outline.text()};
  for (const auto& [length, nodes] : groups) {
    for (const int times : {10, 1000}) {
      Changes changes;
      for (const int node : nodes) changes.push_back(lengthened(outline, node, times));
      if (texts.size() < most_texts) texts.push_back(applied(outline, changes).value_or(""));
    }
  }
  return texts;
}

}  // namespace

// Room costs time and memory, and only its answers are wanted.
StandIn::Chosen::Chosen(const Specimen& specimen, Program built)
    : program(std::move(built)), trial(specimen.trial(program)) {
  trial.limits.seconds *= 3;
  trial.limits.megabytes *= 4;
}

StandIn::StandIn(const Specimen& specimen, const Suite& suite, const Progress& progress)
    : own_(specimen), suite_(suite), progress_(progress) {
  if (puzzle_.oracle == nullptr) return;
  for (const NamedCase& one : suite.cases) {
    if (is_unaffordable(one.input)) unaffordable_.push_back(one.input);
  }
  puzzle_.reference = [this](const Case& input) {
    std::optional<std::string> known = own_.puzzle.expected(input);
    return known ? known : answer(input);
  };
  puzzle_.compare = [this](const Case& input, std::string_view expected, std::string_view output) {
    try {
      return own_.puzzle.compare(input, expected, output);
    } catch (const HelperFault&) {  // A checker that refuses the stand-in's answer is not at fault.
      if (own_.puzzle.expected(input)) throw;
      return Comparison{Comparison::wrong};
    }
  };
}

bool StandIn::is_unaffordable(const Case& input) const {
  return !own_.puzzle.expected(input) && !own_.puzzle.oracle->is_outside(input);
}

std::optional<std::string> StandIn::answer(const Case& input) {
  if (!chosen_ || !is_unaffordable(input)) return {};
  const std::scoped_lock lock(mutex_);
  const auto [known, is_new] = chosen_->answers.try_emplace(hash_of(input.text()));
  if (!is_new) return known->second;
  Graded graded = chosen_->runner.judge(input);
  if (graded.run.succeeded() &&
      !(chosen_->program.sanitized && chosen_->runner.judge(input, Flavour::sanitized).fails()))
    known->second = std::move(graded.answer);
  return known->second;
}

bool StandIn::take_if_qualified(const std::string& text, std::vector<Case> cases) {
  const Built built = own_.build(text, Purpose::judged, true);
  if (!built || (built->language <= Language::cpp && !built->sanitized)) return false;
  auto candidate = std::make_unique<Chosen>(own_, *built);
  for (const NamedCase& one : suite_.cases) cases.push_back(one.input);
  std::vector<Runner> runners;
  while (std::ssize(runners) < own_.options.jobs) runners.emplace_back(candidate->trial);
  const auto progress = [&](const std::string& news) {
    progress_(tr("checking a copy with more room: {0}", news));
  };
  if (hunt(candidate->trial, runners, {.listed = std::move(cases)}, progress).worst() ||
      interrupted())
    return false;
  chosen_ = std::move(candidate);
  return true;
}

// An "infinity" that was large enough for 32 bits may now cap the answers. That shows when raising
// it changes a large answer and no small one. It may be the problem's own cap, so neither copy is
// believed then.
bool StandIn::take_wide_if_qualified(const std::string& narrow, const std::vector<Case>& cases) {
  const Language language = own_.prepared.program->language;
  const std::string wide = with_wide_integers(language, narrow);
  const std::string raised = with_wide_integers(language, narrow, true);
  if (!take_if_qualified(wide, cases)) return false;
  const Built built = raised == wide ? Built(CompileError()) : own_.build(raised, Purpose::judged);
  if (!built) return true;
  Chosen other(answered_, *built);
  HuntPlan plan{.listed = cases, .to_the_end = true};
  for (const NamedCase& one : suite_.cases) plan.listed.push_back(one.input);
  bool changes_small = false;
  plan.on_case = [&](const JudgedCase& judged, const Graded& /*sanitized*/) {
    changes_small |= judged.graded.fails() && !is_unaffordable(judged.input);
  };
  if (hunt(other.trial, {&other.runner, 1}, plan, {}).failure && !changes_small) chosen_.reset();
  return exists();
}

void StandIn::choose_for(const Outline& outline, const Case& failing) {
  if (own_.puzzle.oracle == nullptr || (unaffordable_.empty() && !is_unaffordable(failing))) return;
  // An edit of this text builds far sooner than a program to be judged, so that is tried first.
  const Measured measured{.input = failing, .seconds = 3 * own_.prepared.limits.seconds};
  bool widens = true;  // Until wide integers are seen to break the program.
  for (const std::string& longer : with_longer_arrays(outline)) {
    const std::string wide = widens ? with_wide_integers(outline.language(), longer) : longer;
    for (const std::string* text : {&wide, &longer}) {
      if (*text == outline.text() || (text == &wide && wide == longer)) continue;
      const Attempt passes = attempt_of_text(own_, *text, outline.is_native());
      if (passes && !passes(measured)) break;
      if (passes && (text == &wide ? take_wide_if_qualified(longer, {failing})
                                   : take_if_qualified(longer, {failing})))
        return;
      widens = false;
    }
  }
}

void StandIn::choose_wide(const std::string& text) {
  const std::string wide = with_wide_integers(own_.prepared.program->language, text);
  if (!unaffordable_.empty() && wide != text) take_wide_if_qualified(text, {});
}

}  // namespace banrye::fuzz
