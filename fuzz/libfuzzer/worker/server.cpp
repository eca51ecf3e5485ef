// A fork server. One copy of this process checks case after case, and when it dies the next is
// forked, which takes far less time than starting the program and its symbolizer again.

#include "fuzz/libfuzzer/worker/server.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdio>
#include <fstream>

#include "fuzz/libfuzzer/worker/protocol.hpp"
#include "fuzz/libfuzzer/worker/subcommands.hpp"

// Null without the sanitizers.
extern "C" {
__attribute__((weak)) std::size_t __sanitizer_get_current_allocated_bytes();
__attribute__((weak)) int __lsan_do_recoverable_leak_check();
__attribute__((weak)) void __sanitizer_print_stack_trace();
__attribute__((weak)) void __sanitizer_symbolize_pc(void* pc, const char* pattern, char* out,
                                                    std::size_t size);
}

namespace banrye::fuzz {
namespace {

bool shows_the_hang = false;

void say(std::string_view text) {
  static_cast<void>(!write(STDERR_FILENO, text.data(), text.size()));
}

void report_hang(int /*signal*/) {
  say("\n==banrye== ERROR: it did not end in time\n");
  if (shows_the_hang && __sanitizer_print_stack_trace != nullptr) __sanitizer_print_stack_trace();
  say("SUMMARY: banrye: timeout\n");
  _exit(1);
}

std::size_t bytes_held() {
  return __sanitizer_get_current_allocated_bytes != nullptr
             ? __sanitizer_get_current_allocated_bytes()
             : 0;
}

// A search for leaks takes as long as a thousand cases, so it waits for a case that kept memory.
bool has_leaked(std::size_t held_before) {
  return bytes_held() > held_before && __lsan_do_recoverable_leak_check != nullptr &&
         __lsan_do_recoverable_leak_check() != 0;
}

[[noreturn]] void check_cases(const detail::TargetProgram& program) {
  std::signal(SIGPROF, report_hang);
  std::string bytes;
  for (Request request{};
       receive_all(server_socket, &request, sizeof request) && request.kind != Request::end;) {
    bytes.resize(request.size);
    if (!receive_all(server_socket, bytes.data(), bytes.size())) break;
    Checking checking{.shows = shows_the_hang = request.kind == Request::show_and_run};
    Reply reply{Reply::passed};
    const double start = work_done();
    const std::size_t held = bytes_held();
    limit_cpu_time(request.cpu_seconds);
    exit_on_error([&] {
      const Outcome failure =
          program.run ? program.check(bytes, checking)
                      : program.target.check_alone(
                            bytes, program.mutant_named(own_flag("--mutant").value_or("")));
      limit_cpu_time(0);
      if (failure) say(write_failure(*failure));
      if (failure) reply.kind = Reply::differed;
    });
    reply.cpu_seconds = work_done() - start;
    reply.attempts = checking.attempts;
    if (reply.kind == Reply::passed && has_leaked(held)) _exit(1);
    send_all(server_socket, &reply, sizeof reply);
  }
  _exit(0);
}

// As libFuzzer does, it ends a process that takes over 2 GB.
int wait_within_memory(pid_t child, const Descriptor& life) {
  const long most_pages = (2L << 30) / sysconf(_SC_PAGESIZE);
  int status = 0;
  for (pollfd end{life.get(), POLLIN, 0}; poll(&end, 1, 100) <= 0;) {
    if (waitpid(child, &status, WNOHANG) == child) return status;  // Its own child has the pipe.
    long mapped = 0;
    long resident = 0;
    std::ifstream(format("/proc/{}/statm", child)) >> mapped >> resident;
    if (resident <= most_pages) continue;
    kill(child, SIGKILL);
    say("\n==banrye== ERROR: it took over 2 GB\nSUMMARY: banrye: out-of-memory\n");
    break;
  }
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

// The copies then share one symbolizer, which has read the program already.
void start_symbolizer() {
  std::array<char, 256> place{};
  if (__sanitizer_symbolize_pc != nullptr)
    __sanitizer_symbolize_pc(__builtin_return_address(0), "%L", place.data(), place.size());
}

}  // namespace

void limit_cpu_time(double seconds) {
  const auto microseconds = static_cast<long>(seconds * 1e6);
  const itimerval timer{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

void serve(const detail::TargetProgram& program) {
  Reply reply{Reply::ready};
  send_all(server_socket, &reply, sizeof reply);
  // A copy would lack the program's other threads, such as a pool's.
  const std::filesystem::directory_iterator threads("/proc/self/task");
  if (std::distance(threads, {}) > 1) check_cases(program);
  do {
    Pipe life = Pipe::make();
    const pid_t child = fork();
    if (child < 0) _exit(1);
    if (child == 0) {
      prctl(PR_SET_PDEATHSIG, SIGKILL);
      check_cases(program);
    }
    life.to = {};
    reply = {Reply::died, wait_within_memory(child, life.from)};
    if (reply.status != 0) start_symbolizer();
  } while (send_all(server_socket, &reply, sizeof reply));
  _exit(0);
}

}  // namespace banrye::fuzz
