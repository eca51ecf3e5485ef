#pragma once

#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

/// Why some bytes are not of this shape, if they are not.
using Objection = std::function<std::optional<InputError>(const Shape&)>;

/// The problem that these bytes are a case of, or the error of the reader that got furthest.
/// The reader is each shape's own, unless another is given.
Result<ProblemPointer, InputError> identify(std::string_view bytes,
                                            const std::vector<ProblemPointer>& problems,
                                            const Objection& objection = {});

}  // namespace banrye::fuzz
