#include "fuzz/search/proof.hpp"
#include "fuzz/shape/language/enumerate.hpp"
#include "fuzz/shape/language/text.hpp"

namespace banrye::fuzz {

std::optional<Proof> prove(const Shape& shape, const AllPass& all_pass, const Deadline& deadline,
                           std::uint64_t most_cases) {
  constexpr std::size_t batch_cases = 4096;
  constexpr std::size_t batch_bytes = std::size_t{1} << 22;
  language::Enumeration enumeration(shape.declaration);
  std::optional<Proof> proof;
  for (std::uint64_t cases = 0;;) {
    std::vector<Case> due;
    for (std::size_t bytes = 0; due.size() < batch_cases && bytes < batch_bytes;) {
      const std::optional<language::Values> values = enumeration.next(deadline);
      if (!values && !enumeration.round_is_over()) return proof;
      if (!values) break;
      // The shape's own reader decides, since a validator may know more rules.
      const CaseOrError reading = shape.read(to_text(*values), Limits::contest);
      if (!reading) continue;
      if (++cases > most_cases) return proof;
      bytes += due.emplace_back(reading->input).text().size();
    }
    if (!due.empty() && !all_pass(due)) return proof;
    if (!enumeration.round_is_over()) continue;
    if (cases > 0) proof = {cases, enumeration.bounds()};
    if (enumeration.has_had_every_case()) return proof;
    enumeration.start_next_round();
  }
}

std::string in_words(const Proof& proof) {
  return proof.bounds.empty()
             ? tr("It is right on every input that the shape allows ({0} in all).", proof.cases)
             : tr("It is right on every input with {1} ({0} in all).", proof.cases, proof.bounds);
}

}  // namespace banrye::fuzz
