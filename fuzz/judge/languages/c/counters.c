/* Counts the blocks that a program built with -fsanitize-coverage=trace-pc runs. At exit it prints
 * four hexadecimal digits for each: its slot, and the number of bits in its count.
 *
 * It serves a reference. The probe counts too, but it needs libclang, and the parse makes the build
 * about half as long again. */

#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { slots = 2048, most_bits = 15 };

static uint64_t banrye_counts[slots];

/* By distance from this function, so that a slot is the same wherever the program is loaded. */
void __sanitizer_cov_trace_pc(void) {
  const uintptr_t place =
      (uintptr_t)__builtin_return_address(0) - (uintptr_t)&__sanitizer_cov_trace_pc;
  ++banrye_counts[(place * 0x9E3779B97F4A7C15U) >> 53];
}

/* Each run is at another time, so that an answer which depends on srand(time(0)) is seen to vary.
 * It is weak, since a program may have a variable of this name. */
__attribute__((weak)) time_t time(time_t* copy) {
  static long shift = -1;
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  if (shift < 0) shift = (long)(((uint64_t)now.tv_nsec * 0x9E3779B97F4A7C15U) >> 44);
  if (copy) *copy = now.tv_sec + shift;
  return now.tv_sec + shift;
}

__attribute__((destructor)) static void banrye_print_counts(void) {
  char line[4 * slots + 1];
  int length = 0;
  for (int slot = 0; slot < slots; ++slot) {
    if (banrye_counts[slot] == 0) continue;
    const int bits = 64 - __builtin_clzll(banrye_counts[slot]);
    length += snprintf(line + length, 5, "%03x%x", slot, bits < most_bits ? bits : most_bits);
  }
  dprintf(2, "\nbanrye-reached:%.*s\n", length, line);
}
