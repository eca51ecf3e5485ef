// What the judge's tests share: a folder of their own, and a problem whose answer is twice its
// input.
#pragma once

#include <gtest/gtest.h>

#include "fuzz/judge/run/program_under_test.hpp"
#include "fuzz/shape/declared.hpp"

namespace banrye::fuzz {

/// A right solution, as a shell script. A shell needs no build, and starts in a millisecond.
inline const std::string doubles = "read n; echo $((2 * n))";

inline Case number(int value) { return Case(format("{}\n", value)); }
inline int value_of(const Case& input) { return std::stoi(input.text()); }

struct Workspace {
  Workspace() {
    for (int value = 1; value <= 20; ++value) judge.suite.cases.push_back({"small", read(value)});
  }

  static const Isolation& isolation() {
    static const Isolation best(true);
    return best;
  }

  Path path(const std::string& name) const { return folder.path() / name; }
  Path write(const std::string& name, const std::string& text) const {
    write_over(path(name), text);
    return path(name);
  }
  Source source(const std::string& name, const std::string& text) const {
    return read_source(write(name, text));
  }
  Case read(int value) const { return problem.shape.parse(number(value).text()); }

  Built build(const std::string& name, const std::string& text) const {
    return build_source(write(name, text), options);
  }
  /// What it prints in a fresh process, or else what the compiler said.
  static std::string output_of(const Built& built, std::string_view input = "") {
    if (!built) return built.error().message;
    return Sandbox(built->plain.fresh, {.seconds = 20, .megabytes = 1024}, isolation(), {})
        .run(input)
        .output;
  }

  static Submission command(const std::string& script) { return {{}, {"/bin/sh", "-c", script}}; }
  ProgramUnderTest script(const std::string& text) const {
    return *ProgramUnderTest::build(judge, command(text));
  }
  ProgramUnderTest program(const std::string& name, const std::string& text) const {
    const auto built = ProgramUnderTest::build(judge, {write(name, text)});
    if (!built) throw JobError(built.error().message);
    return *built;
  }

  TempFolder folder;
  BuildOptions options{
      .isolation = isolation(), .cache = path("cache"), .sanitize = false, .warm = false};
  Problem problem{
      .about = {.name = "double", .seconds = 20, .key = "double"},
      .shape = Declared("N:1..1000", {}).shape(),
      .reference = [](const Case& input) { return std::to_string(2 * value_of(input)); }};
  Judge judge{
      problem, isolation(), {.out = path("out"), .jobs = 2, .cases = 30, .sanitize = false}};
};

inline void no_progress(const std::string& /*news*/) {}

inline testing::AssertionResult holds(std::string_view text, std::string_view part) {
  if (contains(text, part)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << part << "\" is not in: " << text;
}

inline std::string lines_with(const std::vector<std::string>& notes) { return join(notes, "\n"); }

/// The message of the JobError that it throws, or else nothing.
inline std::string refusal_of(const std::function<void()>& work) {
  try {
    work();
    return "";
  } catch (const JobError& error) {
    return error.what();
  }
}

inline std::string names_in(const std::vector<SourceFile>& files) {
  std::set<std::string> names;
  for (const SourceFile& file : files) names.insert(file.name);
  return join({names.begin(), names.end()}, " ");
}

}  // namespace banrye::fuzz
