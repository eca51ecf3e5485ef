#include "fuzz/libfuzzer/engine.hpp"

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "fuzz/libfuzzer/current_input.hpp"
#include "fuzz/libfuzzer/mutation/mutator.hpp"
#include "fuzz/libfuzzer/worker/screen.hpp"
#include "fuzz/libfuzzer/worker/subcommands.hpp"

// Engines other than libFuzzer may lack it.
extern "C" __attribute__((weak)) std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size,
                                                              std::size_t most);

// The linker's marks around the counters of edges.
extern "C" __attribute__((weak)) char __start___sancov_cntrs[], __stop___sancov_cntrs[];

namespace banrye::fuzz {
namespace {

const Mutant* chosen_mutant = nullptr;
bool alone = false;
std::uint64_t checked_inputs = 0;
bool shows = false;
std::optional<CurrentInput> current_input;
std::optional<Screen> screen;
std::vector<StepCount> steps;

const detail::TargetProgram& program() {
  static const detail::TargetProgram& made = detail::this_target();
  return made;
}

const Target& target() { return program().target; }

Mutator& mutator() {
  static Mutator made(target(), program().shape);
  return made;
}

std::string_view bytes_of(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

std::size_t put(const std::string& text, std::uint8_t* out) {
  std::copy(text.begin(), text.end(), out);
  return text.size();
}

void read_flags() {
  chosen_mutant =
      program().mutant_named(own_flag("--mutant").value_or(environment("BANRYE_MUTANT")));
  run_subcommand(program());
  alone = own_flag("--alone").has_value();
  shows = own_flag("--show").has_value();
  if (const auto file = own_flag("--current")) current_input.emplace(*file);
  if (const auto folder = own_flag("--screen"))
    screen.emplace(worker_command(target()), *folder,
                   std::atof(own_flag("--patience").value_or("10").c_str()));
  steps = program().steps;
  mutator();  // What it allocates during a check would look like a leak.
}

void print_counts() {
  std::string text =
      format("\nstat::checked_inputs: {}\nstat::large_cases: {}\n", checked_inputs, large_cases());
  if (const SizeLadder* const ladder = mutator().ladder())
    text += format("stat::size_reached: {}\n{}", ladder->reached(),
                   ladder->slowed() ? "stat::slowed: 1\n" : "");
  if (screen && screen->is_swamped()) text += "stat::gave_up: 1\n";
  for (const StepCount& step : steps)
    text += format("stat::cases_of_step: {} {} {}\n", step.name, step.tried, step.ran);
  std::fputs(text.c_str(), stderr);
}

// `banrye fuzz` starts a target with SIGUSR1 blocked, and sends it to ask for the end. So it can
// come before libFuzzer has any handler, and it can cut the seeds short, which libFuzzer's own
// cannot.
bool is_signalled() {
  static Stopwatch since_asked;  // Asking takes a system call, and reading the clock does not.
  if (since_asked.seconds() < 0.001) return false;
  since_asked = {};
  sigset_t pending;
  return sigpending(&pending) == 0 && sigismember(&pending, SIGUSR1) == 1;
}

bool must_stop() {
  static bool stopping = false;
  // The first input is libFuzzer's empty one. At least one real one is checked.
  if (stopping || checked_inputs < 2 || !(is_signalled() || (screen && screen->is_swamped())))
    return stopping;
  print_counts();
  std::raise(SIGUSR2);
  return stopping = true;
}

bool is_driven() {
  sigset_t blocked;
  return pthread_sigmask(SIG_BLOCK, nullptr, &blocked) == 0 && sigismember(&blocked, SIGUSR1) == 1;
}

Outcome check_declared(std::string_view bytes) {
  const Case* const made = mutator().made(bytes);
  const std::optional<double> cost = screen ? screen->cost_of_failing(bytes) : std::nullopt;
  // The screen runs the user's instrumented copies of standard templates. Their edges would put a
  // failing case in the corpus.
  if (screen) std::fill(+__start___sancov_cntrs, +__stop___sancov_cntrs, 0);
  if (cost) {
    if (made != nullptr) mutator().note_check(*cost);
    return {};
  }
  // The CPU's clock takes a system call too, and the smallest cases cannot be made smaller.
  const bool is_timed = made != nullptr && program().shape->size(*made) > SizeLadder::lowest;
  const double start = is_timed ? work_done() : 0;
  Checking checking{shows};
  comparison_log.start_run();
  Outcome outcome =
      made != nullptr ? program().run(*made, checking) : program().check(bytes, checking);
  if (made != nullptr) mutator().note_check(is_timed ? work_done() - start : 0);
  add_attempts(steps, checking.attempts);
  return outcome;
}

int check_input(const std::uint8_t* data, std::size_t size) {
  if (must_stop()) return 0;
  const std::string_view bytes = bytes_of(data, size);
  ++checked_inputs;
  if (current_input) current_input->write(bytes);
  Outcome failure;
  exit_on_error([&] {
    failure = program().run ? check_declared(bytes)
              : alone       ? target().check_alone(bytes, chosen_mutant)
                            : target().check(bytes, chosen_mutant);
  });
  if (failure) {
    const std::string report = write_failure(*failure);
    std::fwrite(report.data(), 1, report.size(), stderr);
    if (is_driven()) print_counts();
    std::abort();
  }
  return 0;
}

}  // namespace

// Much of a run goes on ASan noting a stack for each allocation. Six frames show who allocated.
extern "C" const char* __asan_default_options() {
  return "malloc_context_size=6:quarantine_size_mb=8";
}

extern "C" int LLVMFuzzerInitialize(const int* /*count*/, char*** /*arguments*/) {
  exit_on_error(read_flags);
  if (is_driven()) std::atexit(print_counts);
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  Random random(seed);
  if (const auto text = mutator().mutate(bytes_of(data, size), most, random))
    return put(*text, data);
  return LLVMFuzzerMutate != nullptr ? LLVMFuzzerMutate(data, size, most) : size;
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* one, std::size_t one_size,
                                                 const std::uint8_t* other, std::size_t other_size,
                                                 std::uint8_t* out, std::size_t most,
                                                 unsigned seed) {
  Random random(seed);
  const auto text =
      mutator().cross(bytes_of(one, one_size), bytes_of(other, other_size), most, random);
  return text ? put(*text, out) : 0;
}

}  // namespace banrye::fuzz

int banrye::detail::test_one_input(const std::uint8_t* data, std::size_t size) {
  return fuzz::check_input(data, size);
}
