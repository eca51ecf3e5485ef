// A source with some edits on it, one upon another, from which any part can be taken back.
#pragma once

#include <set>

#include "fuzz/judge/instrument/change.hpp"

namespace banrye::fuzz {

class Revision {
 public:
  explicit Revision(std::string original) : original_(std::move(original)) {}

  std::string text() const;
  /// Each change is a part, but for one that only serves others. They are numbered from 0.
  int parts() const { return parts_; }

  /// `tree` is of this revision's text. Nothing if two of the changes overlap.
  std::optional<Revision> with(const SyntaxTree& tree, const Changes& changes) const;
  /// Nothing if a later change was made inside that part. The others keep their numbers.
  std::optional<Revision> without(int part) const;

 private:
  struct Step {
    std::size_t at;  ///< In the text that the steps before it give.
    std::size_t removed;
    std::string added;
    std::set<int> parts;  ///< It stays for as long as one of these does.
  };

  bool take_back(std::size_t index);

  std::string original_;
  std::vector<Step> steps_;
  int parts_ = 0;
};

}  // namespace banrye::fuzz
