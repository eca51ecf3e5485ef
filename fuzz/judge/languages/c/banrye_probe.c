/* The probe of an instrumented C or C++ program; see fuzz/judge/instrument/probe.hpp. It makes its
 * system calls by number, since a program may have its own `open` or `read`. */

#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { log_length = 1, log_start = 2, side = 3, most_visits = 4, most_variables = 4096 };

int* banrye_words;
static long file_size;
static int value_start;
static int value_variable;
static uint64_t last_hashes[most_variables];
static sigjmp_buf bad_pointer;

__attribute__((constructor(101))) static void banrye_map(void) {
  const long file = syscall(SYS_openat, AT_FDCWD, getenv("BANRYE_PROBE"), O_RDWR);
  file_size = syscall(SYS_lseek, file, 0, SEEK_END);
  banrye_words = mmap(NULL, file_size, PROT_READ | PROT_WRITE, MAP_SHARED, (int)file, 0);
  syscall(SYS_close, file);
}

static char* log_text(void) { return (char*)banrye_words + banrye_words[log_start]; }

void banrye_stop(void) { _exit(99); }

/* Under -fsanitize-coverage=trace-pc, each block calls this, those of the library's templates too.
 */
void __sanitizer_cov_trace_pc(void) {
  if (banrye_words && --banrye_words[0] < 0) banrye_stop();
}

void banrye_mark(char letter) {
  if (banrye_words[log_start] + banrye_words[log_length] >= file_size) banrye_stop();
  log_text()[banrye_words[log_length]++] = letter;
}

static void put_digits(unsigned long long number) {
  if (number >= 10) put_digits(number / 10);
  banrye_mark((char)('0' + number % 10));
}

void banrye_number(long long number) {
  if (number < 0) banrye_mark('-');
  put_digits(number < 0 ? -(unsigned long long)number : number);
  banrye_mark(' ');
}

int banrye_pass(int point) {
  if (--banrye_words[0] < 0) banrye_stop();
  banrye_mark('\n');
  banrye_number(point);
  return ++banrye_words[point] <= banrye_words[most_visits];
}

void banrye_begin(int variable) {
  banrye_mark('\t');
  banrye_number(variable);
  value_variable = variable % most_variables;
  value_start = banrye_words[log_length];
}

void banrye_end(void) {
  uint64_t hash = 1;
  for (int at = value_start; at < banrye_words[log_length]; ++at)
    hash = (hash ^ (unsigned char)log_text()[at]) * 0x100000001B3U;
  if (hash == last_hashes[value_variable]) banrye_words[log_length] = value_start;
  last_hashes[value_variable] = hash;
}

static long size_of(const long* lengths, int bytes) {
  return *lengths < 0    ? bytes
         : *lengths == 0 ? (long)sizeof(void*)
                         : *lengths * size_of(lengths + 1, bytes);
}

static void put_cells(const char* cells, int bytes, const long* lengths, long most) {
  if (*lengths < 0) {
    banrye_number(bytes == 8   ? *(const int64_t*)cells
                  : bytes == 4 ? *(const int32_t*)cells
                  : bytes == 2 ? *(const int16_t*)cells
                               : *cells);
    return;
  }
  if (*lengths == 0) cells = *(const char* const*)cells;
  banrye_mark('[');
  for (long at = 0; at < most && (at < *lengths || *lengths == 0); ++at)
    put_cells(cells + at * size_of(lengths + 1, bytes), bytes, lengths + 1, most);
  banrye_mark(']');
}

static void give_up_value(int signal_number) { siglongjmp(bad_pointer, signal_number); }

/* A pointer says nothing of its length, so the value ends where the memory does. */
void banrye_cells(int variable, const void* cells, int bytes_each, long outer, long middle,
                  long inner) {
  const long lengths[] = {outer, middle, inner, -1};
  const struct sigaction guard = {.sa_handler = give_up_value, .sa_flags = SA_NODEFER};
  struct sigaction usual;
  const int guarded = outer == 0 || middle == 0;
  banrye_begin(variable);
  if (guarded) sigaction(SIGSEGV, &guard, &usual);
  if (sigsetjmp(bad_pointer, 0) == 0)
    put_cells(cells, bytes_each, lengths, middle < 0 ? 64 : banrye_words[side]);
  if (guarded) sigaction(SIGSEGV, &usual, NULL);
  banrye_end();
}
