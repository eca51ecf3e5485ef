// covered TARGET --list=FILE: a compiled target's check, built to record source coverage.

#include <cstdio>

#include "fuzz/libfuzzer/worker/subcommands.hpp"
#include "fuzz/puzzles/compiled_target.hpp"

int main(int count, char** words) {
  try {
    if (count > 2) banrye::fuzz::run_subcommand(banrye::fuzz::compiled_target(words[1]));
    std::fputs("usage: covered TARGET --list=FILE\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return 2;
}
