#include <gtest/gtest.h>

#include "fuzz/judge/sandbox/sandbox.hpp"
#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {
namespace {

Run run_script(const std::string& script, RunLimits limits = {.seconds = 20},
               std::string_view input = "") {
  return Sandbox({.command = {"/bin/sh", "-c", script}}, limits, Workspace::isolation(), {})
      .run(input);
}

TEST(Sandbox, GivesTheInputAndKeepsTheStreamsApart) {
  const fuzz::Run run = run_script("cat; echo said >&2; exit 3", {.seconds = 20}, "given\n");
  EXPECT_EQ(std::tuple(run.end, run.code, run.output, run.err.text()),
            std::tuple(Run::exited, 3, "given\n", "said\n"));
}

TEST(Sandbox, TellsASignalFromAnExitCode) {
  const fuzz::Run run = run_script("kill -SEGV $$");
  EXPECT_EQ(std::pair(run.end, run.code), std::pair(Run::signalled, SIGSEGV));
}

TEST(Sandbox, EndsWhatSpinsOrSleepsForEver) {
  EXPECT_EQ(run_script("while :; do :; done", {.seconds = 0.05}).end, Run::out_of_time);
  EXPECT_EQ(run_script("sleep 600", {.seconds = 0.3}).end, Run::idle);
}

TEST(Sandbox, BoundsMemoryOutputAndProcesses) {
  EXPECT_EQ(run_script("tail /dev/zero", {.seconds = 60, .megabytes = 32}).end, Run::out_of_memory);
  EXPECT_EQ(run_script("yes", {.seconds = 60, .output_megabytes = 1}).end, Run::out_of_output);
  EXPECT_EQ(run_script("for n in 1 2 3 4 5 6 7 8; do sleep 600 & done; wait",
                       {.seconds = 60, .processes = 4})
                .end,
            Run::too_many_processes);
}

TEST(Sandbox, NoFileReachesTheNextRun) {
  Sandbox sandbox(
      {.command =
           {"/bin/sh", "-c",
            "cat own made/* ../mark; ls -d made; mkdir made; ls | tee own made/a ../mark >&2"},
       .files = {{"own", "old\n"}}},
      {.seconds = 20}, Workspace::isolation(), {});
  EXPECT_EQ(sandbox.run("").output, "old\n");
  EXPECT_EQ(sandbox.run("").output, "old\n");
}

TEST(Sandbox, AStopInterruptsIt) {
  const std::stop_source source;
  Sandbox sandbox({.command = {"/bin/true"}}, {}, Workspace::isolation(), source.get_token());
  source.request_stop();
  EXPECT_THROW(sandbox.run(""), Interrupted);
}

TEST(Sandbox, SeesWhetherTheCaseIsRead) {
  for (const auto& [script, reads] :
       {std::pair("read n", true), {"cat /dev/stdin", true}, {"echo 1", false}}) {
    Sandbox sandbox({.command = {"/bin/sh", "-c", script}}, {.seconds = 20}, Workspace::isolation(),
                    {});
    EXPECT_EQ(sandbox.reads("1\n"), reads) << script;
  }
}

TEST(Excerpt, KeepsBothEndsAndCountsTheRest) {
  Excerpt excerpt;
  for (int line = 0; line < 10; ++line) excerpt.append(format("{}\n", line), 4);
  EXPECT_EQ(excerpt.text(), "0\n1\n\n...\n8\n9\n");
  EXPECT_EQ(excerpt.size(), 20U);
}

}  // namespace
}  // namespace banrye::fuzz
