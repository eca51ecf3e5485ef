// How a finding of the fuzz targets is shown.
#pragma once

#include <vector>

#include "cli/page/page.hpp"
#include "fuzz/campaign/finding.hpp"

namespace banrye::cli {

/// Prints them, and adds them to the JSON's "findings".
void report_findings(Context& context, const std::vector<fuzz::Finding>& findings);

/// A finding outranks another target's trouble, but the trouble is still told.
int exit_code(Context& context, const std::vector<fuzz::Finding>& findings, const Words& troubles);

/// The JSON keys "target" and "test".
Json names_of(const fuzz::Target& target);

/// All that the terminal shows below its heading.
std::string text_of(const Context& context, const fuzz::Finding& finding);
PageReport page_of(const Context& context, const fuzz::Finding& finding);

/// Nothing if the case is too large to trace.
std::optional<fuzz::Trace> trace_if_small(const fuzz::Puzzle& puzzle, const fuzz::Case& input,
                                          const fuzz::Mutant* mutant);

}  // namespace banrye::cli
