// Each gives a valid case: its own argument, if no try made another.
#pragma once

#include "fuzz/shape/language/builder.hpp"

namespace banrye::fuzz::language {

/// Edits a copy, and fixes what that breaks.
template <class Edit>
Values edited(const Values& values, const Reach& reach, Random& random, const Edit& edit) {
  constexpr int most_tries = 8;
  // What an edit leaves to be drawn is small, however large the case may become.
  const Reach modest{std::min(reach.size, 8), reach.magnitude, reach.values};
  for (int tries = 0; tries < most_tries; ++tries) {
    Values next = values;
    edit(next);
    if (!complete(next, {}, modest, random)) return next;
  }
  return values;
}

Values mutated(const Values& values, const Reach& reach, Random& random);

/// The first case, with some of the other's values in place of its own or among them.
Values crossed(const Values& one, const Values& other, const Reach& reach, Random& random);

}  // namespace banrye::fuzz::language
