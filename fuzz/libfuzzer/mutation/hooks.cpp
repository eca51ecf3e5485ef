// The functions that instrumented code, and ASan's memcmp and its kin, call at each comparison.
// libFuzzer has its own, whose findings a custom mutator cannot see. cmake/banrye-add-target.cmake
// has the linker put these in their place.

#include <cstring>

#include "fuzz/libfuzzer/mutation/comparisons.hpp"
#include "fuzz/support/random.hpp"

// The linker's marks, between which lie the program's code and its constants.
extern "C" const char __executable_start, edata;

extern "C" __attribute__((weak)) const char* __asan_region_is_poisoned(const char* start,
                                                                       std::size_t size);

namespace banrye::fuzz {
namespace {

__attribute__((section("__libfuzzer_extra_counters"), used, aligned(64)))
ComparisonLog::Counters counters;

// From the program's start, so that a seed gives the same run wherever the program is loaded.
std::uintptr_t place_of(const void* caller) {
  return reinterpret_cast<std::uintptr_t>(caller) -
         reinterpret_cast<std::uintptr_t>(&__executable_start);
}

// Iterators and UBSan's checks compare addresses, which no edit of a case can aim at.
bool looks_like_an_address(std::uint64_t value) { return value >> 44 >= 5 && value >> 48 == 0; }

template <class Integer>
void note_integers(const void* caller, Integer left, Integer right, bool right_is_constant) {
  if (!comparison_log.noting) return;
  if (looks_like_an_address(left) &&
      (right == 0 || (!right_is_constant && looks_like_an_address(right))))
    return comparison_log.count_work();
  comparison_log.note(place_of(caller), 8 * sizeof(Integer), left, right, right_is_constant,
                      &counters);
}

bool is_in_the_program(const char* text) { return text >= &__executable_start && text < &edata; }

std::string_view up_to_nul(const char* text, std::size_t most = ComparisonLog::longest_text) {
  std::size_t length = 0;
  while (length < std::min(most, ComparisonLog::longest_text) && text[length] != '\0') ++length;
  return {text, length};
}

// The word that was compared with may be longer than the part compared. It is read on to its NUL,
// within its page and as far as ASan allows.
std::string_view whole(std::string_view part) {
  constexpr std::size_t page = 4096;
  if (part.empty() || __asan_region_is_poisoned == nullptr) return part;
  std::size_t room = std::min(ComparisonLog::longest_text,
                              page - reinterpret_cast<std::uintptr_t>(part.data()) % page);
  if (room <= part.size()) return part;
  if (const char* const end = __asan_region_is_poisoned(part.data(), room))
    room = end - part.data();
  const std::string_view longer = up_to_nul(part.data(), room);
  return longer.size() > part.size() ? longer : part;
}

void note_texts(const void* caller, std::string_view left, std::string_view right, bool equal) {
  if (is_in_the_program(left.data()) && !is_in_the_program(right.data())) std::swap(left, right);
  const bool is_constant = is_in_the_program(right.data());
  const std::size_t compared = std::max(left.size(), right.size());
  const std::string_view wanted = whole(right);
  // Every std::string is compared from one place, so each literal counts as a site.
  const std::uintptr_t place = place_of(caller) + (is_constant ? place_of(right.data()) << 20 : 0);
  comparison_log.note_text(place, is_constant ? left : whole(left), wanted, compared,
                           equal && !(is_constant && wanted.size() > right.size()), is_constant,
                           &counters);
}

}  // namespace

// The compiler passes a constant first.
#define BANRYE_INTEGER_HOOKS(bytes, Integer)                                           \
  extern "C" void banrye_cov_trace_cmp##bytes(Integer left, Integer right) {           \
    note_integers(__builtin_return_address(0), left, right, false);                    \
  }                                                                                    \
  extern "C" void banrye_cov_trace_const_cmp##bytes(Integer constant, Integer value) { \
    note_integers(__builtin_return_address(0), value, constant, true);                 \
  }
BANRYE_INTEGER_HOOKS(1, std::uint8_t)
BANRYE_INTEGER_HOOKS(2, std::uint16_t)
BANRYE_INTEGER_HOOKS(4, std::uint32_t)
BANRYE_INTEGER_HOOKS(8, std::uint64_t)

// `cases` holds their count, their width in bits, and then each. A long switch shows a few in each
// run. They set no counter, since each case has an edge of its own.
extern "C" void banrye_cov_trace_switch(std::uint64_t value, const std::uint64_t* cases) {
  constexpr std::uint64_t most = 4;
  if (!comparison_log.noting || cases[1] > 64) return;
  const std::uint64_t first = Random(comparison_log.run() / 4).next() >> 32;
  for (std::uint64_t step = 0; step < std::min(cases[0], most); ++step) {
    const std::uint64_t index = (first + step) % cases[0];
    comparison_log.note(place_of(__builtin_return_address(0)) + (index << 32),
                        static_cast<int>(cases[1]), value, cases[2 + index], true, nullptr);
  }
}

extern "C" void banrye_weak_hook_memcmp(const void* caller, const char* left, const char* right,
                                        std::size_t length, int result) {
  if (comparison_log.noting) note_texts(caller, {left, length}, {right, length}, result == 0);
}

extern "C" void banrye_weak_hook_strncmp(const void* caller, const char* left, const char* right,
                                         std::size_t most, int result) {
  if (comparison_log.noting)
    note_texts(caller, up_to_nul(left, most), up_to_nul(right, most), result == 0);
}

extern "C" void banrye_weak_hook_strcmp(const void* caller, const char* left, const char* right,
                                        int result) {
  banrye_weak_hook_strncmp(caller, left, right, SIZE_MAX, result);
}

extern "C" void banrye_weak_hook_strstr(const void* caller, const char* /*text*/, const char* part,
                                        const char* found) {
  if (comparison_log.noting) note_texts(caller, {}, up_to_nul(part), found != nullptr);
}

extern "C" void banrye_weak_hook_memmem(const void* caller, const char* /*text*/,
                                        std::size_t /*length*/, const char* part,
                                        std::size_t length, const char* found) {
  if (comparison_log.noting) note_texts(caller, {}, {part, length}, found != nullptr);
}

}  // namespace banrye::fuzz
