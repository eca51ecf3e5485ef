#include "fuzz/libfuzzer/driver/campaign.hpp"

#include <gtest/gtest.h>

#include <csignal>

#include "fuzz/libfuzzer/current_input.hpp"
#include "fuzz/libfuzzer/driver/coverage.hpp"
#include "fuzz/libfuzzer/driver/work_folder.hpp"
#include "fuzz/libfuzzer/worker/failure_log.hpp"
#include "fuzz/puzzles/list.hpp"

namespace banrye::fuzz {
namespace {

using Turns = std::vector<std::vector<Turn>>;

TEST(Turns, EvenOutTheSharesAndFillSpareJobs) {
  EXPECT_EQ(plan_turns({1, 3, 2}, 2, true), (Turns{{{1, 0}}, {{2, 0}, {0, 0}}}));
  EXPECT_EQ(plan_turns({1, 3}, 3, true), (Turns{{{1, 0}}, {{0, 0}}, {{1, 1}}}));
  EXPECT_EQ(plan_turns({1, 3}, 3, false), (Turns{{{1, 0}}, {{0, 0}}, {}}));
}

TEST(TargetLog, CountsOnlyTheSeedsThatRanBeforeTheStop) {
  TargetLog log;
  for (const char* line : {"INFO: Loaded 1 modules   (900 inline 8-bit counters): 900 [0x1, 0x2), ",
                           "stat::checked_inputs: 7", "stat::large_cases: 3",
                           "#300\tINITED cov: 40 ft: 50 corp: 6/80b exec/s: 0 rss: 40Mb",
                           "stat::number_of_executed_units: 301"}) {
    log.read(line);
  }
  const Counts& counts = log.counts();
  EXPECT_EQ(
      std::tuple(counts.runs, counts.edges, counts.all_edges, counts.large_cases, counts.ran_seeds),
      std::tuple(7U, 40U, 900U, 3U, false));
}

TEST(TargetLog, KeepsTheAccessTheFunctionsAndTheAllocation) {
  const Failure failure =
      failure_in_log(R"(==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x6
WRITE of size 4 at 0x6 thread T0
    #0 0x1 in banrye::Regions::fill(unsigned int) core/src/dice/regions.cpp:26:17
    #1 0x2 in std::function<void ()>::operator()() const /usr/include/c++/12/bits/std_function.h:591:9
    #2 0x3 in banrye::fuzz::(anonymous namespace)::fast_scores(banrye::Map const&) (/x/dice_score+0x3) (BuildId: 9)
    #3 0x4 in fuzzer::Fuzzer::RunOne(unsigned char const*) (/x/dice_score+0x4) (BuildId: 9)

0x6 is located 0 bytes inside of 8-byte region [0x6,0xe)
previously allocated by thread T0 here:
    #0 0x5 in __interceptor_calloc (/x/dice_score+0x5) (BuildId: 9)
    #1 0x6 in banrye::Regions::Regions(banrye::Map const&) core/src/dice/regions.cpp:9:11

SUMMARY: AddressSanitizer: heap-use-after-free core/src/dice/regions.cpp:26:17 in fill
Shadow bytes around the buggy address:
)")
          .value();
  EXPECT_EQ(failure.where, R"(==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x6
WRITE of size 4 at 0x6 thread T0
  Regions::fill  core/src/dice/regions.cpp:26:17
  fast_scores
0x6 is located 0 bytes inside of 8-byte region [0x6,0xe)
previously allocated by thread T0 here:
  Regions::Regions  core/src/dice/regions.cpp:9:11)");
}

TEST(TargetLog, KeepsAnExceptionsMessageAndNamesCodeThatHasNoLines) {
  EXPECT_EQ(
      failure_in_log("  what():  banrye: row out of range\n==1== ERROR: libFuzzer: deadly signal\n"
                     "SUMMARY: libFuzzer: deadly signal\n")
          .value()
          .where,
      "what():  banrye: row out of range");
  EXPECT_EQ(
      failure_in_log(
          "SUMMARY: AddressSanitizer: SEGV (/x/t+0x3) (BuildId: 9) in banrye::detail::f<2>(int)\n")
          .value()
          .kind,
      "SEGV in f<2>");
}

TEST(TargetLog, NamesAFailureByItsSortAndItsPlaceInTheCodeUnderTest) {
  const std::string stack = R"(==1==ERROR: AddressSanitizer: ABRT on unknown address
    #0 0x1 in raise signal/../sysdeps/posix/raise.c:26:13
    #1 0x2 in std::vector<int>::at(unsigned long) /usr/bin/../include/c++/12/bits/stl_vector.h:1123:2
    #2 0x3 in unsigned long myfuzz::table<std::pair<int, int>, 8>::find<int>(int) const /my c++/table.h:7:3
    #3 0x4 in banrye::fuzz::run_body(unsigned long) (/x/tests+0x4)
    #4 0x5 in banrye::fuzz::serve() (/x/tests+0x5)
SUMMARY: AddressSanitizer: ABRT (/lib/libc.so.6+0x8) in raise
)";
  const Failure aborted = failure_in_log(stack).value();
  EXPECT_EQ(aborted.kind, "abort at /my c++/table.h:7:3");
  EXPECT_TRUE(aborted.where.english().ends_with(
      "address\n  myfuzz::table<...>::find<int>  /my c++/table.h:7:3"))
      << aborted.where;
  for (const auto& [first, kind] :
       {std::pair{"t: a.c:1: int f(): Assertion `x' failed.\n", "assertion at /my c++/table.h:7:3"},
        {"terminate called after throwing an instance of 'std::out_of_range'\n",
         "exception std::out_of_range at /my c++/table.h:7:3"},
        {"/my c++/table.h:2:9: runtime error: division by zero\n",
         "undefined-behavior at /my c++/table.h:2:9"}})
    EXPECT_EQ(failure_in_log(first + stack).value().kind, kind);
}

TEST(CurrentInput, IsTheLastThatWasWritten) {
  const TempFolder folder;
  const Path path = folder.path() / "current";
  CurrentInput::create(path, 10);
  EXPECT_FALSE(CurrentInput::read(path));
  const CurrentInput current(path);
  for (const char* input : {"a long one", "", "short"}) {
    current.write(input);
    EXPECT_EQ(CurrentInput::read(path), input);
  }
}

TEST(AbandonedWork, IsTakenInUnlessItIsInUse) {
  const TempFolder out;
  const WorkFolder live(out.path(), find_target(compiled_targets(), "dice_roll"));
  write_over(live.corpus() / "a", "live");
  // As release 1.0 leaves it: with no owner.
  write_over(out.path() / ".banrye-AbCd12/corpus/a", "1\n2\n");
  write_over(out.path() / ".banrye-AbCd12/failing", "1\n4\n");
  write_over(out.path() / ".banrye-mine/note", "not a work folder");

  const LeftBehind left = take_in_abandoned_work(out.path(), compiled_targets());
  EXPECT_EQ(left.notes.size(), 1U);
  EXPECT_TRUE(left.findings.empty());
  EXPECT_EQ(inputs_in(out.path() / "corpus/2048_solve").size(), 1U);
  EXPECT_EQ(read_file(inputs_in(out.path() / "findings").at(0)), "1\n4\n");
  EXPECT_FALSE(exists(out.path() / ".banrye-AbCd12"));
  EXPECT_TRUE(exists(live.corpus() / "a"));
  EXPECT_TRUE(exists(out.path() / ".banrye-mine/note"));
}

TEST(AbandonedWork, StaysWhileItCannotBeTakenIn) {
  const TempFolder out;
  write_over(out.path() / "corpus", "in the way");
  {
    WorkFolder work(out.path(), find_target(compiled_targets(), "dice_roll"));
    write_over(work.corpus() / "a", "new");
    EXPECT_THROW(work.take_in(), JobError);
  }
  EXPECT_TRUE(
      contains(take_in_abandoned_work(out.path(), compiled_targets()).notes.at(0), "cannot write"));
  remove(out.path() / "corpus");
  EXPECT_TRUE(take_in_abandoned_work(out.path(), compiled_targets()).notes.empty());
  EXPECT_EQ(read_file(inputs_in(out.path() / "corpus/dice_roll").at(0)), "new");
}

TEST(Replay, GivesUpOnAHangAtTheDeadline) {
  const Subject subject{&find_target(compiled_targets(), "2048_move"), find_mutant("drill-hang"),
                        100'000};
  EXPECT_FALSE(replay_bytes(subject, "2\n2 2\n0 0\n", 0.2));
}

TEST(RunInACopy, OutlivesACrashAndAHang) {
  EXPECT_TRUE(run_in_a_copy([] {}, Deadline()));
  EXPECT_FALSE(run_in_a_copy([] { std::raise(SIGSEGV); }, Deadline()));
  EXPECT_FALSE(run_in_a_copy([] { throw JobError("no"); }, Deadline()));
  EXPECT_FALSE(run_in_a_copy([] { pause(); }, Deadline(0)));
}

// A check that crashes in the command would end this test.
TEST(Shrunk, RunsTheCheckOnlyInTheTargetsOwnProcess) {
  Target target = find_target(compiled_targets(), "2048_move");
  target.check_alone = [](std::string_view, const Mutant*) -> Outcome { std::abort(); };
  const Subject subject{&target, find_mutant("merges-twice"), 600};
  const TempFolder out;
  const std::string input = "3\n2 2 4\n0 0 0\n0 0 8\n";
  const Finding found = record(subject, input, replay_bytes(subject, input).value(), out.path());
  const Finding smaller = shrunk(found, out.path(), {.most_tests = 40});
  EXPECT_NE(smaller.input, input);
  EXPECT_EQ(smaller.failure.kind, "move");
  EXPECT_TRUE(exists(smaller.path));
}

TEST(Tracefile, KeepsCoreAndTheReferenceUnderTheirRoot) {
  const Coverage coverage = read_tracefile(
      "SF:/b/fuzz/a.cpp\nDA:1,0\nend_of_record\nSF:core/src/"
      "a.cpp\nDA:1,10\nDA:2,0\nend_of_record\n",
      "/r");
  EXPECT_EQ(coverage.tracefile, "SF:/r/core/src/a.cpp\nDA:1,10\nDA:2,0\nend_of_record\n");
  EXPECT_EQ(coverage.files.at(0).lines, 2);
  EXPECT_EQ(coverage.files.at(0).missed, std::vector{2});
}

}  // namespace
}  // namespace banrye::fuzz
