#pragma once

#include "fuzz/judge/formats/helper.hpp"

namespace banrye::fuzz {

/// Asks a checker, as `checker INPUT OUTPUT ANSWER`. It must outlive the result. The last two
/// files have no blanks at the ends of their lines, and a final newline only if that is asked for.
Compare by_checker(Helper& checker, bool final_newline);

}  // namespace banrye::fuzz
