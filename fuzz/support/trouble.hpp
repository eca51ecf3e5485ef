#pragma once

#include <stdexcept>

namespace banrye::fuzz {

/// The job could not be done: a file cannot be written, a tool is missing. Exit code 2.
class Trouble : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One of a problem's own programs is at fault, so no solution can be judged.
class HelperFault : public Trouble {
 public:
  using Trouble::Trouble;
};

/// The checker fails on what one program printed, though it works on the right answer.
class UnjudgedOutput : public Trouble {
 public:
  using Trouble::Trouble;
};

}  // namespace banrye::fuzz
