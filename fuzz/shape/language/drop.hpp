#pragma once

#include "fuzz/shape/language/values.hpp"

namespace banrye::fuzz::language {

/// Some of the things that a field counts, such as rows or vertices, numbered from 0.
struct Span {
  Wide first;
  Wide length;
};

/// Lowers a field of the scope's own block, and takes those things out of every list, grid and
/// block that it counts. With `renumber`, a value that is an index of one of them is fixed too:
/// later indices move down, a turn that names a dropped one goes, and in a tree its edges pass to
/// a neighbour. The result still needs `complete`.
void drop(const Scope& scope, int field, Span span, bool renumber);

/// Whether any field is an index of the things that this one counts.
bool has_indices(const Declaration& declaration, int field);

}  // namespace banrye::fuzz::language
