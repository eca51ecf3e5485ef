// What a target's program does for the command or for CTest, in place of fuzzing.
//
//   --banrye_describe  prints its shape, its limits and its folder of seeds, or each of its tests'
//   --replay=DIR       checks every file of a folder, and some fresh cases
//   --list=FILE        checks the files that FILE names: prints "library PATH" for each shared
//                      library, "running FILE" before each file, and "failed FILE" after those that
//                      fail; a check that crashes or hangs ends it
//   --debug=FILE       checks one file, for gdb
//   --serve            checks the cases that a Worker sends
//
// A GoogleTest program takes the last four only beside --banrye_test=NAME.
#pragma once

#include "fuzz/libfuzzer/engine.hpp"
#include "fuzz/support/process.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

/// This process's arguments, whoever wrote its main.
const Command& own_command();
Path own_program();
/// The value of the last --name=value among them. It is empty for a bare --name.
std::optional<std::string> own_flag(std::string_view name);
/// Starts this program again, with the same target.
Command worker_command(const Target& target);

/// Does not return if this process has one of those flags.
void run_subcommand(const detail::TargetProgram& program);

void describe(const detail::TargetProgram& program);
void tell_error(const JobError& error);

/// No other exception is caught, so one from the code under test still has its stack when it ends
/// the program.
template <class Work>
void exit_on_error(Work work) {
  try {
    work();
  } catch (const JobError& error) {
    tell_error(error);
    _exit(2);
  }
}

/// A line of a description starts with one of these.
inline constexpr std::string_view test_label = "==banrye==    test | ";
inline constexpr std::string_view shape_label = "==banrye==   shape | ";
inline constexpr std::string_view limits_label = "==banrye==  limits | ";
inline constexpr std::string_view corpus_label = "==banrye==  corpus | ";

}  // namespace banrye::fuzz
