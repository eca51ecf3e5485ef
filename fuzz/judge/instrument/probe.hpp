// Runs an instrumented program, and reads what its probe has noted.
//
// The two share a file, named by BANRYE_PROBE, of 32-bit words and then a log. The first five words
// are the fuel, the log's length, the log's offset, the most rows and columns to log of an array,
// and the most visits at which a point logs its variables. Each point burns one of the fuel, and
// the program stops when none is left. In the log, a line is a point's word and then, after a tab
// each, a variable's number and its value. The value is left out if it is the same as last time.
#pragma once

#include "fuzz/judge/instrument/instrument.hpp"
#include "fuzz/judge/run/program_under_test.hpp"

namespace banrye::fuzz {

struct ProbeSettings {
  std::vector<Switch> switches;
  std::string text;  ///< For a launcher.
  std::int32_t fuel = INT32_MAX;
  int side = 0;
  int most_visits = 0;
  bool wants_counts = true;
};

struct Traced {
  Graded graded;
  std::vector<std::uint32_t> counts;  ///< For each point.
  std::int64_t fuel_burnt = 0;
  std::string log;
};

/// What it shows is good for searching, and never for a verdict. It may be run from any thread.
class InstrumentedProgram {
 public:
  InstrumentedProgram(Instrumented code, ProgramUnderTest program);

  const Instrumented& code() const { return code_; }
  /// One whose answers are not compared, so that its runs cost the reference nothing.
  InstrumentedProgram uncompared() const;
  Traced run(const Case& input, const ProbeSettings& settings, double seconds) const;

 private:
  struct Probe;

  Instrumented code_;
  ProgramUnderTest program_;
  std::shared_ptr<ObjectPool<Probe>> probes_;
};

}  // namespace banrye::fuzz
