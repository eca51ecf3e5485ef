// Before a solution is blamed for an answer, the reference must show that it means that answer.
#pragma once

#include "fuzz/judge/problem/reference.hpp"

namespace banrye::fuzz {

/// Throws a HelperFault if the reference answers one of the cases by chance. Each has the answer
/// that the reference gave before.
void require_steady(Reference& reference, const Compare& compare, std::span<const TestCase> cases);

}  // namespace banrye::fuzz
