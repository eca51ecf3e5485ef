// The shape that a C++ type stands for. docs/parameters.md has the table.
//
// Users keep cases of these shapes, so what a type gives may allow more later, but never less.
#pragma once

#include <set>
#include <string>

#include "banrye/detail/arguments.hpp"

namespace banrye::fuzz {

/// Its values are written as one quoted string.
bool is_text(const detail::Type& type);

class TypeShapes {
 public:
  /// Keeps its own fields from taking this name.
  void reserve(const std::string& name) { taken_.insert(name); }

  /// Fields that give the type's values in the order of a tape. Unless it is `in_a_line`, a
  /// sequence of things that have parts gives each of them a line.
  std::string shape_of(const detail::Type& type, const std::string& name, bool in_a_line);

  /// How many fields it has written.
  int fields() const { return fields_; }

 private:
  std::string field(std::string name);
  std::string shape_of_many(const detail::Type& type, const std::string& name, bool in_a_line);

  std::set<std::string> taken_{"f32", "f64", "bytes"};
  int fields_ = 0;
};

}  // namespace banrye::fuzz
