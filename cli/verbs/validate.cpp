#include <cctype>
#include "cli/problem_flags.hpp"
#include "cli/verbs/command.hpp"

namespace banrye::cli {
namespace {

// Such as +5, 05 or .5, which no contest writes.
bool starts_oddly(std::string_view token) {
  token.remove_prefix(token.starts_with('-') ? 1 : 0);
  return token.starts_with('+') || token.starts_with('.') ||
         (token.size() > 1 && token[0] == '0' && std::isdigit(token[1] & 0xFF) != 0);
}

// The case with its right blanks. Where spelling is free, it keeps the tokens that were given.
std::string strict_text(const fuzz::Shape& shape, const fuzz::Case& input, std::string_view given) {
  const std::string& text = input.text();
  if (!shape.spells_freely || given.starts_with("\uFEFF")) return text;
  const std::vector<std::string_view> ours = fuzz::words_of(text);
  const std::vector<std::string_view> theirs = fuzz::words_of(given);
  if (ours.size() != theirs.size()) return text;
  std::string mixed;
  const char* copied = text.data();
  for (std::size_t at = 0; at < ours.size(); ++at) {
    mixed.append(copied, ours[at].data()).append(starts_oddly(theirs[at]) ? ours[at] : theirs[at]);
    copied = ours[at].data() + ours[at].size();
  }
  return mixed + copied;
}

struct ValidateVerb : Verb {
  ValidateVerb()
      : Verb("Check strictly that a case fits the contest", "banrye validate dice case.in") {
    given.declare_name(flags);
    flags.list("FILE", "", files, "Cases (default: standard input)");
    given.declare_inputs(flags);
    flags.toggle("--kattis", as_kattis, "Exit with 42 if valid and 43 if not");
    given.declare_helpers(flags);
  }

  int run(Context& context) override {
    if (given.describes_inputs()) given.sort_out_name(files);
    if (given.name.empty() && !given.describes_inputs())
      throw UsageError(tr("{0} needs a PUZZLE, or a shape with --input", name));
    const fuzz::ProblemPointer problem = given.open(context);
    if (problem->shape.takes_any_text)
      context.note(tr("This problem has neither a shape nor a validator, so any text is a case."));
    Json errors = Json::array();
    for (const std::string& file : files_or_stdin(files)) {
      const std::string bytes = fuzz::read_file(file);
      const fuzz::CaseOrError reading = problem->shape.read(bytes, Limits::contest);
      const std::optional<InputError> error =
          reading ? find_departure(bytes, strict_text(problem->shape, reading->input, bytes))
                  : reading.error();
      if (!error) continue;
      const BadInput bad(file, *error);
      context.note(bad.what());
      errors.push_back(
          {{"file", file}, {"line", bad.line}, {"column", bad.column}, {"message", bad.what()}});
    }
    for (const std::string& note : problem->oracle != nullptr ? problem->oracle->notes() : Words())
      context.note(note);
    context.report.json = {{"valid", errors.empty()}, {"errors", errors}};
    if (errors.empty()) context.report.tell(tr("valid"));
    if (as_kattis) return errors.empty() ? 42 : 43;
    return errors.empty() ? nothing_found : found;
  }

  ProblemFlags given;
  Words files;
  bool as_kattis = false;
};

}  // namespace

VerbPointer make_validate() { return std::make_unique<ValidateVerb>(); }

}  // namespace banrye::cli
