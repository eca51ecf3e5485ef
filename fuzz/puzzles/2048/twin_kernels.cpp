// The kernels once more, to be sanitized. They take another name, so that a target holds both them
// and the kernels as shipped.

#define kernels twin_kernels
#include "core/src/2048/kernel.cpp"  // NOLINT(bugprone-suspicious-include)
#undef kernels

#include "fuzz/puzzles/2048/solvers.hpp"
#include "fuzz/puzzles/2048/targets/program.hpp"

namespace banrye::fuzz {
namespace {

const detail::KernelSet* twin_of([[maybe_unused]] std::string_view isa) {
#if defined(__x86_64__)
  if (isa == "avx2") return &detail::N_AVX2::twin_kernels;
  if (isa == "sse4") return &detail::N_SSE4::twin_kernels;
#elif defined(__aarch64__)
  if (isa == "neon") return &detail::N_NEON::twin_kernels;
#endif
  return &detail::N_SCALAR::twin_kernels;
}

}  // namespace

void add_twin_kernels() { set_sanitized_kernels(twin_of); }

}  // namespace banrye::fuzz
