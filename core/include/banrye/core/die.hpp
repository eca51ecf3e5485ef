// The die as one of 24 orientations, rolled by table.
#pragma once

#include <array>
#include <cstdint>

#include "banrye/core/dice_case.hpp"

namespace banrye {

struct Faces {
  int top = 1, bottom = 6, north = 2, south = 5, east = 3, west = 4;

  bool operator==(const Faces&) const = default;
};

namespace detail {

struct OrientationTable {
  std::array<Faces, 24> faces;
  std::array<std::array<std::uint8_t, 4>, 24> rolled;
};

extern const OrientationTable orientations;

}  // namespace detail

class Die {
 public:
  static constexpr int orientation_count = 24;

  /// The die as the puzzle starts it.
  Die() = default;

  Die rolled(Heading heading) const {
    Die next;
    next.index_ = detail::orientations.rolled[index_][static_cast<int>(heading)];
    return next;
  }

  const Faces& faces() const { return detail::orientations.faces[index_]; }

  /// From 0 to 23; different for each orientation.
  int index() const { return index_; }

  bool operator==(const Die&) const = default;

 private:
  std::uint8_t index_ = 0;
};

}  // namespace banrye
