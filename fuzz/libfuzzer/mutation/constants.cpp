#include "fuzz/libfuzzer/mutation/constants.hpp"
#include <link.h>
#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <span>

namespace banrye::fuzz {

// ASan guards the gaps between constants, and would object to memcpy there.
template <class Real>
__attribute__((no_sanitize("address"))) void RealConstants::gather(const char* start,
                                                                   std::size_t length) {
  using Encoding = std::conditional_t<sizeof(Real) == 8, std::uint64_t, std::uint32_t>;
  const auto* const words = reinterpret_cast<const volatile Encoding*>(start);
  for (std::size_t at = 0; at < length / sizeof(Real); ++at) {
    const Encoding encoding = words[at];
    const Real value = std::abs(std::bit_cast<Real>(encoding));
    if (!std::isnormal(value)) continue;
    std::array<char, 32> text{};
    char* const end =
        std::to_chars(text.begin(), text.end(), value, std::chars_format::scientific).ptr;
    const auto digits = std::find(text.begin(), end, 'e') - text.begin() - 1;
    const Constant constant{8 * sizeof(Real), encoding};
    if (digits <= (sizeof(Real) == 8 ? 12 : 5)) round_.push_back(constant);
    if (value > 1e-12 && value < 1e12) all_.push_back(constant);
  }
}

RealConstants::RealConstants() {
  const auto in_object = [](dl_phdr_info* object, std::size_t /*size*/, void* own) {
    // The system's libraries are not the code under test.
    const std::string_view name = object->dlpi_name;
    if (name.starts_with("/lib") || name.starts_with("/usr/lib") || name.starts_with("linux-"))
      return 0;
    const std::span segments(object->dlpi_phdr, object->dlpi_phnum);
    const auto has = [](ElfW(Word) flags) {
      return
          [flags](const ElfW(Phdr) & one) { return one.p_type == PT_LOAD && one.p_flags == flags; };
    };
    // Some linkers put the constants with the code.
    const auto is_wanted =
        has(std::any_of(segments.begin(), segments.end(), has(PF_R)) ? PF_R : PF_R | PF_X);
    for (const ElfW(Phdr) & segment : segments) {
      if (!is_wanted(segment) || segment.p_vaddr % 8 != 0) continue;
      // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
      const auto* const start = reinterpret_cast<const char*>(object->dlpi_addr + segment.p_vaddr);
      static_cast<RealConstants*>(own)->gather<double>(start, segment.p_filesz);
      static_cast<RealConstants*>(own)->gather<float>(start, segment.p_filesz);
    }
    return 0;
  };
  dl_iterate_phdr(in_object, this);
  round_.push_back(all_.front());
  for (std::vector<Constant>* constants : {&round_, &all_}) {
    std::sort(constants->begin(), constants->end());
    constants->erase(std::unique(constants->begin(), constants->end()), constants->end());
  }
}

Operands RealConstants::draw(Random& random) const {
  const std::vector<Constant>& constants = random.one_in(3) ? all_ : round_;
  // Far more words pass for a float than for a double, so each width gets half of the draws.
  const int floats = static_cast<int>(
      std::lower_bound(constants.begin(), constants.end(), Constant{64, 0}) - constants.begin());
  const Constant& drawn =
      constants[floats > 0 && random.one_in(2)
                    ? random.below(floats)
                    : random.between(floats, static_cast<int>(constants.size()) - 1)];
  return {Operands::real, drawn.first, 0, drawn.second};
}

}  // namespace banrye::fuzz
