#include <gtest/gtest.h>

#include "fuzz/judge/run/verdict.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

std::string graded(std::string_view output) {
  const Problem problem{.reference = [](const Case&) { return "64"; }, .compare = same_number};
  Run run{.end = Run::exited};
  run.output = output;
  const Graded result = grade(run, problem, Case(), {});
  return format("{} {}", id_of(result.verdict), result.answer);
}

TEST(Grade, IgnoresBlanksAndTakesTheLastNumber) {
  EXPECT_EQ(graded("64"), "pass 64");
  EXPECT_EQ(graded("64 \r\n\r\n"), "pass 64");
  EXPECT_EQ(graded("depth 5\nbest: 64\n"), "extra-output 64");
  EXPECT_EQ(graded("64\ntime: 3 ms\n"), "extra-output 64");
  EXPECT_EQ(graded("-----64"), "extra-output 64");
  EXPECT_EQ(graded(std::string(100'000, '.') + "\n64\n"), "extra-output 64");
  EXPECT_EQ(graded("64\n32\n"), "wrong-answer 32");
  EXPECT_EQ(graded("-64"), "wrong-answer -64");
  EXPECT_EQ(graded("1.64"), "wrong-answer 1.64");
  EXPECT_EQ(graded(""), "wrong-answer ");
}

fuzz::Run ended(Run::End end, int code, std::string_view err = "") {
  fuzz::Run run{.end = end, .code = code};
  run.err.append(err, 8192);
  return run;
}

TEST(Grade, WithNoAnswerToCompareItIsSkippedAndNoPass) {
  const Problem problem{.reference = [](const Case&) { return std::nullopt; }};
  EXPECT_EQ(grade(ended(Run::exited, 0), problem, Case(), {}).verdict, Verdict::skipped);
  EXPECT_EQ(grade(ended(Run::exited, 1), problem, Case(), {}).verdict, Verdict::runtime_error);
}

TEST(Grade, EachEndHasItsVerdictAndItsCause) {
  for (const auto& [run, told] :
       {std::pair(ended(Run::signalled, SIGSEGV),
                  "runtime-error It was ended by SIGSEGV: an index"),
        {ended(Run::signalled, SIGABRT, "std::bad_alloc"),
         "memory-limit It needed more than 512 MB"},
        {ended(Run::out_of_time, 0), "time-limit It used more than 1 s"},
        {ended(Run::idle, 0), "time-limit It slept"},
        {ended(Run::out_of_output, 0), "output-limit It wrote more than 32 MB"},
        {ended(Run::too_many_processes, 0), "runtime-error It started more than 32"}}) {
    const Graded result = grade_failure(run, {});
    EXPECT_TRUE(holds(format("{} {}", id_of(result.verdict), result.detail), told));
  }
}

TEST(Grade, ASanitizersReportIsPlacedInTheUsersFile) {
  const auto said = [](const char* err) {
    return grade_sanitized(ended(Run::exited, 1, err), "a.c").detail;
  };
  EXPECT_EQ(said("a.c:7:3: runtime error: division by zero"), "a.c:7: division by zero");
  EXPECT_EQ(said("ERROR: AddressSanitizer: heap-use-after-free on\n#0 lib.h:2\n#1 a.c:9"),
            "a.c:9: heap-use-after-free");
}

TEST(Grade, ASanitizedRunIsCleanOnlyIfItCameToItsEnd) {
  EXPECT_FALSE(grade_sanitized(ended(Run::exited, 0), "a.c").is_cut_short);
  for (const auto& [run, why] :
       {std::pair(ended(Run::signalled, SIGSEGV), "runtime error"),
        std::pair(ended(Run::out_of_time, 0), "time limit exceeded"),
        std::pair(ended(Run::out_of_output, 0, "AddressSanitizer:DEADLYSIGNAL\n"),
                  "AddressSanitizer:DEADLYSIGNAL"),
        std::pair(
            ended(Run::exited, 1, "ERROR: AddressSanitizer: stack-overflow on address\n#1 a.c:9"),
            "AddressSanitizer: stack-overflow")}) {
    const Graded graded = grade_sanitized(run, "a.c");
    EXPECT_EQ(std::tuple(graded.verdict, graded.is_cut_short, graded.detail),
              std::tuple(Verdict::skipped, true, why));
  }
}

TEST(Limits, ASlowerLanguageGetsItsAllowanceUnlessTheProblemSaysNo) {
  const auto limits = [](const About& about, const Language& language) {
    const RunLimits made = limits_for(about, language);
    return std::pair(made.seconds, static_cast<int>(made.megabytes));
  };
  EXPECT_EQ(limits({}, c_language()), std::pair(2.0, 512));
  EXPECT_EQ(limits({}, python_language()), std::pair(8.0, 1056));
  EXPECT_EQ(limits({.megabytes = 16, .extra_time = false}, java_language()), std::pair(2.0, 256));
  EXPECT_EQ(limits({.megabytes = 128}, go_language()), std::pair(4.0, 640));
  EXPECT_EQ(limits({}, rust_language()), std::pair(2.0, 528));
  EXPECT_EQ(limits({.extra_memory = false}, python_language()), std::pair(8.0, 512));
}

}  // namespace
}  // namespace banrye::fuzz
