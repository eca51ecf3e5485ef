// A libFuzzer target for your own function. docs/targets.md has a worked example.
//
//   BANRYE_TARGET("G[4][4]:{0,2,4,8,32768}", input) {
//     const auto rows = input.grid("G");
//     return banrye::same(plain_move(rows), my_move(rows));
//   }
#pragma once

#include "banrye/assume.hpp"
#include "banrye/detail/program.hpp"
#include "banrye/input.hpp"
#include "banrye/same.hpp"

namespace banrye::detail {

const TargetProgram& declared_target(std::string_view shape, Checked (*check)(const Input&),
                                     const char* corpus, int clang);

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

/// Once in a program, outside any namespace. The body is given only valid cases of the shape.
// NOLINTBEGIN(bugprone-macro-parentheses): `input` is a parameter's name.
#define BANRYE_TARGET(shape, input)                                                             \
  static banrye::Checked banrye_check(const banrye::Input& input);                              \
  BANRYE_DETAIL_PROGRAM(                                                                        \
      banrye::detail::declared_target(shape, banrye_check, BANRYE_CORPUS, BANRYE_DETAIL_CLANG)) \
  static banrye::Checked banrye_check([[maybe_unused]] const banrye::Input& input)
// NOLINTEND(bugprone-macro-parentheses)
