// The report on one program, in the order that its author needs: the verdict, the input, the
// source, the first wrong state, and what to do next.
#pragma once

#include "cli/checked.hpp"
#include "cli/fix_report.hpp"
#include "cli/page/page.hpp"

namespace banrye::cli {

/// `fixed` is null after a plain check. `first_steps` are commands to put before the usual ones.
PageReport page_of(const Context& context, const fuzz::Puzzle& puzzle, const Checked& checked,
                   const Fixed* fixed = nullptr, std::vector<Words> first_steps = {});

/// The input, the two answers side by side, and whatever else the program printed.
void add_case(PageReport& page, const fuzz::Puzzle& puzzle, const fuzz::Counterexample& example);
/// Unless the file cannot be read. `legend` says what the marked lines are.
void add_source(PageReport& page, const Path& path, const std::string& legend = "",
                const std::vector<int>& marked = {}, bool ranked = false);
/// Beside the right play, the model of the likely cause plays, if there is one.
void add_plays(PageReport& page, const fuzz::Puzzle& puzzle, const fuzz::Counterexample& example);

}  // namespace banrye::cli
