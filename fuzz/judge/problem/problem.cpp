#include "fuzz/judge/problem/problem.hpp"
#include "fuzz/judge/problem/checker.hpp"
#include "fuzz/judge/problem/suite.hpp"
#include "fuzz/judge/problem/vouch.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

// Room for the longest answers that contests ask for, which a flood of prints still passes.
constexpr int most_output_megabytes = 128;

// Findings are tried again only on a problem with the same cases.
std::string key_of_problem(const ProblemFiles& files) {
  std::string defining = files.shape ? files.shape->declaration().text : "";
  if (!files.shape && !files.validator.empty()) defining = read_file(files.validator);
  for (const Path& generator : files.generators) {
    if (!files.shape && files.validator.empty()) defining += read_file(generator);
  }
  return compose("{}-{:08x}", files.about.name, hash_of(defining) >> 32);
}

std::map<std::string, std::string> package_of(const ProblemFiles& files,
                                              const ProblemOptions& options) {
  std::map<std::string, std::string> package;
  const Source reference = read_source(files.reference);
  const Siblings siblings =
      named_siblings(reference, {.includes = options.includes, .trusted = true});
  const std::string folder =
      siblings.files.empty() ? "submissions/accepted/" : "submissions/accepted/reference/";
  package[folder + reference.main.name] = reference.main.text;
  for (const SourceFile& file : siblings.files)
    package[Path(folder + file.name).lexically_normal()] = file.text;
  if (!files.shape) return package;
  package["input_validators/shape/validate.py"] = stored_host("kattis_validate.py");
  package["input_validators/shape/problem.toml"] =
      compose("input = '''\n{}\n'''\n", trimmed(files.shape->declaration().text));
  return package;
}

std::vector<Path> programs_of(const ProblemFiles& files) {
  std::vector<Path> paths{files.reference, files.checker, files.validator};
  paths.insert(paths.end(), files.generators.begin(), files.generators.end());
  std::erase(paths, Path());
  return paths;
}

// The puzzle's functions point into this, and a pointer to the puzzle keeps all of it.
class Problem : public Oracle {
 public:
  Problem(ProblemFiles files, ProblemOptions options)
      : files_(with_defaults(std::move(files))), workshop_(std::move(options)) {
    if (!files_.checker.empty())
      checker_.emplace(Helper::checker, files_.checker, Purpose::helper, RunLimits{30, 2048},
                       workshop_);
    puzzle_.reference = [this](const Case& input) {
      require_reference();
      return suite_.expected(input);
    };
    puzzle_.compare = checker_ ? by_checker(*checker_, files_.match != Match::testcase_ac)
                               : same_text(files_.match, files_.tolerance);
    Extras& extras = puzzle_.extras;
    extras.statement = files_.statement;
    extras.korean_statement = files_.korean_statement;
    extras.limits = files_.shape ? trimmed(files_.shape->declaration().text) : "";
    extras.tolerance = files_.tolerance;
    extras.match = files_.match;
    extras.checker = files_.checker;
    extras.package_files = [this] { return package_of(files_, workshop_.options); };
    extras.suite = [this](const Progress& progress) { return prepared_suite(progress); };
    extras.fresh_case = [this](std::uint64_t seed, std::uint64_t number) {
      return suite_.fresh_case(seed, number);
    };
    extras.folder = files_.folder;
    for (const Path& path : programs_of(files_)) extras.programs.push_back(path);
    puzzle_.oracle = this;
  }

  const Puzzle& puzzle() const { return puzzle_; }

  Expected consult(const Case& input) override {
    std::optional<std::string> answer = puzzle_.reference(input);
    if (is_outside(input)) return OutsideLimits();
    return answer ? Expected(Answer{std::move(*answer)}) : Unaffordable();
  }

  bool is_outside(const Case& input) override {
    return files_.drafted && suite_.given_answer(input) == nullptr &&
           reference_.breaks_down_on(input);
  }

  void adopt(const TestCase& given, const std::string& origin) override {
    suite_.adopt(given, origin);
  }

  std::vector<std::string> vouch_for(std::span<const Case> cases) override {
    std::vector<TestCase> answered;
    for (const Case& input : cases) {
      if (suite_.given_answer(input) == nullptr)
        answered.push_back({input, suite_.expected(input)});
    }
    std::erase_if(answered, [](const TestCase& one) { return !one.answer; });
    require_steady(reference_, puzzle_.compare, answered);
    std::vector<std::string> notes(answered.size());
    parallel_for(answered.size(),
                 [&](std::size_t index) { notes[index] = doubt_on(answered[index]); });
    std::erase(notes, "");
    return notes;
  }

  double accepted_seconds(const Case& input) override {
    return files_.reference_is_accepted ? reference_.answer(input).seconds : 0;
  }

  bool accepted_is_undefined(const Case& input) override {
    return files_.reference_is_accepted && reference_.undefined_behaviour_on(input);
  }

  std::string reach() const override { return suite_.reach_in_words(); }
  std::string left_out() override { return reference_.breakdowns_in_words(); }

 private:
  static ProblemFiles with_defaults(ProblemFiles files) {
    files.about.output_megabytes = most_output_megabytes;
    files.about.key = key_of_problem(files);
    return files;
  }

  void require_reference() const {
    if (files_.reference.empty() && files_.reference_is_accepted)
      throw HelperFault(
          tr("{0} has no correct_* solution to compare with", files_.about.arguments));
    if (files_.reference.empty())
      throw HelperFault(tr(
          "{0} has no reference; add a right program named reference.py, reference.cpp or the like",
          files_.about.arguments));
  }

  Suite prepared_suite(const Progress& progress) {
    require_reference();
    std::vector<Helper*> helpers = inputs_.helpers();
    helpers.push_back(&reference_.helper());
    if (checker_) helpers.push_back(&*checker_);
    if (progress) progress(tr("building the problem's programs"));
    parallel_for(helpers.size(), [&](std::size_t index) { helpers[index]->program(); });
    return suite_.suite(progress);
  }

  std::string doubt_on(const TestCase& one) {
    Helper& helper = reference_.helper();
    const std::optional<std::string> report = reference_.undefined_behaviour_on(one.input);
    if (!report)
      return one.answer->empty()
                 ? tr("On this input {0} printed nothing. If there is an answer, it is at fault.",
                      helper.name())
                 : "";
    // An accepted solution is known to get away with it. A brute force is not.
    if (!files_.reference_is_accepted)
      helper.fail(tr("{0} has undefined behaviour: {1}", helper.name(), *report), one.input.text());
    return tr("On this input {0} has undefined behaviour, so its answer may be wrong: {1}",
              helper.name(), *report);
  }

  ProblemFiles files_;
  Workshop workshop_;
  ProblemInputs inputs_{files_, workshop_};
  Reference reference_{files_, workshop_};
  std::optional<Helper> checker_;

  Puzzle puzzle_{.about = files_.about, .shape = inputs_.shape()};
  ProblemSuite suite_{files_, inputs_, reference_, puzzle_.compare, workshop_.options.cache};
};

}  // namespace

PuzzlePointer make_problem(ProblemFiles files, ProblemOptions options) {
  if (options.match && !files.checker.empty())
    throw Trouble(tr("a checker decides alone, so it takes no {0}", "--compare"));
  files.match = options.match.value_or(files.match);
  const auto problem = std::make_shared<Problem>(std::move(files), std::move(options));
  return {problem, &problem->puzzle()};
}

}  // namespace banrye::fuzz
