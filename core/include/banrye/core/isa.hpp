#pragma once

#include <span>
#include <string_view>

namespace banrye {
namespace detail {
struct KernelSet;
}

/// An instruction set that the 2048 kernels were compiled for.
class Isa {
 public:
  explicit Isa(const detail::KernelSet& kernels) : kernels_(&kernels) {}

  std::string_view name() const;
  const detail::KernelSet& kernels() const { return *kernels_; }

 private:
  const detail::KernelSet* kernels_;
};

/// Those that this CPU can run, fastest first. The last is portable C++.
std::span<const Isa> supported_isas();

inline Isa best_isa() { return supported_isas().front(); }

}  // namespace banrye
