// The report on a finding of the fuzz targets.
#pragma once

#include "cli/verb.hpp"
#include "fuzz/libfuzzer/driver/finding.hpp"
#include "fuzz/problem/problem.hpp"

namespace banrye::cli {

Report report_on(const Context& context, const fuzz::Finding& finding);

/// A report for each finding, and then one that sums the job up.
std::vector<Report> pages_on(const Context& context, const std::vector<fuzz::Finding>& findings,
                             Report summary, const Words& errors);

/// Adds them to the context's report, and to its "findings".
void report_findings(Context& context, const std::vector<fuzz::Finding>& findings);

/// A finding outranks another target's error, but each error is still told, once.
int exit_code(Context& context, const std::vector<fuzz::Finding>& findings, const Words& errors);

/// The JSON keys "target" and "test".
Json names_of(const fuzz::Target& target);

/// Nothing if the problem has no tracer, or the case is too large for it.
std::optional<fuzz::Trace> trace_if_small(const fuzz::Problem& problem, const fuzz::Case& input,
                                          const fuzz::Mutant* mutant);

}  // namespace banrye::cli
