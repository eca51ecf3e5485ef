// Landlock decides which files a process may open, make or remove. It leaves it most sockets, the
// modes and times of any file that the user owns, and before Linux 6.12 signals to any process. So
// a seccomp filter refuses those calls. The constants are those of landlock(7), and are spelled out
// because older headers lack them.

#include "fuzz/judge/sandbox/landlock.hpp"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace banrye::fuzz {
namespace {

#if defined(__x86_64__)
constexpr std::uint32_t own_architecture = AUDIT_ARCH_X86_64;
#elif defined(__aarch64__)
constexpr std::uint32_t own_architecture = AUDIT_ARCH_AARCH64;
#else
constexpr std::uint32_t own_architecture = 0;
#endif

enum Right : std::uint16_t {
  may_execute = 1 << 0,
  may_write = 1 << 1,
  may_read = 1 << 2,
  may_list = 1 << 3,
  may_remove_file = 1 << 5,
  may_make_file = 1 << 8,
  may_truncate = 1 << 14,
};

long landlock_version() { return syscall(SYS_landlock_create_ruleset, nullptr, 0, 1); }

// Versions 2 and 3 each added one.
std::uint64_t known_rights() {
  const long version = landlock_version();
  return (std::uint64_t{1} << (version >= 3 ? 15 : version == 2 ? 14 : 13)) - 1;
}

int make_ruleset() {
  constexpr std::uint64_t own_sockets_and_signals = 3;
  const std::array<std::uint64_t, 3> handled{known_rights(), 0,
                                             landlock_version() >= 6 ? own_sockets_and_signals : 0};
  return static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
}

// A path that cannot be opened stays forbidden.
void allow(int ruleset, const char* path, std::uint64_t rights) {
  constexpr int path_beneath = 1;
  struct [[gnu::packed]] {
    std::uint64_t rights;
    std::int32_t file;
  } rule{rights & known_rights(), open(path, O_PATH | O_CLOEXEC)};
  struct stat status {};
  if (fstat(rule.file, &status) != 0) return;
  if (!S_ISDIR(status.st_mode)) rule.rights &= may_execute | may_write | may_read | may_truncate;
  syscall(SYS_landlock_add_rule, ruleset, path_beneath, &rule, 0);
  close(rule.file);
}

// Root keeps only its way past the modes of files, which a folder mounted in a container may need.
bool drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) return false;
  const std::uint32_t kept = sets[0].permitted & 1U << CAP_DAC_OVERRIDE;
  sets = {{{kept, kept, 0}, {}}};
  return syscall(SYS_capset, &header, sets.data()) == 0;
}

std::vector<std::uint32_t> refused_calls(bool sets_modes) {
  // The network, and what would outlast the run.
  std::vector<std::uint32_t> calls{SYS_socket,  SYS_io_uring_setup, SYS_truncate,
                                   SYS_shmget,  SYS_msgget,         SYS_semget,
                                   SYS_mq_open, SYS_add_key,        SYS_keyctl};
  if (sets_modes) return calls;
  calls.insert(calls.end(),
               {SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setxattr,
                SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr});
#ifdef SYS_chmod
  calls.insert(calls.end(),
               {SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat});
#endif
  return calls;
}

// `spared` are what a call that names a process may not name.
bool filter_calls(bool sets_modes, std::initializer_list<pid_t> spared) {
  // Calls from this one on, which is fchmodat2, are answered as Linux 6.5 would answer them.
  constexpr std::uint32_t first_unknown_call = 452;
  std::vector<sock_filter> code;
  const auto load = [&](std::uint32_t offset) {
    code.push_back({BPF_LD | BPF_W | BPF_ABS, 0, 0, offset});
  };
  const auto answer = [&](std::uint32_t action) {
    code.push_back({BPF_RET | BPF_K, 0, 0, action});
  };
  const auto jump = [&](std::uint16_t test, std::uint32_t value, std::size_t if_so,
                        std::size_t if_not) {
    code.push_back({static_cast<std::uint16_t>(BPF_JMP | test | BPF_K),
                    static_cast<std::uint8_t>(if_so), static_cast<std::uint8_t>(if_not), value});
  };
  const auto refuse_if = [&](std::uint16_t test, std::uint32_t value, int error) {
    jump(test, value, 0, 1);
    answer(SECCOMP_RET_ERRNO | error);
  };
  load(offsetof(seccomp_data, arch));
  jump(BPF_JEQ, own_architecture, 1, 0);
  answer(SECCOMP_RET_ERRNO | ENOSYS);
  load(offsetof(seccomp_data, nr));
  refuse_if(BPF_JGE, first_unknown_call, ENOSYS);
  for (const std::uint32_t call : refused_calls(sets_modes)) refuse_if(BPF_JEQ, call, EPERM);
  constexpr std::array aimed{
      SYS_kill,       SYS_tkill,    SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo,
      SYS_pidfd_open, SYS_prlimit64};
  for (std::size_t index = 0; index < aimed.size(); ++index)
    jump(BPF_JEQ, aimed[index], aimed.size() - index, 0);
  answer(SECCOMP_RET_ALLOW);
  load(offsetof(seccomp_data, args));
  for (const pid_t process : spared) refuse_if(BPF_JEQ, process, EPERM);
  answer(SECCOMP_RET_ALLOW);
  const sock_fprog program{static_cast<std::uint16_t>(code.size()), code.data()};
  // Before Linux 5.16, a filter would otherwise turn on a Spectre defence that slows the program.
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) ==
         0;
}

}  // namespace

bool has_landlock() { return own_architecture != 0 && landlock_version() > 0; }

Landlock::Landlock(char**& arguments)
    : ruleset_(make_ruleset()), warden_(getpid()), judge_(getppid()) {
  // Clear of the numbers that the program's channel uses.
  const int first = std::exchange(ruleset_, fcntl(ruleset_, F_DUPFD_CLOEXEC, 10));
  close(first);
  for (; *arguments != nullptr && **arguments == '-'; ++arguments) {
    const std::string_view flag = *arguments;
    if (flag == "--modes") sets_modes_ = true;
    if (flag == "--read") allow(ruleset_, *++arguments, may_execute | may_read | may_list);
    if (flag == "--write") allow(ruleset_, *++arguments, UINT64_MAX);
    if (flag == "--share")
      allow(ruleset_, *++arguments,
            may_read | may_write | may_truncate | may_make_file | may_remove_file);
  }
}

bool Landlock::enter() const {
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities() &&
         syscall(SYS_landlock_restrict_self, ruleset_, 0) == 0 &&
         filter_calls(sets_modes_, {-1, warden_, -warden_, judge_, -getpgid(judge_)});
}

}  // namespace banrye::fuzz
