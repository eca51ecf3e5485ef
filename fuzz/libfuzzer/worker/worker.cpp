#include "fuzz/libfuzzer/worker/worker.hpp"

#include <fcntl.h>
#include <poll.h>

#include <array>
#include <csignal>
#include <cstring>

#include "fuzz/libfuzzer/worker/failure_log.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

std::vector<std::string> sanitizer_variables() {
  std::vector<std::string> variables{
      "UBSAN_OPTIONS=print_stacktrace=1:" + environment("UBSAN_OPTIONS"), "GTEST_TOTAL_SHARDS=1",
      "GTEST_SHARD_INDEX=0", format("{}=1", wants_messages)};
  // Debian's ASan looks only for the symbolizer of its own version, though any will do.
  if (const Path symbolizer = find_program("llvm-symbolizer");
      !symbolizer.empty() && environment("ASAN_SYMBOLIZER_PATH").empty())
    variables.push_back("ASAN_SYMBOLIZER_PATH=" + symbolizer.string());
  return variables;
}

Command flags_for_test(const std::string& name) {
  return {"--banrye_test=" + name,           "--gtest_filter=*",
          "--gtest_also_run_disabled_tests", "--gtest_catch_exceptions=0",
          "--gtest_break_on_failure=0",      "--gtest_throw_on_failure=0"};
}

void Worker::start() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw JobError(tr("cannot start a process: {0}", std::strerror(errno)));
  socket_ = Descriptor(ends[0]);
  Pipe errors = Pipe::make();
  fcntl(errors.from.get(), F_SETFL, O_NONBLOCK);
  errors_ = std::move(errors.from);
  {
    const Descriptor theirs(ends[1]);
    const Descriptor nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
    Launch launch{command_,
                  sanitizer_variables(),
                  {nothing.get(), nothing.get(), errors.to.get(), theirs.get()}};
    launch.command.emplace_back("--serve");
    launch.variables.push_back(
        "ASAN_OPTIONS=handle_abort=1:handle_sigill=1:max_allocation_size_mb=2048:" +
        environment("ASAN_OPTIONS"));
    for (std::string& variable : inherited_variables())
      launch.variables.push_back(std::move(variable));
    launch.fixed_addresses = true;
    server_.emplace(launch);
  }
  log_.clear();
  is_fresh_ = true;
  if (await_reply(Deadline(120, stop_)) && reply_.kind == Reply::ready) return;
  server_.reset();
  if (stop_.stop_requested()) return;
  failure_in_log(log_);  // It throws what the program has said is wrong.
  throw JobError(tr("{0} does not work:\n{1}", command_.front(), log_));
}

bool Worker::read_log() {
  constexpr std::size_t most_kept = 1 << 20;
  std::array<char, 1 << 16> buffer;
  const ssize_t got = read(errors_.get(), buffer.data(), buffer.size());
  if (got > 0) log_.append(buffer.data(), got);
  if (log_.size() > 2 * most_kept) log_.erase(0, most_kept);
  return got > 0;
}

bool Worker::await_reply(const Deadline& deadline) {
  while (!deadline.passed()) {
    std::array<pollfd, 2> ready{{{socket_.get(), POLLIN, 0}, {errors_.get(), POLLIN, 0}}};
    if (poll(ready.data(), ready.size(), 50) <= 0) continue;
    if (ready[1].revents != 0 && read_log()) continue;
    if (ready[0].revents == 0) continue;
    if (!receive_all(socket_.get(), &reply_, sizeof reply_)) {
      reply_ = {Reply::died, server_->wait()};
      server_.reset();
    }
    while (reply_.kind != Reply::passed && !deadline.passed() && read_log()) {
    }
    return true;
  }
  return false;
}

Outcome Worker::ask(Request request, std::string_view text) {
  if (!server_) start();
  if (!server_) return {};
  log_.clear();
  std::string message(reinterpret_cast<const char*>(&request), sizeof request);
  message += text;
  send_all(socket_.get(), message.data(), message.size());
  // A busy machine gives a process only part of the time, and a report takes some too.
  const bool replied = await_reply(Deadline(2 + 3 * request.cpu_seconds, stop_));
  if (!replied) {
    server_.reset();
    reply_ = {Reply::died, SIGKILL, request.cpu_seconds};
    log_ += "\n==banrye== ERROR: it did not end in time\nSUMMARY: banrye: timeout\n";
  }
  is_fresh_ = reply_.kind == Reply::died;
  if (stop_.stop_requested() || reply_.kind == Reply::passed || request.kind == Request::end)
    return {};
  const Outcome failure = failure_in_log(log_);
  return failure ? failure : sudden_death(log_, reply_.status);
}

Outcome Worker::check(std::string_view text, double seconds) {
  return ask({Request::run, text.size(), seconds}, text);
}

Outcome Worker::check_alone(std::string_view text, double seconds) {
  if (server_ && !is_fresh_) ask({Request::end, 0, 1}, {});
  return ask({Request::show_and_run, text.size(), seconds}, text);
}

}  // namespace banrye::fuzz
