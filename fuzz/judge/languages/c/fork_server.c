/* The warm host for C and C++, linked into the program. It forks once for each case, before any
 * of the program's own initialisers run, so one that reads stdin still sees its case. */

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { requests = 3, replies = 4 };

__attribute__((constructor(101))) static void banrye_serve(void) {
  char request = 0;
  dprintf(replies, "0 0 0\n");
  while (read(requests, &request, 1) == 1) {
    const pid_t child = fork();
    if (child == 0) {
      setpgid(0, 0);
      close(requests);
      close(replies);
      return;
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) break;
    kill(-child, SIGKILL);
    const long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
    const long microseconds = usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
    dprintf(replies, "%d %ld %ld\n", status, seconds * 1000000 + microseconds, usage.ru_maxrss);
  }
  _exit(0);
}
