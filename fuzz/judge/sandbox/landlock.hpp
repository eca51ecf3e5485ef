// Confinement that needs no namespaces, for where bubblewrap is missing or refused.
#pragma once

#include <sys/types.h>

namespace banrye::fuzz {

bool has_landlock();

/// The warden makes one, and each program that it starts enters it.
class Landlock {
 public:
  /// Takes these off the front of the arguments:
  ///   --read PATH    it may read and run what is there
  ///   --write PATH   and change it
  ///   --share PATH   it may make files there, and use those whose names it knows
  ///   --modes        it may set the modes and the times of files
  explicit Landlock(char**& arguments);

  /// For good, and for its children too. False, with errno set, if that could not be done.
  bool enter() const;

 private:
  int ruleset_;
  bool sets_modes_ = false;
  pid_t warden_;
  pid_t judge_;
};

}  // namespace banrye::fuzz
