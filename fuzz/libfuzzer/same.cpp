#include "banrye/same.hpp"
#include "fuzz/libfuzzer/parting.hpp"
#include "fuzz/shape/language/quoted.hpp"

namespace banrye {
namespace {

fuzz::Message message_of(const detail::Parting& parting) {
  using fuzz::message;
  const bool is_result = parting.name.empty() || parting.name == "the result";
  fuzz::Message whole = (is_result ? message("the result") : parting.name) + parting.path;
  if (parting.is_in_length) return message("the length of {0}", whole);
  if (parting.path.empty()) return whole;
  return message("{0} is {1}, not {2}", whole, parting.actual, parting.expected);
}

}  // namespace

std::string detail::in_words(const Parting& parting) { return message_of(parting).english(); }

// A user's code may have put words of its own there.
fuzz::Message fuzz::where_of(const Checked& checked) {
  Message ours = message_of(checked.parting);
  if (ours.english() == checked.where) return ours;
  return checked.where;
}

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
