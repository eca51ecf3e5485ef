#include "fuzz/judge/sandbox/opened_files.hpp"

#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>

namespace banrye::fuzz {
namespace {

std::string text_at(pid_t process, unsigned long address) {
  constexpr std::size_t longest = 1024;
  std::string text;
  while (text.size() < longest && text.find('\0') == std::string::npos) {
    const long word = ptrace(PTRACE_PEEKDATA, process, address + text.size(), 0);
    text.append(reinterpret_cast<const char*>(&word), sizeof word);
  }
  return text.substr(0, text.find('\0'));
}

// The program may have changed its folder.
void log_path(int log, char use, pid_t process, unsigned long address) {
  const std::string path = text_at(process, address);
  std::array<char, 1024> folder{};
  const std::string link = "/proc/" + std::to_string(process) + "/cwd";
  const bool placed =
      !path.starts_with('/') && readlink(link.c_str(), folder.data(), folder.size() - 1) > 0;
  dprintf(log, "%c %s%s%s\n", use, folder.data(), placed ? "/" : "", path.c_str());
}

constexpr std::uint64_t faccessat2 = 439;  // On every architecture. Older headers lack it.

bool is_among(std::uint64_t call, std::initializer_list<std::uint64_t> calls) {
  return std::find(calls.begin(), calls.end(), call) != calls.end();
}

void log_if_opening(pid_t process, int log) {
  __ptrace_syscall_info call{};
  if (ptrace(PTRACE_GET_SYSCALL_INFO, process, sizeof call, &call) <= 0 ||
      call.op != PTRACE_SYSCALL_INFO_ENTRY)
    return;
  const auto* arguments = call.entry.args;
  if (call.entry.nr == SYS_chdir) return log_path(log, 'd', process, arguments[0]);
  if (is_among(call.entry.nr, {SYS_newfstatat, SYS_statx, SYS_faccessat, faccessat2}) &&
      static_cast<int>(arguments[0]) == AT_FDCWD)
    return log_path(log, 's', process, arguments[1]);
  bool opens = call.entry.nr == SYS_openat && static_cast<int>(*arguments++) == AT_FDCWD;
#ifdef SYS_open
  if (is_among(call.entry.nr, {SYS_stat, SYS_lstat, SYS_access}))
    return log_path(log, 's', process, arguments[0]);
  opens = opens || call.entry.nr == SYS_open;
#endif
  if (!opens || (arguments[1] & O_DIRECTORY) != 0) return;
  const bool writes = (arguments[1] & O_ACCMODE) == O_WRONLY || (arguments[1] & O_CREAT) != 0;
  log_path(log, writes ? 'w' : 'r', process, arguments[0]);
}

}  // namespace

int run_and_log_opened_files(const char* log, char** command) {
  const int file = open(log, O_WRONLY | O_TRUNC | O_CLOEXEC);
  const pid_t child = fork();
  if (child == 0) {
    ptrace(PTRACE_TRACEME, 0, 0, 0);
    execv(command[0], command);
    _exit(127);
  }
  int status = 0;
  for (pid_t process = 0; (process = waitpid(-1, &status, __WALL)) > 0;) {
    if (!WIFSTOPPED(status)) {
      if (process == child) break;
      continue;
    }
    const int signal = WSTOPSIG(status);
    if (signal == SIGTRAP) {
      ptrace(PTRACE_SETOPTIONS, process, 0,
             PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK |
                 PTRACE_O_TRACEVFORK | PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL);
    }
    const bool in_call = signal == (SIGTRAP | 0x80);
    if (in_call) log_if_opening(process, file);
    ptrace(PTRACE_SYSCALL, process, 0,
           in_call || signal == SIGTRAP || signal == SIGSTOP ? 0 : signal);
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

}  // namespace banrye::fuzz
