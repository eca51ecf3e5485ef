// Makes a valid case: from nothing, or from one that an edit has broken.
#pragma once

#include "fuzz/shape/language/arrange.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {

/// How large a case may be made.
struct Reach {
  int size = INT32_MAX;
  /// Of a whole number that is no size, as far as its bounds allow. The default sets no limit.
  std::int64_t magnitude = INT64_MAX;
  std::size_t values = 4'000'000;  ///< In the whole case.
};

/// How what is missing is drawn.
struct Style {
  /// With `most`, the turns of a block share the size. With `full`, each has all of it.
  enum Counts : std::uint8_t { any, least, most, full };

  std::optional<Pattern::Kind> pattern;  ///< Nothing gives each field one of its own.
  Counts counts = any;                   ///< But for one, which is at the size asked for.
  bool in_order = false;
  std::optional<Graph> graph;  ///< For the pairs of a block, even with no rule on them.
};

/// Why no case was made: the field, block or rule that could not be met.
struct Unmet {
  Offset place = 0;
  bool too_large = false;
  double excess = 1;  ///< If so, about how many times.
  std::string_view cause = phrase("no case was found that meets this");
};

/// Goes through the declaration, drawing what the record lacks, cutting what it has too much of,
/// and bringing its values within their bounds and rules. Since each of those can disturb another,
/// it does so again until nothing changes. The style `simplest` adds nothing at random.
std::optional<Unmet> complete(Values& values, const Style& style, const Reach& reach,
                              Random& random);

/// A value or a length that a case lacks.
struct Gap {
  int field;
  const Scope& scope;
  Domain domain;
  bool is_length = false;
  std::size_t row = 0;
  std::size_t column = 0;
  std::size_t rows = 1;
  std::size_t columns = 1;
};
using Filler = std::function<Wide(const Gap&)>;

struct Filled {
  std::optional<Unmet> unmet;
  bool is_adjusted = false;  ///< A rule or a bound changed what the filler gave.
};

/// As `complete`, but the filler gives all that is missing, and the rules change as little as they
/// can.
Filled fill(Values& values, const Filler& filler, const Reach& reach, Random& random);

/// The size to try after so many cuts, when a case had `excess` times too many values.
int size_after_cut(int size, double excess, int cuts);

/// Whether its upper bound depends on a size, as that of a vertex does.
bool is_index(const Declaration& declaration, const Field& field);

/// A new case of about the size `reach.size`. It tries many times, and smaller sizes too.
Result<Values, Unmet> build(const DeclarationPointer& declaration, const Style& style, Reach reach,
                            Random& random);

/// A case with nearly as many values as any may have, if the declaration allows more than that.
std::optional<Values> build_at_limit(const DeclarationPointer& declaration, Random& random);

/// The least size that lets every count and length reach its upper bound.
int largest_size_of(const Declaration& declaration);

}  // namespace banrye::fuzz::language
