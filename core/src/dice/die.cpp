#include "core/src/dice/orientation_table.hpp"

namespace banrye::detail {

constinit const OrientationTable orientations = build_orientation_table();

}  // namespace banrye::detail
