#include "fuzz/puzzle/target.hpp"

#include <array>
#include <atomic>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

struct Field {
  std::string_view label;
  std::string Failure::*member;
};

constexpr std::array<Field, 6> fields{{{"==banrye== differs in | ", &Failure::kind},
                                       {"==banrye== right side | ", &Failure::expected_from},
                                       {"==banrye==   expected | ", &Failure::expected},
                                       {"==banrye== wrong side | ", &Failure::actual_from},
                                       {"==banrye==     actual | ", &Failure::actual},
                                       {"==banrye==      where | ", &Failure::where}}};

constexpr std::string_view crash_line = "==banrye==    crashed |";

// A bit for each hash, of 2^24.
std::array<std::atomic<std::uint64_t>, 1 << 18> large_hashes;
std::atomic<std::uint64_t> large_count;

}  // namespace

[[gnu::noinline]] Outcome failed(Failure failure) { return failure; }

Outcome Target::check(std::string_view bytes, const Mutant* mutant) const {
  if (Outcome outcome = check_alone(bytes, mutant)) return outcome;
  return mutant == nullptr && growth.check != nullptr ? growth.check(bytes) : Outcome();
}

void count_large_case(std::uint64_t hash) {
  const std::uint64_t bit = std::uint64_t{1} << hash % 64;
  if ((large_hashes[hash / 64 % large_hashes.size()].fetch_or(bit) & bit) == 0) ++large_count;
}

std::uint64_t large_cases() { return large_count; }

std::string write_failure(const Failure& failure) {
  std::string log = "\n";  // The code under test may have left a line unfinished.
  for (const Field& field : fields) {
    for (const std::string_view line : lines_of(failure.*field.member)) {
      log += compose("{}{}\n", field.label, line);
    }
  }
  return failure.is_crash ? compose("{}{}\n", log, crash_line) : log;
}

Outcome read_failure(std::string_view log) {
  Failure failure;
  for (const std::string_view line : lines_of(log)) {
    failure.is_crash = failure.is_crash || line == crash_line;
    for (const Field& field : fields) {
      if (!line.starts_with(field.label)) continue;
      std::string& text = failure.*field.member;
      text += compose("{}{}", text.empty() ? "" : "\n", line.substr(field.label.size()));
    }
  }
  return failure.kind.empty() ? Outcome() : failure;
}

}  // namespace banrye::fuzz
