#include "fuzz/problem/target.hpp"

#include <array>
#include <atomic>
#include <sstream>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

struct Field {
  std::string_view label;
  Message Failure::*member;
};

constexpr std::string_view kind_label = "==banrye== differs in | ";
constexpr std::array<Field, 5> fields{{{"==banrye== right side | ", &Failure::expected_from},
                                       {"==banrye==   expected | ", &Failure::expected},
                                       {"==banrye== wrong side | ", &Failure::actual_from},
                                       {"==banrye==     actual | ", &Failure::actual},
                                       {"==banrye==      where | ", &Failure::where}}};
// It follows the lines of the field that it stands for.
constexpr std::string_view message_label = "==banrye==    message | ";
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

const Target& target_named(std::string_view name, const std::vector<const Target*>& targets) {
  std::vector<std::string> known;
  for (const Target* target : targets) {
    if (target->name == name) return *target;
    known.emplace_back(target->name);
  }
  throw JobError(tr("there is no target '{0}'; choose from {1}", name, join(known, ", ")));
}

bool fits(const Target& target, const Mutant* mutant) {
  return mutant == nullptr || (target.takes_mutants && target.problem == mutant->problem);
}

void require_fit(const Target& target, const Mutant* mutant) {
  if (fits(target, mutant)) return;
  throw JobError(tr("the target {0} cannot run the mutant {1}", target.name, mutant->id));
}

std::string write_failure(const Failure& failure) {
  std::string log = "\n";  // The code under test may have left a line unfinished.
  const auto write = [&](std::string_view label, const std::string& text) {
    for (const std::string_view line : lines_of(text)) log += format("{}{}\n", label, line);
  };
  write(kind_label, failure.kind);
  for (const Field& field : fields) {
    const Message& text = failure.*field.member;
    write(field.label, text.english());
    if (text.is_pattern() && std::getenv(wants_messages) != nullptr)
      write(message_label, text.encode());
  }
  return failure.is_crash ? format("{}{}\n", log, crash_line) : log;
}

Outcome read_failure(std::string_view log) {
  Failure failure;
  std::array<std::string, fields.size()> texts;
  std::size_t last = 0;
  for (const std::string_view line : lines_of(log)) {
    const auto take = [&](std::string_view label, std::string& text) {
      if (line.starts_with(label))
        text.append(text.empty() ? "" : "\n") += line.substr(label.size());
      return line.starts_with(label);
    };
    failure.is_crash = failure.is_crash || line == crash_line;
    take(kind_label, failure.kind);
    for (std::size_t field = 0; field < fields.size(); ++field) {
      if (take(fields[field].label, texts[field])) last = field;
    }
    if (!line.starts_with(message_label)) continue;
    std::istringstream encoded(std::string(line.substr(message_label.size())));
    failure.*fields[last].member = Message::decode(encoded);
  }
  for (std::size_t field = 0; field < fields.size(); ++field) {
    Message& text = failure.*fields[field].member;
    if (!text.is_pattern()) text = texts[field];
  }
  return failure.kind.empty() ? Outcome() : failure;
}

}  // namespace banrye::fuzz
