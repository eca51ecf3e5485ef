#pragma once

#include "fuzz/libfuzzer/driver/finding.hpp"
#include "fuzz/search/proof.hpp"

namespace banrye::fuzz {

struct ExhaustedTarget {
  std::optional<Proof> proof;
  std::optional<Finding> finding;  ///< The first, which is shrunk and saved under `out`.
};

/// Checks a target on every case, in order of size. It must have a shape.
ExhaustedTarget exhaust_target(const Subject& subject, const Deadline& deadline, const Path& out,
                               const Progress& progress);

}  // namespace banrye::fuzz
