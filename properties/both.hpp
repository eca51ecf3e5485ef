#pragma once

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name.
/// States a property once, of a type `Solver`, and checks it of the file's `Core` and `Reference`.
#define PROPERTY_OF_BOTH(suite, name)                              \
  template <class Solver>                                          \
  void name();                                                     \
  RC_GTEST_PROP(suite##Core, name, ()) { name<Core>(); }           \
  RC_GTEST_PROP(suite##Reference, name, ()) { name<Reference>(); } \
  template <class Solver>                                          \
  void name()
// NOLINTEND(bugprone-macro-parentheses)
