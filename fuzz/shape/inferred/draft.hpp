#pragma once

#include <string>
#include <vector>

namespace banrye::fuzz::inferred {

/// Its sentences are translated.
struct Draft {
  std::string shape;  ///< Every sample meets it. It is empty if none was found.
  std::vector<std::string> guesses;
  std::vector<std::string> unknowns;  ///< What could not be told, or why there is no shape.
};

Draft draft_declaration(const std::vector<std::string>& samples);

}  // namespace banrye::fuzz::inferred
