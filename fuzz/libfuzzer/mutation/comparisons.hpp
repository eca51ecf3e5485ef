// What the code under test compared in its latest run. hooks.cpp feeds it.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "fuzz/shape/operands.hpp"

namespace banrye::fuzz {

/// A few of the comparisons that one place in the code made. None of those that it keeps was equal.
struct Site {
  /// The nearest; the last, at which a loop over two strings stops; and one drawn at random.
  enum Sample : std::uint8_t { closest, last, any };
  struct Pair {
    std::uint64_t left;
    std::uint64_t right;
  };

  std::uint32_t run;  ///< What follows is stale unless this is the log's.
  std::uint32_t equal;
  std::uint32_t unequal;
  std::uint8_t bits;  ///< 0 for text.
  bool right_is_constant;
  std::uint16_t text;  ///< Its place among the log's texts.
  std::uint64_t
      distance;  ///< Of the closest: a difference, or the bytes left after a common start.
  std::array<Pair, 3> samples;
};

/// It allocates nothing, and threads that race on it can only spoil a hint.
class ComparisonLog {
 public:
  static constexpr std::size_t site_count = 4096;
  static constexpr std::size_t longest_text = 64;
  // libFuzzer clears and reads every counter in each run, so some sites share one.
  static constexpr std::size_t site_counters = 1024;
  static constexpr std::size_t count_counters = 128;
  /// A counter for each site that came out equal, and for each count of such sites. A fuzzer keeps
  /// a case that sets a new one, so it climbs through `a == 1 && b == 2` even if that has no
  /// branch.
  using Counters = std::array<std::uint8_t, site_counters + count_counters>;

  /// Forgets the last run. It notes nothing until `noting` is set.
  void start_run();

  /// `place` tells one site from another. `counters` may be null.
  void note(std::uintptr_t place, int bits, std::uint64_t left, std::uint64_t right,
            bool right_is_constant, Counters* counters) {
    Site& site = enter(place, bits, right_is_constant);
    if (left == right) return note_equal(site, counters);
    const std::uint64_t mask = ~std::uint64_t{0} >> (64 - bits);
    const std::uint64_t distance = std::min((left - right) & mask, (right - left) & mask);
    if (distance < site.distance) {
      site.distance = distance;
      site.samples[Site::closest] = {left, right};
    }
    site.samples[Site::last] = {left, right};
    if (site.unequal++ <= sample_) site.samples[Site::any] = {left, right};
  }

  void count_work() { ++work_; }

  /// Only the first `compared` bytes of each side were compared.
  void note_text(std::uintptr_t place, std::string_view left, std::string_view right,
                 std::size_t compared, bool equal, bool right_is_constant, Counters* counters);

  /// The numbers of the sites that ran.
  std::span<const std::uint16_t> touched() const {
    return {touched_.data(), std::min(touched_count_, site_count)};
  }
  /// Null if it did not run.
  const Site* site(std::size_t number) const {
    return sites_[number].run == run_ ? &sites_[number] : nullptr;
  }
  /// The left is `seen`. The site must have had unequal operands.
  Operands operands(const Site& site, Site::Sample sample) const;

  /// One of the texts that came out equal, or an empty one.
  std::string_view matched() const { return {matched_.bytes.data(), matched_.length}; }

  std::uint32_t run() const { return run_; }
  /// How many comparisons there were: a measure of the run's work that no clock can change.
  std::uint64_t work() const { return work_; }

  bool noting = false;

 private:
  struct Text {
    std::array<char, longest_text> bytes;
    std::size_t length;
    std::size_t compared;

    void keep(std::string_view text, std::size_t compared_bytes);
  };

  Site& enter(std::uintptr_t place, int bits, bool right_is_constant) {
    ++work_;
    const auto number = static_cast<std::uint16_t>(place * 0x9E3779B97F4A7C15 >> 52);
    Site& site = sites_[number];
    if (site.run != run_) {
      site = {run_, 0, 0, static_cast<std::uint8_t>(bits), right_is_constant, 0, UINT64_MAX};
      touched_[touched_count_++ % site_count] = number;
    }
    return site;
  }

  void note_equal(Site& site, Counters* counters) {
    if (site.equal++ != 0 || counters == nullptr) return;
    (*counters)[(&site - sites_.data()) % site_counters] = 1;
    (*counters)[site_counters + std::min(equal_sites_++, count_counters - 1)] = 1;
  }

  std::uint32_t run_ = 0;
  std::uint32_t sample_ = 0;
  std::uint64_t work_ = 0;
  std::size_t touched_count_ = 0;
  std::size_t equal_sites_ = 0;
  std::size_t text_count_ = 0;
  std::size_t match_count_ = 0;
  Text matched_{};
  std::array<Site, site_count> sites_{};
  std::array<std::uint16_t, site_count> touched_{};
  std::array<std::array<Text, 2>, 256> texts_{};
};

inline constinit ComparisonLog comparison_log;

}  // namespace banrye::fuzz
