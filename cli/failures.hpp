// How a finding of the fuzz targets is shown.
#pragma once

#include <vector>

#include "cli/page/page.hpp"
#include "fuzz/campaign/finding.hpp"

namespace banrye::cli {

/// Prints them, and adds them to the JSON's "findings".
void report_findings(Context& context, const std::vector<fuzz::Finding>& findings);

PageReport page_of(const Context& context, const fuzz::Finding& finding);

/// Nothing if the case is too large to trace.
std::optional<fuzz::Trace> trace_if_small(const fuzz::Puzzle& puzzle, const fuzz::Case& input,
                                          const fuzz::Mutant* mutant);

}  // namespace banrye::cli
