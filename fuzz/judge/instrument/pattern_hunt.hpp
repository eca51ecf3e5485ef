#pragma once

#include "fuzz/judge/instrument/line_counter.hpp"
#include "fuzz/judge/run/hunt.hpp"

namespace banrye::fuzz {

/// Hunts among patterns for so many seconds. With a counter, they use the program's own constants,
/// and every other case is one that its counted steps show to be slow. It outlives a stop.
Hunted hunt_patterns(const ProgramUnderTest& program, const LineCounter* counter,
                     std::uint64_t seed, double seconds, const Progress& progress);

}  // namespace banrye::fuzz
