// How a block whose count is not written comes to its end.
#pragma once

#include "fuzz/shape/language/syntax.hpp"

namespace banrye::fuzz::language {

/// Where a part of a shape stands in a line of the input.
struct InLine {
  bool joins = false;     ///< It goes on with a line that has begun.
  bool followed = false;  ///< Something may come after it on its line.
};

/// Sets the block's `end` and its `marks`, by what follows it in the finished declaration. Throws a
/// Mistake if a reader could not tell where it ends.
void settle_ending(Declaration& declaration, int block, InLine in_line);

}  // namespace banrye::fuzz::language
