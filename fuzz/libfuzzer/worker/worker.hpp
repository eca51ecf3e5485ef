// Checks cases in another process, which may crash or hang.
#pragma once

#include <optional>

#include "fuzz/libfuzzer/worker/protocol.hpp"
#include "fuzz/problem/target.hpp"
#include "fuzz/support/process.hpp"

namespace banrye::fuzz {

/// For a sanitized target, so that each way of dying prints a stack, and each failure can be
/// translated.
std::vector<std::string> sanitizer_variables();

/// The flags that choose one test of a GoogleTest program, whatever the environment says.
Command flags_for_test(const std::string& name);

/// The program is started when it is first needed. A JobError says that it cannot be.
class Worker {
 public:
  /// `command` starts a target.
  explicit Worker(Command command, std::stop_token stop = {})
      : command_(std::move(command)), stop_(std::move(stop)) {}

  /// In a process that may have checked other cases. More CPU time than `seconds` is a hang, and so
  /// is a wait of some times that. No failure after a stop.
  Outcome check(std::string_view text, double seconds);
  /// In a fresh process. The failure has its arguments and its step.
  Outcome check_alone(std::string_view text, double seconds);

  /// Of the last check.
  const Reply& reply() const { return reply_; }

 private:
  void start();
  Outcome ask(Request request, std::string_view text);
  /// False if the deadline has passed.
  bool await_reply(const Deadline& deadline);
  bool read_log();

  Command command_;
  std::stop_token stop_;
  std::optional<Child> server_;
  Descriptor socket_;
  Descriptor errors_;
  std::string log_;
  Reply reply_{};
  bool is_fresh_ = true;
};

}  // namespace banrye::fuzz
