#include "fuzz/checks/target.hpp"

#include <array>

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

}  // namespace

std::string write_failure(const Failure& failure) {
  std::string log;
  for (const Field& field : fields) {
    for (const std::string_view line : lines_of(failure.*field.member)) {
      log += compose("{}{}\n", field.label, line);
    }
  }
  return log;
}

Outcome read_failure(std::string_view log) {
  Failure failure;
  for (const std::string_view line : lines_of(log)) {
    for (const Field& field : fields) {
      if (!line.starts_with(field.label)) continue;
      std::string& text = failure.*field.member;
      text += compose("{}{}", text.empty() ? "" : "\n", line.substr(field.label.size()));
    }
  }
  return failure.kind.empty() ? Outcome() : failure;
}

}  // namespace banrye::fuzz
