// Every case of a declaration, in rounds whose bounds widen, as SmallCheck does it. In a round,
// each size lies within some distance of its least value, and each other field within some distance
// of its simplest. So what a round covers can be said in a line.
#pragma once

#include "fuzz/shape/language/values.hpp"
#include "fuzz/support/stop.hpp"

namespace banrye::fuzz::language {

class Enumeration {
 public:
  explicit Enumeration(DeclarationPointer declaration);

  /// The round's next case that no earlier round had. Nothing when the round is over, when the
  /// deadline has passed, or when the cases have grown too large to go on.
  std::optional<Values> next(const Deadline& deadline);

  bool round_is_over() const { return round_is_over_; }
  /// These three are for a round that is over. The bounds are such as "N ≤ 4, A from 1 to 3", and
  /// leave out a field that took all its values. Translated.
  std::string bounds() const;
  bool has_had_every_case() const { return !cuts_sizes_ && !cuts_values_; }
  void start_next_round();

 private:
  /// Of a field's values or of its lengths. A listed value counts as its position.
  struct Window {
    std::optional<Wide> centre;
    Wide low = 0;  ///< Of all the ranges that the field has had.
    Wide high = 0;
    bool is_cut = false;
  };
  struct Radii {
    Wide sizes = 0;
    Wide values = 0;
  };
  struct Choice {
    Wide taken;
    Wide last;
  };

  bool is_size(std::size_t window) const;
  /// One that holds wherever the field is, or null.
  const Rule* rule_on(int field, Rule::Kind kind) const;
  std::optional<Wide> choose(std::size_t window, const Domain& domain);
  bool visit(const Scope& scope);
  bool visit_field(int number, const Scope& scope);
  bool visit_turns(int number, const Scope& scope);
  std::string bound_of(std::size_t window) const;

  DeclarationPointer declaration_;
  std::vector<Window> windows_;  ///< For the values of each field, and then for its lengths.
  Radii radii_;
  Radii earlier_{-1, -1};
  bool cuts_sizes_ = false;
  bool cuts_values_ = false;
  bool round_is_over_ = false;
  bool is_too_large_ = false;

  /// They make the next case, and turn like an odometer.
  std::vector<Choice> choices_;
  // Of the case in hand.
  std::size_t used_ = 0;
  Wide values_ = 0;
  Wide greatest_size_ = 0;
  bool is_new_ = false;
};

}  // namespace banrye::fuzz::language
