// The structure-aware mutator and crossover that every target gives to its fuzzing engine.
#pragma once

#include "fuzz/libfuzzer/mutation/navigator.hpp"
#include "fuzz/problem/target.hpp"

namespace banrye::fuzz {

/// It seldom gives a case that it has given lately. For one thread only.
class Mutator {
 public:
  /// `shape` is null for a target that takes raw bytes.
  Mutator(const Target& target, const Shape* shape);

  /// A valid case of at most `most` bytes, or nothing, which asks for the engine's own mutation.
  std::optional<std::string> mutate(std::string_view bytes, std::size_t most, Random& random);
  std::optional<std::string> cross(std::string_view one, std::string_view other, std::size_t most,
                                   Random& random);

  /// The last case that it gave, if these are its bytes. That saves reading them.
  const Case* made(std::string_view bytes) const {
    return made_ && made_->text() == bytes ? &*made_ : nullptr;
  }
  /// That case has been checked. It allocates nothing, which libFuzzer would take for a leak.
  void note_check(double cpu_seconds) { seconds_ = cpu_seconds; }

  /// Null unless the shape is a declared one.
  const SizeLadder* ladder() const { return navigator_ ? &navigator_->ladder() : nullptr; }

 private:
  std::optional<Case> read(std::string_view bytes);
  Case next_compiled(std::string_view bytes, Random& random);
  std::optional<std::string> navigate(std::string_view bytes, const Navigator::Parent& other,
                                      std::size_t most, Random& random);
  bool is_new(const std::string& text);

  const Target& target_;
  const Shape* shape_;
  std::vector<Family> families_;
  std::optional<Navigator> navigator_;
  std::optional<Case> made_;
  std::optional<double> seconds_;
  std::vector<std::uint64_t> recent_ = std::vector<std::uint64_t>(1 << 16);  // Hashes.
  // The engine offers the same few cases again and again. Each is kept under its text's hash.
  std::vector<std::pair<std::uint64_t, std::optional<Case>>> read_{2048};
};

}  // namespace banrye::fuzz
