// Works out the 24 orientations from geometry, at compile time.
#pragma once

#include "banrye/core/die.hpp"

namespace banrye::detail {

// An orientation is where the three faces 1, 3 and 2 point, as unit vectors (east, north, up).
struct Vector {
  int east, north, up;

  bool operator==(const Vector&) const = default;
};
using Frame = std::array<Vector, 3>;

// A quarter turn that takes "up" to the heading and leaves the axis across it alone.
constexpr Vector tipped(Vector v, int heading) {
  const int east = std::array{1, 0, -1, 0}[heading];
  const int north = std::array{0, -1, 0, 1}[heading];
  const int along = v.east * east + v.north * north;
  return {v.east + (v.up - along) * east, v.north + (v.up - along) * north, -along};
}

constexpr int face_toward(const Frame& frame, Vector side) {
  constexpr std::array pips{1, 3, 2};
  for (int axis = 0;; ++axis) {
    if (frame[axis] == side) return pips[axis];
    if (frame[axis] == Vector{-side.east, -side.north, -side.up}) return 7 - pips[axis];
  }
}

// A breadth-first walk from the start numbers the orientations as it meets them.
constexpr OrientationTable build_orientation_table() {
  OrientationTable table{};
  std::array<Frame, 24> frames{{{{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}}}};
  int count = 1;
  for (int index = 0; index < count; ++index) {
    const Frame frame = frames[index];
    table.faces[index] = {face_toward(frame, {0, 0, 1}), face_toward(frame, {0, 0, -1}),
                          face_toward(frame, {0, 1, 0}), face_toward(frame, {0, -1, 0}),
                          face_toward(frame, {1, 0, 0}), face_toward(frame, {-1, 0, 0})};
    for (int heading = 0; heading < 4; ++heading) {
      const Frame next{tipped(frame[0], heading), tipped(frame[1], heading),
                       tipped(frame[2], heading)};
      int found = 0;
      while (found < count && frames[found] != next) ++found;
      if (found == count) frames[count++] = next;
      table.rolled[index][heading] = static_cast<std::uint8_t>(found);
    }
  }
  return table;
}

}  // namespace banrye::detail
