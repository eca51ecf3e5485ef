// The part of gtest.hpp that is in the library, which knows no GoogleTest.
#pragma once

#include "banrye/detail/property.hpp"

namespace banrye::detail {

struct TestEntry {
  const char* name;
  Property (*make)();
  const char* corpus;  ///< The folder that holds a folder for each test.
  int clang;
};

/// Returns the test's number, from 0.
int register_test(const TestEntry& entry);

struct Tried {
  bool passed;
  std::string report;
};

/// Checks the test's corpus and some fresh cases, in another process.
Tried try_test(int number);

/// Whether banrye has started this program, to fuzz or replay one test or to learn what it has.
bool is_run_as_target();
[[noreturn]] void run_as_target();

}  // namespace banrye::detail
