#pragma once

#include <stdexcept>

namespace banrye::fuzz {

/// The job could not be done: a file cannot be written, a tool is missing. Exit code 2.
class JobError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One of a problem's own programs is at fault, so no solution can be judged.
class HelperFault : public JobError {
 public:
  using JobError::JobError;
};

/// The checker fails on what one program printed, though it works on the right answer.
class UnjudgedOutput : public JobError {
 public:
  using JobError::JobError;
};

}  // namespace banrye::fuzz
