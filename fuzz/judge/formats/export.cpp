#include "fuzz/judge/formats/export.hpp"

#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "fuzz/search/suite.hpp"
#include "fuzz/support/encoding.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::fuzz {
namespace {

struct Test {
  std::string name;
  std::string input;
  std::string output;
  int size = 0;
};

using Tests = std::vector<Test>;
using Files = std::map<std::string, std::string>;

// oj takes every file in the folder for a test, so there is nothing else.
Files for_oj(const Problem& /*problem*/, const Tests& tests) {
  Files files;
  for (const Test& test : tests) {
    files[test.name + ".in"] = test.input;
    files[test.name + ".out"] = test.output;
  }
  return files;
}

// Parsers differ on what may stand bare, so only the plainest names do.
std::string yaml_name(const std::string& name) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte == '.';
  };
  if (std::all_of(name.begin(), name.end(), is_plain)) return name;
  YAML::Emitter yaml;
  return (yaml << YAML::DoubleQuoted << name).c_str();
}

Files for_dmoj(const Problem& problem, const Tests& tests) {
  Files files = for_oj(problem, tests);
  std::string& list = files["init.yml"] = "test_cases:\n";
  for (const Test& test : tests)
    list += format("- {{in: {}, out: {}, points: 1}}\n", yaml_name(test.name + ".in"),
                   yaml_name(test.name + ".out"));
  return files;
}

Files for_cph(const Problem& /*problem*/, const Tests& tests) {
  nlohmann::json list = nlohmann::json::array();
  for (const Test& test : tests) list.push_back({{"input", test.input}, {"output", test.output}});
  return {{"tests.json", list.dump(1) + "\n"}};
}

std::string for_latex(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    const std::string_view one(&letter, 1);
    escaped += contains("#$%&_{}", one) ? format("\\{}", one)
               : contains("\\^~", one)  ? format("\\symbol{{{}}}", int{letter})
                                        : std::string(one);
  }
  return escaped;
}

std::string problem_yaml(const Problem& problem) {
  const About& about = problem.about;
  YAML::Emitter title;
  title << YAML::SingleQuoted << about.title;
  std::string yaml =
      format("name: {}\nsource: '{}'\nlimits:\n  memory: {}\n", title.c_str(),
             about.number.empty() ? "Tests by banrye"
                                  : format("Problem {}, restated; tests by banrye", about.number),
             about.megabytes);
  if (problem.packaging.tolerance)
    yaml += format("validator_flags: float_tolerance {}\n", *problem.packaging.tolerance);
  return yaml;
}

// The legacy format, which is the one that Kattis installs. Its statement must be LaTeX.
Files for_kattis(const Problem& problem, const Tests& tests) {
  const About& about = problem.about;
  const std::string& markdown = about.statement;
  std::string statement = format("\\problemname{{{}}}\n\n", for_latex(about.title));
  const std::string escaped = for_latex(markdown);
  for (const std::string_view line : lines_of(escaped)) {
    const bool step = line.size() > 2 && line[1] == '.';
    statement += line.starts_with("\\#\\# ") ? format("\\section*{{{}}}\n", line.substr(5))
                                             : format("{}{}\n", step ? "\n" : "", line);
  }
  Files files{{"problem.yaml", problem_yaml(problem)},
              {"problem_statement/problem.en.tex", statement}};
  if (problem.packaging.programs) files.merge(problem.packaging.programs());
  // The sample is the shortest case that is not trivial. A package needs a secret case too.
  const auto sample =
      std::min_element(tests.begin(), tests.end(), [&](const Test& one, const Test& other) {
        return std::pair(one.size < 3, one.input.size()) <
               std::pair(other.size < 3, other.input.size());
      });
  for (const Test& test : tests) {
    for (const std::string_view group : {"sample", "secret"}) {
      const bool belongs =
          group == "sample" ? &test == &*sample : &test != &*sample || tests.size() == 1;
      if (!belongs) continue;
      files[format("data/{}/{}.in", group, test.name)] = test.input;
      files[format("data/{}/{}.ans", group, test.name)] = test.output;
    }
  }
  return files;
}

// To add one, write its function above and list it here.
struct Format {
  std::string_view name;
  Files (*write)(const Problem&, const Tests&);
};

constexpr std::array<Format, 4> formats{
    {{"oj", for_oj}, {"kattis", for_kattis}, {"dmoj", for_dmoj}, {"cph", for_cph}}};

Tests answered(const Problem& problem, const std::vector<NamedCase>& cases,
               const Progress& progress, const std::stop_token& stop) {
  Tests tests(cases.size());
  parallel_for(cases.size(), [&](std::size_t index) {
    throw_if_stopped(stop);
    const auto& [family, input] = cases[index];
    const Expected expected = problem.consult(input);
    const Answer* const answer = std::get_if<Answer>(&expected);
    if (answer == nullptr) return;
    if (problem.fast && problem.reference(input) != answer->text) {
      throw JobError(
          tr("the two solvers disagree on suite case {0}; nothing was written", index + 1));
    }
    tests[index] = {format("{:04}-{}", index + 1, decoded(family)), input.text(),
                    answer_file(answer->text), problem.shape.size(input)};
    progress(tr("{0} cases", index + 1));
  });
  std::vector<Case> kept;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (!tests[index].name.empty()) kept.push_back(cases[index].input);
  }
  if (problem.oracle != nullptr) problem.oracle->vouch_for(kept);
  throw_if_stopped(stop);
  std::erase_if(tests, [](const Test& test) { return test.name.empty(); });
  if (tests.empty()) throw JobError(tr("the reference cannot afford this case"));
  return tests;
}

std::set<std::string> plans_in(const Problem& problem, const std::vector<NamedCase>& cases) {
  std::set<std::string> plans;
  if (!problem.suite_goals || !problem.suite_goals->plans) return plans;
  for (const NamedCase& one : cases) {
    for (const std::string& plan : problem.suite_goals->plans(one.input)) plans.insert(plan);
  }
  return plans;
}

}  // namespace

std::vector<std::string> export_formats() {
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const Format& one : formats) names.emplace_back(one.name);
  return names;
}

Exported export_suite(const Problem& problem, std::string_view name, const Path& folder,
                      std::optional<std::size_t> most_cases, const Progress& progress,
                      const std::stop_token& stop) {
  const auto* const chosen = std::find_if(formats.begin(), formats.end(),
                                          [&](const Format& one) { return one.name == name; });
  if (chosen == formats.end())
    throw JobError(
        tr("there is no format '{0}'; choose from {1}", name, join(export_formats(), ", ")));
  if (!problem.options.empty() && problem.about.arguments != problem.about.name)
    throw JobError(
        tr("the suite is built for the standard puzzle, and cannot be exported for '{0}'",
           problem.about.arguments));
  const std::vector<NamedCase> suite = suite_of(problem, progress).cases;
  std::vector<NamedCase> kept = suite;
  kept.resize(std::min(suite.size(), most_cases.value_or(suite.size())));

  const Tests tests = answered(problem, kept, progress, stop);
  const Files files = chosen->write(problem, tests);
  write_all_or_none(folder, files);

  Exported result{tests.size(), kept.size() - tests.size(), files.size(), {}, {}};
  if (kept.size() == suite.size()) return result;
  for (const Mutant* mutant : catalogue_of(problem)) {
    if (!first_catch(problem, *mutant, kept)) result.mutants_given_up.push_back(mutant->id);
  }
  const std::set<std::string> covered = plans_in(problem, kept);
  for (const std::string& plan : plans_in(problem, suite)) {
    if (!covered.contains(plan)) result.plans_given_up.push_back(plan);
  }
  return result;
}

}  // namespace banrye::fuzz
