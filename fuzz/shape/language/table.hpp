#pragma once

#include <list>
#include <numeric>
#include <utility>
#include "fuzz/shape/language/values.hpp"

namespace banrye::fuzz::language {

/// A rule's fields side by side. A row is one turn of their block, or one index of their lists. If
/// their block is a branch, it is one turn of the repeat around that in which the branch is taken.
class Table {
 public:
  Table(const Rule& rule, const Scope& scope);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  std::size_t rows() const;
  /// One slot a field, but a word has one for each letter.
  std::vector<Slot> row(std::size_t index) const;
  Wide& at(std::size_t index, int column) const;
  /// A field's bounds may depend on the fields before it in the row. False if one is now empty.
  bool update_domains(std::size_t index) const;
  /// Whether the row is within its bounds, and meets its turn's `require`s.
  bool fits(std::size_t index) const;
  /// Adds a letter to a word that has a length of its own, if the row has one with room.
  bool lengthen(std::size_t index) const;
  /// What gives the number of rows, or null for a grid or a branch.
  const Expression* length() const;
  /// The numbers that the two fields of a graph's rule range over.
  std::optional<Domain> vertices() const;
  /// The same for rows that hold the same. With `either_way`, that is in either order.
  std::uint64_t key(std::size_t index, bool either_way = false) const;
  /// Of the rows as the edges of a directed graph: some without which it has no cycle. It has none
  /// if there are none, and turning them round makes none but for loops.
  std::vector<std::size_t> back_edges() const;
  bool is_of_a_branch() const { return scope_.declaration.blocks[rule_.turns_of].is_branch; }

 private:
  Cells& cells(std::size_t index, int field) const;
  Scope turn(std::size_t index) const;
  std::vector<const Scope*> gather(int block);

  const Rule& rule_;
  const Scope& scope_;
  std::list<Scope> gathered_;
  std::vector<const Scope*> branches_;
};

/// Union-find.
class Components {
 public:
  explicit Components(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  std::size_t root(std::size_t vertex) {
    while (parents_[vertex] != vertex) vertex = parents_[vertex] = parents_[parents_[vertex]];
    return vertex;
  }

  /// The root of `into` is the new root. False if they were together already.
  bool join(std::size_t vertex, std::size_t into) {
    const std::size_t top = root(into);
    return std::exchange(parents_[root(vertex)], top) != top;
  }

 private:
  std::vector<std::size_t> parents_;
};

/// One value of a field of `among` or `rearranged`, or one whole word.
struct Item {
  Cells* cells;
  Wide* value;  ///< Null for a word.

  std::uint64_t key() const;
};

/// Of the rule's first field for column 0, and of its second for 1.
std::vector<Item> items_of(const Rule& rule, const Scope& scope, int column);

/// Whether a text has a space there that stands between no two words.
bool is_stray_space(const std::vector<Wide>& text, std::size_t index);

bool is_on_border(const Cells& grid, std::size_t index);

bool holds(const Rule& rule, const Scope& scope);

}  // namespace banrye::fuzz::language
