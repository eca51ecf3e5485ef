// The tests of a GoogleTest program, and what the program does when banrye starts it.

#include "banrye/detail/tests.hpp"
#include <cstdio>
#include "fuzz/libfuzzer/typed/typed_target.hpp"
#include "fuzz/libfuzzer/worker/subcommands.hpp"
#include "fuzz/libfuzzer/worker/trial.hpp"

// Only clang's programs have libFuzzer.
extern "C" __attribute__((weak)) int LLVMFuzzerRunDriver(int* count, char*** arguments,
                                                         int (*check)(const std::uint8_t*,
                                                                      std::size_t));

namespace banrye::detail {
namespace {

std::vector<TestEntry>& entries() {
  static std::vector<TestEntry> all;
  return all;
}

TargetProgram program_of(const TestEntry& entry) {
  return fuzz::typed_target(entry.name, entry.make(), fuzz::Path(entry.corpus) / entry.name,
                            entry.clang);
}

void describe_all() {
  for (const TestEntry& entry : entries()) {
    std::fprintf(stderr, "\n%s%s\n", std::string(fuzz::test_label).c_str(), entry.name);
    try {
      fuzz::describe(program_of(entry));
    } catch (const fuzz::JobError& error) {
      fuzz::tell_error(error);
    }
  }
}

}  // namespace

int register_test(const TestEntry& entry) {
  entries().push_back(entry);
  return static_cast<int>(entries().size()) - 1;
}

const TargetProgram& this_target() {
  static const TargetProgram chosen = [] {
    const std::string name = fuzz::own_flag("--banrye_test").value_or("");
    for (const TestEntry& entry : entries()) {
      if (entry.name == name) return program_of(entry);
    }
    throw fuzz::JobError(fuzz::format("there is no test '{}'", name));
  }();
  return chosen;
}

Tried try_test(int number) {
  try {
    const TargetProgram program = program_of(entries()[number]);
    return fuzz::try_cases(program, program.target.corpus);
  } catch (const std::runtime_error& error) {
    return {false, error.what()};
  }
}

bool is_run_as_target() {
  return fuzz::own_flag("--banrye_describe").has_value() ||
         fuzz::own_flag("--banrye_test").has_value();
}

void run_as_target() {
  if (fuzz::own_flag("--banrye_describe")) {
    describe_all();
    std::exit(0);
  }
  fuzz::exit_on_error([] {
    fuzz::run_subcommand(this_target());
    if (LLVMFuzzerRunDriver == nullptr) std::exit(fuzz::replay_without_libfuzzer(this_target()));
  });
  static fuzz::Command words = fuzz::own_command();
  static std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  int count = static_cast<int>(pointers.size());
  pointers.push_back(nullptr);
  char** arguments = pointers.data();
  std::exit(LLVMFuzzerRunDriver(&count, &arguments, test_one_input));
}

}  // namespace banrye::detail
