// How the result of `fix` is shown: as text and as JSON, with the sentences that the page shares.
#pragma once

#include "cli/context.hpp"
#include "fuzz/judge/fix.hpp"

namespace banrye::cli {

struct Fixed {
  fuzz::FixReport report;  ///< With --hint, its edit has been taken out.
  bool is_mendable = false;
  /// The case on which the watch was asked. Empty if the puzzle has no watch.
  std::string watched_input;
};

/// A state that the watch saw or expected.
struct ShownState {
  std::string key;  ///< As in JSON.
  std::string label;
  std::string board;  ///< Rows of numbers; or else there are facts.
  Words facts;
};

std::vector<ShownState> states_of(const fuzz::PlacedDivergence& found);
/// Introduces the case on which the watch saw the step. Empty if that is the counterexample.
std::string other_case_line(const Fixed& fixed);
/// How to read the boards that the watch saw. Empty if it shows none.
std::string boards_line(const fuzz::PlacedDivergence& found);
/// The first step that the rules forbid, or why none was seen.
std::string watch_line(const fuzz::Watched& watched);
/// How the edit was tested, or why none is shown.
std::string mending_line(const Fixed& fixed);

inline constexpr std::size_t suspects_shown = 5;

void show(Console& console, const Fixed& fixed);
void add_json(Json& json, const fuzz::FixReport& report);

}  // namespace banrye::cli
