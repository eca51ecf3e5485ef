#include "fuzz/support/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

[[noreturn]] void cannot_start() {
  throw JobError(tr("cannot start a process: {0}", std::strerror(errno)));
}

// Between fork and exec, so nothing here may allocate.
[[noreturn]] void become(const Launch& launch, std::vector<int>& descriptors, char** arguments,
                         char** variables) {
  setpgid(0, 0);
  if (launch.dies_with_thread) prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (launch.fixed_addresses) personality(ADDR_NO_RANDOMIZE);
  std::signal(SIGPIPE, SIG_DFL);
  // Each is first moved out of the way, since a source may have another's final number.
  const int count = static_cast<int>(descriptors.size());
  for (int& descriptor : descriptors) descriptor = fcntl(descriptor, F_DUPFD_CLOEXEC, count);
  for (int number = 0; number < count; ++number) dup2(descriptors[number], number);
  close_range(count, ~0U, 0);
  if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) {
    execve(arguments[0], arguments, variables);
  }
  _exit(127);
}

}  // namespace

std::vector<char*> pointers_to(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

Pipe Pipe::make() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) cannot_start();
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Child::Child(const Launch& launch) {
  std::vector<char*> arguments = pointers_to(launch.command);
  std::vector<char*> variables = pointers_to(launch.variables);
  std::vector<int> descriptors = launch.descriptors;
  sigset_t held;
  sigset_t before;
  sigemptyset(&held);
  if (launch.held_signal != 0) sigaddset(&held, launch.held_signal);
  pthread_sigmask(SIG_BLOCK, &held, &before);
  id_ = fork();
  if (id_ == 0) become(launch, descriptors, arguments.data(), variables.data());
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (id_ < 0) cannot_start();
  setpgid(id_, id_);
}

Child::~Child() {
  if (id_ == 0) return;
  kill(-id_, SIGKILL);
  wait();
}

void Child::signal(int number) const {
  if (id_ != 0) kill(number == SIGKILL ? -id_ : id_, number);
}

int Child::wait() {
  int status = 0;
  while (id_ != 0 && waitpid(id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_ = 0;
  return status;
}

std::vector<std::string> inherited_variables() {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    variables.emplace_back(*variable);
  }
  return variables;
}

int run_to_end(const Command& command, const std::function<void(std::string_view)>& line,
               const std::function<void(const Child&)>& tick, const Setting& setting) {
  Pipe output = Pipe::make();
  const Descriptor nothing(open("/dev/null", O_RDONLY | O_CLOEXEC));
  std::vector<std::string> variables = inherited_variables();
  variables.insert(variables.begin(), setting.more_variables.begin(), setting.more_variables.end());
  Child child({.command = command,
               .variables = variables,
               .descriptors = {nothing.get(), output.to.get(), output.to.get()},
               .folder = setting.folder,
               .fixed_addresses = true,
               .held_signal = setting.held_signal});
  output.to = {};

  std::string pending;
  std::array<char, 4096> buffer{};
  while (true) {
    if (tick) tick(child);
    pollfd waiting{output.from.get(), POLLIN, 0};
    if (poll(&waiting, 1, 50) <= 0) continue;
    const ssize_t got = read(output.from.get(), buffer.data(), buffer.size());
    if (got == 0) break;
    pending.append(buffer.data(), std::max<ssize_t>(got, 0));
    const std::size_t whole = pending.rfind('\n') + 1;
    for (const std::string_view text : lines_of({pending.data(), whole})) line(text);
    pending.erase(0, whole);
  }
  if (!pending.empty()) line(pending);
  return child.wait();
}

bool run_in_a_copy(const std::function<void()>& work, const Deadline& deadline) {
  Pipe life = Pipe::make();
  const pid_t id = fork();
  if (id < 0) cannot_start();
  if (id == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_DUMPABLE, 0);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);  // Its last words would only confuse.
    try {
      work();
    } catch (...) {
      _exit(1);
    }
    _exit(0);
  }
  life.to = {};
  pollfd end{life.from.get(), POLLIN, 0};
  bool ended = false;
  while (!ended && !deadline.passed()) ended = poll(&end, 1, 50) > 0;
  if (!ended) kill(id, SIGKILL);
  int status = 0;
  while (waitpid(id, &status, 0) < 0 && errno == EINTR) {
  }
  return status == 0;
}

}  // namespace banrye::fuzz
