// Chooses among the compiled kernels by what this CPU can run.

#include <vector>

#include "banrye/core/isa.hpp"
#include "core/src/2048/kernel.hpp"

namespace banrye {
namespace {

std::vector<Isa> detect() {
  std::vector<Isa> found;
#if defined(__x86_64__)
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    found.emplace_back(detail::N_AVX2::kernels);
  }
  if (__builtin_cpu_supports("sse4.2")) found.emplace_back(detail::N_SSE4::kernels);
#elif defined(__aarch64__)
  found.emplace_back(detail::N_NEON::kernels);
#endif
  found.emplace_back(detail::N_SCALAR::kernels);
  return found;
}

}  // namespace

std::string_view Isa::name() const { return kernels_->name; }

std::span<const Isa> supported_isas() {
  static const std::vector<Isa> isas = detect();
  return isas;
}

}  // namespace banrye
