// A libFuzzer target for your own function. docs/targets.md has a worked example.
//
//   BANRYE_TARGET("G[4][4]:{0,2,4,8,32768}", input) {
//     const auto rows = input.grid("G");
//     return banrye::same(plain_move(rows), my_move(rows));
//   }
#pragma once

#include <cstddef>
#include <cstdint>

#include "banrye/assume.hpp"
#include "banrye/input.hpp"
#include "banrye/same.hpp"

namespace banrye::detail {

struct TargetProgram;

/// Each program defines it, through one of the macros below.
const TargetProgram& this_target();

const TargetProgram& declared_target(std::string_view shape, Checked (*check)(const Input&),
                                     const char* corpus, int clang);
/// One of banrye's own, whose shape and check are written in C++.
const TargetProgram& compiled_target(std::string_view name);

/// Runs the check. On a difference it prints the report and aborts, so that the engine saves the
/// input.
int test_one_input(const std::uint8_t* data, std::size_t size);

}  // namespace banrye::detail

// The coverage tools must be those of the compiler.
#ifdef __clang_major__
#define BANRYE_DETAIL_CLANG __clang_major__
#else
#define BANRYE_DETAIL_CLANG 0
#endif

// Our CMake functions set it to the folder of the seeds.
#ifndef BANRYE_CORPUS
#define BANRYE_CORPUS ""
#endif

#define BANRYE_DETAIL_PROGRAM(...)                                                           \
  const banrye::detail::TargetProgram& banrye::detail::this_target() { return __VA_ARGS__; } \
  extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {        \
    return banrye::detail::test_one_input(data, size);                                       \
  }

/// Once in a program, outside any namespace. The body is given only valid cases of the shape.
// NOLINTBEGIN(bugprone-macro-parentheses): `input` is a parameter's name.
#define BANRYE_TARGET(shape, input)                                                             \
  static banrye::Checked banrye_check(const banrye::Input& input);                              \
  BANRYE_DETAIL_PROGRAM(                                                                        \
      banrye::detail::declared_target(shape, banrye_check, BANRYE_CORPUS, BANRYE_DETAIL_CLANG)) \
  static banrye::Checked banrye_check([[maybe_unused]] const banrye::Input& input)
// NOLINTEND(bugprone-macro-parentheses)

#define BANRYE_DETAIL_COMPILED_TARGET(name) \
  BANRYE_DETAIL_PROGRAM(banrye::detail::compiled_target(name))
