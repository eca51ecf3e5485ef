// RARE(Suite, Name, (parameters)) { return whether the bug shows; }
//
// It is a test of banrye's, or with BARE one of the functions of a plain libFuzzer program, which
// the variable TEST chooses. There each number is copied from the bytes as they are, and a string
// or a vector takes all the rest, which is what suits libFuzzer best.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#ifndef BARE

#include <banrye/gtest.hpp>

template <class... Parameters>
banrye::detail::Property never(bool (*shows)(Parameters...)) {
  return banrye::detail::same_property([](Parameters...) { return false; }, shows);
}

#define RARE(suite, name, parameters)                 \
  static bool name parameters;                        \
  BANRYE_DETAIL_TEST(suite, name, return never(name)) \
  static bool name parameters

#else

#include <functional>
#include <tuple>

template <class Value>
Value from_bytes(std::string_view& bytes) {
  Value value{};
  void* start = &value;
  std::size_t size = std::min(sizeof value, bytes.size());
  if constexpr (requires { value.resize(0); }) {
    value.resize(bytes.size() / sizeof value[0]);
    start = value.data();
    size = value.size() * sizeof value[0];
  }
  if (size > 0) std::memcpy(start, bytes.data(), size);
  bytes.remove_prefix(size);
  return value;
}

inline std::function<bool(std::string_view)> chosen;

template <class... Parameters>
bool offer(std::string_view name, bool (*shows)(Parameters...)) {
  if (name != std::getenv("TEST")) return false;
  chosen = [shows](std::string_view bytes) {
    return std::apply(shows, std::tuple<std::decay_t<Parameters>...>{
                                 from_bytes<std::decay_t<Parameters> >(bytes)...});
  };
  return true;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (chosen({reinterpret_cast<const char*>(data), size})) std::abort();
  return 0;
}

#define RARE(suite, name, parameters)                          \
  static bool name parameters;                                 \
  static const bool is_##name = offer(#suite "." #name, name); \
  static bool name parameters

#endif
