// The parts of a case that can grow and shrink at any place: words, lists and the turns of blocks.
#pragma once

#include "fuzz/shape/language/values.hpp"

namespace banrye::fuzz::language {

/// An edit may move the runs inside this one, so it must be the last use of them all. The case then
/// needs `complete`.
struct Run {
  int owner = 0;                         ///< The number of its field or its block.
  Cells* cells = nullptr;                ///< If it is a word or a list.
  std::vector<Record>* turns = nullptr;  ///< If it is a block's.
  Wide* count = nullptr;                 ///< The field that gives its length, if just one does.

  std::size_t size() const { return cells != nullptr ? cells->values.size() : turns->size(); }
  bool is_like(const Run& other) const {
    return owner == other.owner && (cells == nullptr) == (other.cells == nullptr);
  }

  /// Calls `change` with its vector of values or of turns, and then fixes the count.
  template <class Change>
  void edit(Change change) const {
    if (cells != nullptr) {
      change(cells->values);
    } else {
      change(*turns);
    }
    update_count();
  }

  void update_count() const {
    if (cells != nullptr) cells->columns = size();
    if (count != nullptr) *count = size();
  }

  /// Inserts a copy of part of a run that is like this one, or of this one itself.
  void insert(std::size_t place, const Run& source, std::size_t first, std::size_t length) const;
};

/// Those of the scope's own record.
std::vector<Run> own_runs(const Scope& scope);
/// Those of the scope and of all inside it.
std::vector<Run> all_runs(const Scope& scope);

}  // namespace banrye::fuzz::language
