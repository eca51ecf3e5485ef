// This program is its own target: it has faulty tests that GoogleTest is not told of.

#include <banrye/gtest.hpp>
#include <csignal>
#include "fuzz/libfuzzer/worker/screen.hpp"
#include "fuzz/libfuzzer/worker/subcommands.hpp"

namespace banrye::fuzz {
namespace {

template <void (*Body)(int, int)>
int faulty(const char* name) {
  const auto make = [] {
    return detail::test_property(Body, "(int a, int b)", "a:0..1000 b:0..1000");
  };
  return detail::add_test({name, make, "corpus", 0});
}

void expects_two_things(int a, int b) {
  EXPECT_LT(a, 500) << "the first";
  EXPECT_LT(b, 3);
}
void throws(int a, int /*b*/) {
  if (a > 100) throw std::range_error("too high");
}
void exits(int a, int b) {
  if (a > 100 && b > 1) _exit(0);
}
void spins(int a, int /*b*/) {
  for (volatile int left = a; left > 0;) {
  }
}
void wears_out(int /*a*/, int /*b*/) {
  static int calls = 0;
  EXPECT_LT(++calls, 50);
}
void assumes_too_much(int a, int b) { BANRYE_ASSUME(a == 123 && b == 456); }

const int expecting = faulty<expects_two_things>("Faulty.Expects");
const int throwing = faulty<throws>("Faulty.Throws");
const int exiting = faulty<exits>("Faulty.Exits");
const int spinning = faulty<spins>("Faulty.Spins");
const int wearing = faulty<wears_out>("Faulty.WearsOut");
const int assuming = faulty<assumes_too_much>("Faulty.Assumes");

class InAFolder : public testing::Test {
 protected:
  InAFolder() { current_path(folder_.path()); }
  ~InAFolder() override { current_path(before_); }

  static std::string report_of(int test) {
    const detail::Tried tried = detail::try_test(test);
    return tried.passed ? "passed" : tried.report;
  }

 private:
  Path before_ = std::filesystem::current_path();
  TempFolder folder_;
};

#define EXPECT_HAS(text, part) EXPECT_PRED2(contains, text, part)

TEST_F(InAFolder, AFailedExpectationShrinksWithoutSlippingToAnother) {
  write_over("corpus/Faulty.Expects/kept.in", "900 900\n");
  const std::string report = report_of(expecting);
  EXPECT_HAS(report, "Input:\n  500 0\nArguments:\n  a = 500\n  b = 0\n");
  EXPECT_HAS(report,
             "actual: 500 vs 500\n  the first\nShrunk from: corpus/Faulty.Expects/kept.in\n");
  EXPECT_EQ(read_file(inputs_in(".banrye/findings/Faulty.Expects").at(0)), "500 0\n");
  write_over("corpus/Faulty.Expects/kept.in", "900 9000\n");
  EXPECT_HAS(report_of(expecting), "kept.in: line 1, column 5: b is 9000");
}

TEST_F(InAFolder, AnExceptionAnExitAndAHangAreShrunkToo) {
  EXPECT_HAS(report_of(throwing), "exception std::range_error\nInput:\n  101 0\n");
  EXPECT_HAS(report_of(exiting), "sudden death\nInput:\n  101 2\n");
  setenv("BANRYE_TIMEOUT", "1", 1);
  EXPECT_HAS(report_of(spinning), "timeout\nInput:\n  1 0\n");
  setenv("BANRYE_TIMEOUT", "soon", 1);
  EXPECT_HAS(report_of(spinning), "BANRYE_TIMEOUT is 'soon'");
  unsetenv("BANRYE_TIMEOUT");
}

TEST_F(InAFolder, WhatNeedsEarlierCasesIsLabelledAndWhatIsNeverRunIsNoPass) {
  EXPECT_HAS(report_of(wearing),
             "Found on: fresh case 50 of seed 1\nIt does not come back on this input alone");
  EXPECT_HAS(report_of(assuming), "BANRYE_ASSUME let only 0 of 10000 cases through");
}

TEST_F(InAFolder, AScreenKeepsOneCaseOfEachKind) {
  Screen screen(worker_command({.name = "Faulty.Expects", .is_test = true}), "found", 100);
  std::string verdicts;
  for (const char* text : {"1 1", "600 0", "700 0", "0 9", "2 2", "no case"})
    verdicts += screen.cost_of_failing(text) ? 'F' : '.';
  EXPECT_EQ(verdicts, ".FFF..");
  std::set<std::string> kept;
  for (const Path& file : inputs_in("found"))
    kept.insert(read_file(file) + ": " +
                read_failure(read_file(answer_beside(file))).value().where.english());
  EXPECT_EQ(kept,
            (std::set<std::string>{"0 9: Expected: (b) < (3), actual: 9 vs 3",
                                   "600 0: Expected: (a) < (500), actual: 600 vs 500\nthe first"}));
  EXPECT_FALSE(screen.is_swamped());
}

}  // namespace
}  // namespace banrye::fuzz
