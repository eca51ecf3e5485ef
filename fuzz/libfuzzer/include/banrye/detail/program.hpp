// What makes a program a libFuzzer target.
#pragma once

#include <cstddef>
#include <cstdint>

namespace banrye::detail {

struct TargetProgram;

/// Each program defines it, through a macro.
const TargetProgram& this_target();

/// Runs the check. On a difference it prints the report and aborts, so that the engine saves the
/// input.
int test_one_input(const std::uint8_t* data, std::size_t size);

}  // namespace banrye::detail

#define BANRYE_DETAIL_PROGRAM(...)                                                           \
  const banrye::detail::TargetProgram& banrye::detail::this_target() { return __VA_ARGS__; } \
  extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {        \
    return banrye::detail::test_one_input(data, size);                                       \
  }
