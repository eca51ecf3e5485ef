#pragma once

#include <vector>

#include "fuzz/shape/operands.hpp"
#include "fuzz/support/random.hpp"

namespace banrye::fuzz {

/// The floating-point constants of this program. Clang reports no comparison of such numbers, but
/// their constants lie among its read-only data. Much else that lies there looks like one too.
class RealConstants {
 public:
  RealConstants();

  Operands draw(Random& random) const;

 private:
  using Constant = std::pair<int, std::uint64_t>;  // Its width in bits, and its encoding.

  template <class Real>
  void gather(const char* start, std::size_t length);

  std::vector<Constant> round_;  // Those of few digits, as people write them.
  std::vector<Constant> all_{{64, 0}};
};

}  // namespace banrye::fuzz
