// The warden is the first process in a sandbox: it starts the program, and cleans up after it.
//
//   warden [--landlock RULE...] STACK_BYTES FILE_BYTES PROCESSES COMMAND...
//
// For each byte on descriptor 3 it runs the command once, kills whatever that left behind, and
// writes "WAIT_STATUS CPU_MICROSECONDS PEAK_KILOBYTES" on 4. Descriptors 5 and 6, if open, become
// the command's 3 and 4. When 3 closes, even because banrye was killed, it kills all and ends.
// The rules confine the command, and not the warden; see landlock.hpp.
//
//   warden --opens LOG COMMAND...
//
// runs the command once, and lists the files that it tries to open.

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>

#include "fuzz/judge/sandbox/landlock.hpp"
#include "fuzz/judge/sandbox/opened_files.hpp"
#include "fuzz/judge/sandbox/process_tree.hpp"

namespace {

constexpr int requests = 3;
constexpr int replies = 4;

// In a sandbox the warden is process 1 of its own namespace.
bool in_sandbox() { return getpid() == 1; }

void set_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

[[noreturn]] void become(char** arguments, bool sandboxed,
                         const std::optional<banrye::fuzz::Landlock>& landlock) {
  setpgid(0, 0);
  set_limit(RLIMIT_STACK, std::strtoull(arguments[1], nullptr, 10));
  set_limit(RLIMIT_FSIZE, std::strtoull(arguments[2], nullptr, 10));
  // Outside a sandbox this limit would count all of the user's other processes too.
  if (sandboxed) set_limit(RLIMIT_NPROC, std::strtoull(arguments[3], nullptr, 10));
  set_limit(RLIMIT_CORE, 0);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  for (const int channel : {requests, replies}) {
    if (dup2(channel + 2, channel) < 0) close(channel);
    close(channel + 2);
  }
  if (!landlock || landlock->enter()) execv(arguments[4], arguments + 4);
  dprintf(2, "banrye: cannot run %s: %s\n", arguments[4], std::strerror(errno));
  _exit(127);
}

// Orphans come to the warden, so it has children for just as long as anything is left.
void kill_the_rest(pid_t group) {
  kill(-group, SIGKILL);
  while (waitpid(-1, nullptr, WNOHANG) >= 0) {
    if (in_sandbox()) {
      kill(-1, SIGKILL);
    } else {
      for (const pid_t stray : banrye::fuzz::descendants_of(getpid(), 100'000))
        kill(stray, SIGKILL);
    }
    usleep(100);
  }
}

// False if banrye has gone first.
bool wait_for(pid_t child, int endings, int& status, rusage& usage) {
  while (true) {
    std::array<pollfd, 2> events{{{endings, POLLIN, 0}, {requests, 0, 0}}};
    poll(events.data(), events.size(), -1);
    if (events[1].revents != 0) return false;
    signalfd_siginfo ending{};
    if (read(endings, &ending, sizeof ending) < 0) continue;
    for (pid_t ended = 0; (ended = wait4(-1, &status, WNOHANG, &usage)) > 0;) {
      if (ended == child) return true;
    }
  }
}

}  // namespace

int main(int count, char** arguments) {
  if (count > 3 && std::strcmp(arguments[1], "--opens") == 0)
    return banrye::fuzz::run_and_log_opened_files(arguments[2], arguments + 3);
  if (count < 5) {
    std::fputs("This is a helper of 'banrye check', and is not run by hand.\n", stderr);
    return 2;
  }
  std::optional<banrye::fuzz::Landlock> landlock;
  if (std::strcmp(arguments[1], "--landlock") == 0) {
    char** rest = arguments + 2;
    landlock.emplace(rest);
    arguments = rest - 1;
  }
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGCHLD);
  // Moved clear of the numbers that the program's channel uses.
  const int first = signalfd(-1, &blocked, SFD_NONBLOCK);
  const int endings = fcntl(first, F_DUPFD_CLOEXEC, 10);
  close(first);
  sigaddset(&blocked, SIGPIPE);
  sigprocmask(SIG_BLOCK, &blocked, nullptr);

  const bool sandboxed = in_sandbox();
  for (char request = 0; read(requests, &request, 1) == 1;) {
    const pid_t child = fork();
    if (child < 0) return 2;
    if (child == 0) become(arguments, sandboxed, landlock);
    int status = 0;
    rusage usage{};
    const bool ended = wait_for(child, endings, status, usage);
    kill_the_rest(child);
    if (!ended) break;
    const long microseconds = (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 +
                              usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    dprintf(replies, "%d %ld %ld\n", status, microseconds, usage.ru_maxrss);
  }
  return 0;
}
