// Child processes.
#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/support/descriptor.hpp"
#include "fuzz/support/files.hpp"
#include "fuzz/support/stop.hpp"

namespace banrye::fuzz {

using Command = std::vector<std::string>;

/// A file's name, so that no program takes it for a flag or for a file of flags.
inline std::string as_operand(const std::string& name) {
  return name.find_first_of("-@") == 0 ? "./" + name : name;
}

struct Pipe {
  Descriptor from;
  Descriptor to;

  static Pipe make();
};

struct Launch {
  Command command;                     ///< The first word is a path.
  std::vector<std::string> variables;  ///< NAME=value. The whole environment.
  std::vector<int> descriptors;        ///< What become the child's 0, 1, 2, ...
  Path folder;                         ///< Empty for the present one.
  /// Killed if the thread that started it ends. A warden needs no such tie: it watches a pipe.
  bool dies_with_thread = true;
  /// So that a run which depends on its addresses repeats. A container may refuse this.
  bool fixed_addresses = false;
  /// It starts with this signal blocked, so that one sent at any time waits to be noticed.
  int held_signal = 0;
};

/// A process in a group of its own, so that Ctrl-C reaches it only through us.
class Child {
 public:
  explicit Child(const Launch& launch);
  /// Kills the group, if the child has not been waited for.
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  pid_t id() const { return id_; }
  void signal(int number) const;
  /// The status, as waitpid gives it.
  int wait();

 private:
  pid_t id_;
};

/// As exec takes them, with a null at the end.
std::vector<char*> pointers_to(const std::vector<std::string>& strings);

std::vector<std::string> inherited_variables();

/// What `run_to_end` takes of a Launch.
struct Setting {
  std::vector<std::string> more_variables;
  Path folder;
  int held_signal = 0;
};

/// Runs one of our own or the system's programs to its end, and returns its status.
/// Stdout and stderr come a line at a time. `tick` is called about 20 times a second.
int run_to_end(const Command& command, const std::function<void(std::string_view)>& line,
               const std::function<void(const Child&)>& tick = {}, const Setting& setting = {});

/// Runs work that may crash or hang in a copy of this process, which must have no other thread.
/// False unless the work came to its end before the deadline.
bool run_in_a_copy(const std::function<void()>& work, const Deadline& deadline);

}  // namespace banrye::fuzz
