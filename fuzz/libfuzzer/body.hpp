// Runs the code that a user wrote for a case, or for one step of it.
#pragma once

#include <functional>

#include "banrye/same.hpp"
#include "fuzz/libfuzzer/worker/assumptions.hpp"
#include "fuzz/problem/target.hpp"

namespace banrye::fuzz {

/// One run of a user's code on a case.
struct Checking {
  bool shows = false;  ///< Print the arguments and each step first.
  Attempts attempts;
};

/// A failed expectation comes before what the body returns. Any exception but a rejection goes on,
/// to end the program with its stack whole.
Outcome run_body(std::size_t step, Checking& checking, const std::function<Checked()>& body);

}  // namespace banrye::fuzz
