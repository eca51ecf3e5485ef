// The differential check of the warm hosts: however a program ends, a warm run that passes must be
// one that passes fresh too. Each ending should print 7 and nothing else.
#pragma once

#include "tests/fuzz/judge/workspace.hpp"

namespace banrye::fuzz {

struct Ending {
  std::string code;
  Verdict fresh;
  bool stays_warm = true;  // Or else the host must give way.
};

inline constexpr Verdict passes = Verdict::pass;
inline constexpr Verdict misprints = Verdict::wrong_answer;
inline constexpr Verdict crashes = Verdict::runtime_error;

// One program holds them all, and its input chooses one. `branch` takes a number and its code.
inline void expect_warm_as_fresh(const std::string& name, const std::string& start,
                                 std::string_view branch, const std::string& end,
                                 const std::vector<Ending>& endings) {
  std::string text = start;
  for (std::size_t index = 0; index < endings.size(); ++index)
    text += format(branch, index, endings[index].code);
  Workspace work;
  work.problem.reference = [](const Case&) { return "7"; };
  const ProgramUnderTest built = work.program(name, text + end);
  ProgramUnderTest program = built;
  for (std::size_t index = 0; index < endings.size(); ++index) {
    const Ending& ending = endings[index];
    SCOPED_TRACE(ending.code);
    const Case input(format("{}\n", index));
    const Graded real = program.run(input, Start::fresh);
    EXPECT_EQ(id_of(real.verdict), id_of(ending.fresh)) << real.run.err.text();
    if (!program.runner(BuildKind::plain).trusts_host())
      program = built.changed([](auto& /*setup*/) {});
    // It runs twice, since nothing may be left over.
    for (int again = 0; again < (ending.stays_warm ? 2 : 1); ++again) {
      const Graded warm = program.run(input, Start::warm);
      EXPECT_EQ(id_of(warm.verdict), id_of(real.verdict));
      EXPECT_EQ(warm.answer, real.answer);
      EXPECT_EQ(warm.run.warm, ending.stays_warm);
    }
  }
}

}  // namespace banrye::fuzz
