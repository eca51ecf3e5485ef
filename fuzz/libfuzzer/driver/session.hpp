// One target's turn, from the start of libFuzzer to the report. After a finding it may be started
// again.
#pragma once

#include <functional>

#include "fuzz/libfuzzer/driver/campaign.hpp"

namespace banrye::fuzz {

/// Is shown the report so far, often, and returns false when the session is not wanted any more.
using Update = std::function<bool(const TargetReport&)>;

/// Never throws: what goes wrong is in the report's `errors`.
TargetReport run_session(const Campaign& campaign, const Subject& subject, std::uint32_t seed,
                         double seconds, const Update& update);

}  // namespace banrye::fuzz
