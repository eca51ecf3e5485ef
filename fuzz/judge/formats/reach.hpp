#pragma once

#include "fuzz/shape/declared.hpp"
#include "fuzz/support/stop.hpp"

namespace banrye::fuzz {

struct Reaches {
  Reach quick;       ///< Within this, the reference can answer thousands of cases.
  Reach affordable;  ///< Within this, it answers in time.
};

/// Times a program, such as the reference, on ever larger values, and then on ever larger sizes.
/// `cost` gives its seconds on a case, or infinity if it has no answer.
Reaches find_reaches(const Declared& shape, const std::function<double(const Case&)>& cost,
                     const Progress& progress);

}  // namespace banrye::fuzz
