#pragma once

namespace banrye::detail {

/// Is thrown to leave a case or a step. The case is left even if the code under test catches it.
struct Rejected {};

[[noreturn]] void reject();
bool is_rejected();

}  // namespace banrye::detail

/// Leaves the case, or the step of a sequence, unless the condition holds. That is no failure.
#define BANRYE_ASSUME(...) ((__VA_ARGS__) ? void() : ::banrye::detail::reject())
