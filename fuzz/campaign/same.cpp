#include "banrye/same.hpp"
#include "fuzz/shape/language/quoted.hpp"

namespace banrye {

Checked::Checked(bool holds)
    : passed(holds),
      expected(holds ? "" : "true"),
      actual(holds ? "" : "false"),
      where("the result"),
      kind("answer") {}
Checked::Checked(const Checked& other) = default;
Checked& Checked::operator=(const Checked& other) = default;
Checked::~Checked() = default;

std::string detail::escaped(std::string_view bytes) { return fuzz::language::quoted_text(bytes); }

// An empty function's calls could be left out.
[[gnu::noinline]] void detail::results_differ() { asm volatile(""); }

}  // namespace banrye
