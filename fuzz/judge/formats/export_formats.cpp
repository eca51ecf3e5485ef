#include "fuzz/judge/formats/export_formats.hpp"
#include <yaml-cpp/emitter.h>
#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include "fuzz/judge/formats/portable.hpp"

namespace banrye::fuzz {
namespace {

// judge.py, which compares as the problem does, with the checkers that it calls.
Files judge_for(const Packaging& packaging, std::string_view caller) {
  const Match& match = packaging.match;
  nlohmann::json given{{"caller", caller},
                       {"blanks", std::array{"free", "lines", "exact",
                                             "testcase.ac"}[static_cast<int>(match.blanks)]},
                       {"ignores_case", match.ignores_case},
                       {"tolerance", nullptr},
                       {"checkers", nlohmann::json::array()}};
  if (match.tolerance)
    given["tolerance"] = {format("{}", match.tolerance->absolute),
                          format("{}", match.tolerance->relative)};
  Files files;
  for (const CheckerCopy& checker :
       packaging.checkers ? packaging.checkers() : std::vector<CheckerCopy>()) {
    const std::string folder = format("checker{}", given["checkers"].size() + 1);
    given["checkers"].push_back({{"folder", folder},
                                 {"follows_kattis", checker.follows_kattis},
                                 {"arguments", checker.arguments}});
    files.merge(under(folder, checker.files));
  }
  files["judge.py"] = filled_script(
      "judge.py", given.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace));
  return files;
}

// For a tool that has no place of its own for the limits or for a validator.
Files judge_folder(const Problem& problem, std::string_view caller) {
  Files files = judge_for(problem.packaging, caller);
  const About& about = problem.about;
  files["limits.yaml"] =
      format("time_limit: {}  # Seconds.\nmemory: {}  # MB.\noutput: {}  # MB.\n", about.seconds,
             about.megabytes, about.output_megabytes);
  for (auto& [name, text] : problem.packaging.programs ? problem.packaging.programs() : Files()) {
    if (name.starts_with("input_validators/")) files[name] = std::move(text);
  }
  return under("judge", files);
}

Files pairs_of(const TestSet& set) {
  Files files;
  for (const ExportedTest& test : set.tests) {
    files[test.name + ".in"] = test.input;
    files[test.name + ".out"] = test.output;
  }
  return files;
}

// oj refuses any other file beside the tests, but not a folder.
Written for_oj(const TestSet& set) {
  const Problem& problem = set.problem;
  Written written{
      pairs_of(set),
      {"oj", "test", "--directory=" + set.folder.string(),
       format("--tle={}", problem.about.seconds), format("--mle={}", problem.about.megabytes)}};
  if (problem.packaging.match == Match() && !problem.packaging.checkers) {
    written.command.emplace_back("--ignore-spaces-and-newlines");
    return written;
  }
  written.files.merge(judge_folder(problem, "oj"));
  // oj splits this word again, as a shell would.
  const std::string script = as_operand(set.folder / "judge" / "judge.py");
  written.command.push_back(
      format("--judge-command=python3 '{}'", replaced(script, "'", R"('\'')")));
  return written;
}

// DMOJ and cph compare line by line, which is the same as by tokens only for one number.
Written for_dmoj(const TestSet& set) {
  const Problem& problem = set.problem;
  Written written{pairs_of(set)};
  std::string& yaml = written.files["init.yml"];
  if (problem.oracle != nullptr) {
    written.files.merge(judge_folder(problem, "dmoj"));
    yaml = format("checker: judge/judge.py\noutput_limit_length: {}\n",
                  std::int64_t{problem.about.output_megabytes} << 20);
  }
  yaml += "test_cases:\n";
  for (const ExportedTest& test : set.tests)
    yaml += format("- {{in: {0}.in, out: {0}.out, points: 1}}\n", test.name);
  written.notes.push_back(tr("This tool keeps its limits elsewhere. Set {0:g} s and {1} MB there.",
                             problem.about.seconds, problem.about.megabytes));
  return written;
}

Written for_cph(const TestSet& set) {
  const Problem& problem = set.problem;
  nlohmann::json list = nlohmann::json::array();
  for (const ExportedTest& test : set.tests)
    list.push_back({{"input", test.input}, {"output", test.output}});
  Written written{
      {{"tests.json", list.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n"}}};
  written.notes.push_back(tr("This tool keeps its limits elsewhere. Set {0:g} s and {1} MB there.",
                             problem.about.seconds, problem.about.megabytes));
  if (problem.oracle == nullptr) return written;
  written.files.merge(judge_folder(problem, "cph"));
  written.notes.push_back(
      tr("For the same verdicts, give cph {0} as its custom checker.",
         absolute(set.folder / "judge" / "judge.py").lexically_normal().string()));
  return written;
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

std::string latex_of(const About& about) {
  std::string statement = format("\\problemname{{{}}}\n\n", for_latex(about.title));
  const std::string escaped = for_latex(about.statement);
  for (const std::string_view line : lines_of(escaped)) {
    const bool step = line.size() > 2 && line[1] == '.';
    statement += line.starts_with("\\#\\# ") ? format("\\section*{{{}}}\n", line.substr(5))
                                             : format("{}{}\n", step ? "\n" : "", line);
  }
  return statement;
}

std::string problem_yaml(const About& about) {
  YAML::Emitter title;
  YAML::Emitter source;
  title << YAML::SingleQuoted << about.title;
  source << YAML::SingleQuoted
         << (about.number.empty() ? "Tests by banrye"
                                  : format("Problem {}, restated; tests by banrye", about.number));
  return format("name: {}\nsource: {}\nlimits:\n  memory: {}\n  output: {}\n", title.c_str(),
                source.c_str(), about.megabytes, about.output_megabytes);
}

// The default output validator either ignores all blanks or counts even the last.
void add_output_validator(const Packaging& packaging, Files& files) {
  std::string& yaml = files["problem.yaml"];
  const Match& match = packaging.match;
  if (!packaging.checkers && match.blanks == Blanks::free) {
    std::vector<std::string> flags(match.ignores_case ? 0 : 1, "case_sensitive");
    if (match.tolerance)
      flags.push_back(format("float_absolute_tolerance {} float_relative_tolerance {}",
                             match.tolerance->absolute, match.tolerance->relative));
    if (!flags.empty()) yaml += format("validator_flags: {}\n", join(flags, " "));
    return;
  }
  yaml += "validation: custom\n";
  Files judge = judge_for(packaging, "kattis");
  const std::string call = "#!/bin/sh\nexec python3 \"$(dirname \"$0\")\"/judge.py ";
  judge.insert({{"build", call + "--build\n"}, {"run", call + "\"$@\"\n"}});
  files.merge(under("output_validators/judge", judge));
}

// The legacy format, which is the one that Kattis installs. Its statement must be LaTeX, and it has
// no key for a time limit: BAPCtools and DOMjudge read .timelimit.
Written for_kattis(const TestSet& set) {
  const Problem& problem = set.problem;
  const std::vector<ExportedTest>& tests = set.tests;
  Written written{{{"problem.yaml", problem_yaml(problem.about)},
                   {".timelimit", format("{}\n", problem.about.seconds)},
                   {"problem_statement/problem.en.tex", latex_of(problem.about)}}};
  Files& files = written.files;
  add_output_validator(problem.packaging, files);
  if (problem.packaging.programs) files.merge(problem.packaging.programs());
  // With no sample, the shortest case that is not trivial is one. A package needs a secret case
  // too.
  const ExportedTest& simplest = *std::ranges::min_element(tests, {}, [](const ExportedTest& test) {
    return std::tuple(!test.is_sample, test.size < 3, test.input.size());
  });
  const auto is_sample = [&](const ExportedTest& test) {
    return test.is_sample || &test == &simplest;
  };
  const auto add = [&](std::string_view group, const ExportedTest& test) {
    files[format("data/{}/{}.in", group, test.name)] = test.input;
    files[format("data/{}/{}.ans", group, test.name)] = test.output;
  };
  for (const ExportedTest& test : tests) add(is_sample(test) ? "sample" : "secret", test);
  if (std::all_of(tests.begin(), tests.end(), is_sample)) add("secret", tests.back());
  const std::string name = (absolute(set.folder) / "").lexically_normal().parent_path().filename();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != name.npos)
    written.notes.push_back(
        tr("Kattis wants a folder name of lower-case letters and digits alone."));
  if (files.contains("input_validators/text.py"))
    written.notes.push_back(
        tr("The problem has neither a shape nor a validator, so the package's "
           "validator checks only that a case is plain text."));
  return written;
}

}  // namespace

std::span<const ExportFormat> all_export_formats() {
  static constexpr std::array<ExportFormat, 4> formats{
      {{"oj", for_oj}, {"kattis", for_kattis}, {"dmoj", for_dmoj}, {"cph", for_cph}}};
  return formats;
}

}  // namespace banrye::fuzz
