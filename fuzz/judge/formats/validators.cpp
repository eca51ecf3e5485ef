#include "fuzz/judge/formats/validators.hpp"
#include <csignal>
#include <cstdlib>

namespace banrye::fuzz {
namespace {

// 42 takes a case, and so does 0 outside a package. Any other exit code refuses, and so does a
// failed assert.
std::optional<InputError> objection_of(Helper& validator, const std::string& text) {
  const Run run = validator.run(text);
  if (run.end == Run::exited &&
      (run.code == 42 || (run.code == 0 && !validator.source().follows_kattis)))
    return {};
  if (run.end != Run::exited && !(run.end == Run::signalled && run.code == SIGABRT))
    validator.fail(run, text);
  const std::string told = last_words_of(run);
  const std::size_t mark = told.rfind("(stdin, line ");  // As testlib has it.
  const std::size_t line = mark == told.npos ? 1 : std::strtoull(&told[mark + 13], nullptr, 10);
  return InputError{line,
                    1,
                    phrase("{0} refuses it: {1}"),
                    {validator.name(), told.empty() ? format("exit code {}", run.code) : told}};
}

}  // namespace

Validators::Validators(const Validity& validation, const ProblemOptions& options)
    : validation_(validation) {
  for (const HelperSource& source : validation.validators)
    helpers_.emplace_back(Helper::validator, source, Purpose::helper, generous, options);
}

// Old packages have validators in Python 2, and new ones a template that nobody filled in.
void Validators::leave_out_the_broken() {
  const std::string example = read_file(validation_.example);
  std::vector<std::string> notes;
  bool refuses_junk = false;
  helpers_.remove_if([&](Helper& validator) {
    std::string fault;
    try {
      if (const std::optional<InputError> refusal = objection_of(validator, example))
        fault = describe(validation_.example.string(), *refusal);
      refuses_junk =
          refuses_junk || (fault.empty() && objection_of(validator, "\x01 ?\n" + example));
    } catch (const JobError& failure) {  // Its compiler may be missing, too.
      fault = failure.what();
    }
    if (!fault.empty())
      notes.push_back(tr("A validator is left out, so the package's cases are not shrunk: {0}",
                         fault.substr(0, fault.find('\n'))));
    return !fault.empty();
  });
  if (notes.empty() && !refuses_junk)
    notes.push_back(tr("The package's validators take any text, so its cases are not shrunk."));
  notes_ = std::move(notes);
}

std::list<Helper>& Validators::working() {
  const std::scoped_lock lock(trying_);
  if (!tried_ && are_given() && !validation_.example.empty()) leave_out_the_broken();
  tried_ = true;
  return helpers_;
}

bool Validators::know_the_rules() { return !working().empty() && notes_.empty(); }

std::optional<InputError> Validators::objection(const std::string& text) {
  for (Helper& validator : working()) {
    if (std::optional<InputError> refusal = objection_of(validator, text)) return refusal;
  }
  return {};
}

bool Validators::take(const std::string& text) {
  if (!are_given()) return true;
  const std::uint64_t key = hash_of(text);
  {
    const std::scoped_lock lock(mutex_);
    if (const auto known = validity_.find(key); known != validity_.end()) return known->second;
  }
  for (Helper& validator : working()) validator.program();
  bool valid = false;
  try {
    valid = !objection(text);
  } catch (const HelperFault&) {  // A guess may be so far from a case that it upsets the validator.
  }
  const std::scoped_lock lock(mutex_);
  return validity_[key] = valid;
}

double Validators::seconds_on(const std::string& text) {
  // One that only reads its input takes less, even in Python on the largest case.
  constexpr double longest = 8;
  double seconds = 0;
  for (Helper& validator : working()) {
    const Run run = validator.run(text, Start::warm, longest);
    if (run.end == Run::out_of_time || run.end == Run::out_of_memory) return for_ever;
    seconds += run.seconds;
  }
  return seconds;
}

std::vector<std::string> Validators::notes() {
  const std::scoped_lock lock(trying_);
  return notes_;
}

}  // namespace banrye::fuzz
