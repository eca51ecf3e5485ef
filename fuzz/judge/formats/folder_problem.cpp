#include "fuzz/judge/formats/folder_problem.hpp"
#include "fuzz/judge/formats/checker.hpp"
#include "fuzz/judge/formats/suite.hpp"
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
  return format("{}-{:08x}", files.about.name, hash_of(defining) >> 32);
}

std::map<std::string, std::string> package_of(const ProblemFiles& files,
                                              const ProblemOptions& options) {
  std::map<std::string, std::string> package;
  const Source reference = read_source(files.reference);
  const Dependencies dependencies = named_dependencies(reference, options.search_path());
  const std::string folder =
      dependencies.files.empty() ? "submissions/accepted/" : "submissions/accepted/reference/";
  package[folder + reference.main.name] = reference.main.text;
  for (const SourceFile& file : dependencies.files)
    package[Path(folder + file.name).lexically_normal()] = file.text;
  if (!files.shape) return package;
  package["input_validators/shape/validate.py"] = format_file("kattis_validate.py");
  package["input_validators/shape/problem.toml"] =
      format("input = '''\n{}\n'''\n", trimmed(files.shape->declaration().text));
  return package;
}

std::vector<Path> programs_of(const ProblemFiles& files) {
  std::vector<Path> paths{files.reference, files.checker, files.validator};
  paths.insert(paths.end(), files.generators.begin(), files.generators.end());
  std::erase(paths, Path());
  return paths;
}

// The problem's functions point into this, and a pointer to the problem keeps all of it.
class FolderProblem : public Oracle {
 public:
  FolderProblem(ProblemFiles files, ProblemOptions options)
      : files_(with_defaults(std::move(files))), options_(std::move(options)) {
    if (!files_.checker.empty())
      checker_.emplace(Helper::checker, files_.checker, Purpose::helper, RunLimits{30, 2048},
                       options_);
    problem_.reference = [this](const Case& input) {
      require_reference();
      return suite_.expected(input);
    };
    problem_.compare = checker_ ? by_checker(*checker_, files_.match != Match::testcase_ac)
                                : same_text(files_.match, files_.tolerance);
    problem_.suite = [this](const Progress& progress) { return prepared_suite(progress); };
    problem_.generator = [this](std::uint64_t seed, std::uint64_t number) {
      return suite_.fresh_case(seed, number);
    };
    problem_.packaging = {[this] { return package_of(files_, options_); }, files_.tolerance,
                          files_.checker.empty() && files_.match == Match::tokens};
    problem_.provenance = {files_.folder, programs_of(files_), files_.settings, files_.spoilers};
    problem_.oracle = this;
  }

  const Problem& problem() const { return problem_; }

  Expected consult(const Case& input) override {
    std::optional<std::string> answer = problem_.reference(input);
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
    reference_.require_steady(problem_.compare, answered);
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
    if (files.shape) files.about.declared_shape = trimmed(files.shape->declaration().text);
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
  ProblemOptions options_;
  ProblemInputs inputs_{files_, options_};
  Reference reference_{files_, options_};
  std::optional<Helper> checker_;

  Problem problem_{.about = files_.about, .shape = inputs_.shape()};
  ProblemSuite suite_{files_, inputs_, reference_, problem_.compare, options_.cache};
};

}  // namespace

ProblemPointer make_problem(ProblemFiles files, ProblemOptions options) {
  if (options.match && !files.checker.empty())
    throw JobError(tr("a checker decides alone, so it takes no {0}", "--compare"));
  files.match = options.match.value_or(files.match);
  const auto folder = std::make_shared<FolderProblem>(std::move(files), std::move(options));
  return {folder, &folder->problem()};
}

}  // namespace banrye::fuzz
