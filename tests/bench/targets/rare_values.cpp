// Bugs that need a rare value, of the kinds in Centipede's puzzles and FuzzTest's microbenchmarks.
// The mutator was built against those in `Tuned`. Those in `Held` were written once it was
// finished.

#include <strings.h>
#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "rare.hpp"

using std::int64_t, std::uint16_t, std::uint32_t, std::uint64_t, std::uint8_t;
using Text = const std::string&;
using Ints = const std::vector<int>&;

// For the rate of runs: these never fail.
RARE(Trivial, Number, (int x)) { return x < 0 && x % 2 > 0; }
RARE(Trivial, List, (Ints values)) { return values.size() > values.max_size(); }

RARE(Tuned, Equal32, (uint32_t x)) { return x == 0xC0FFEE42; }
RARE(Tuned, Equal64, (int64_t x)) { return x == -7'040'123'456'789'012; }
RARE(Tuned, ThreeAtOnce, (int a, int b, uint16_t c)) {
  return a == 86400 && b == -31337 && c == 4711;
}
RARE(Tuned, Linear, (uint32_t x, uint32_t y)) { return y > 1000 && 7 * x + 3 * y == 123'456'789; }
RARE(Tuned, Hashed, (uint64_t x)) { return x * 0x9E3779B97F4A7C15 + 11 == 0x0123456789ABCDEF; }
RARE(Tuned, Switch, (int x)) {
  switch (x) {
    case 17:
    case 90'210:
      return x < 0;
    case 1'999'331:
      return true;
    default:
      return false;
  }
}
RARE(Tuned, Memcmp, (Text text)) {
  return text.size() >= 12 && std::memcmp(text.data() + 4, "\x89PNG\r\n\x1A\n", 8) == 0;
}
RARE(Tuned, Strcmp, (Text text)) { return std::strcmp(text.c_str(), "transfer-encoding") == 0; }
RARE(Tuned, ByteLoop, (Text text)) {
  constexpr std::string_view magic = "one byte at a time";
  std::size_t at = 0;
  while (at < text.size() && at < magic.size() && text[at] == magic[at]) ++at;
  return at == magic.size();
}
RARE(Tuned, Real, (double x)) { return x == 273.15; }
RARE(Tuned, Length, (Ints values)) { return values.size() == 777; }
RARE(Tuned, Sum, (Ints values)) {
  return values.size() >= 5 &&
         std::accumulate(values.begin(), values.end(), int64_t{0}) == 1'000'003;
}
RARE(Tuned, Digits, (Text text)) {
  if (!text.starts_with("port=")) return false;
  uint32_t number = 0;
  for (std::size_t at = 5; at < text.size() && text[at] >= '0' && text[at] <= '9'; ++at)
    number = number * 10 + (text[at] - '0');
  return number == 65'536'123;
}
RARE(Tuned, Keywords, (Text text)) {
  static const std::map<std::string, int, std::less<>> codes{
      {"begin", 1}, {"commit", 2}, {"rollback", 3}, {"savepoint", 4}, {"select", 5}};
  int state = 0;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = std::min(text.find(' ', at), text.size());
    const auto found = codes.find(std::string_view(text).substr(at, end - at));
    if (found == codes.end()) return false;
    if (state == 0 && found->second == 1) state = 1;
    if (state == 1 && found->second == 4) state = 2;
    if (state == 2 && found->second == 3) return true;
  }
  return false;
}
RARE(Tuned, Nesting, (Text text)) {
  int depth = 0;
  for (const char letter : text) {
    if (letter != '[' && letter != ']') return false;
    depth += letter == '[' ? 1 : -1;
    if (depth < 0) return false;
    if (depth == 200) return true;
  }
  return false;
}

RARE(Held, Window, (int64_t x)) { return x > 4'102'444'800 && x < 4'102'444'830; }
RARE(Held, Masked, (uint64_t x)) { return (x >> 13 & 0xFFFFFF) == 0xA5C3E1 && (x & 0xFF) == 0x5A; }
RARE(Held, Xored, (uint32_t a, uint32_t b)) {
  return a > 0xFFFF && b > 0xFFFF && (a ^ b) == 0x1BADB002;
}
RARE(Held, Square, (uint32_t x)) { return uint64_t{x} * x == 1'522'756'000'000; }
RARE(Held, Remainders, (uint32_t x)) { return x % 1009 == 123 && x / 1009 == 54'321; }
RARE(Held, Rotated, (uint32_t x)) { return ((x << 7 | x >> 25) ^ 0x5BD1E995) == 0x7E57AB1E; }
RARE(Held, FourIndependent, (uint32_t a, uint32_t b, uint32_t c, uint32_t d)) {
  return int{a == 0x46555A5A} + int{b == 0x12FE34DC} + int{c == 0x0BADF00D} +
             int{d == 0x31415926} ==
         4;
}
RARE(Held, Caseless, (Text text)) { return strcasecmp(text.c_str(), "Content-Disposition") == 0; }
RARE(Held, BothEnds, (Text text)) {
  return text.starts_with("-----BEGIN") && text.ends_with("KEY-----") && text.size() > 30;
}
RARE(Held, Substring, (Text text)) {
  return std::strstr(text.c_str(), "<![CDATA[") != nullptr && text.find("]]>") != std::string::npos;
}
RARE(Held, Header, (Text text)) {
  if (text.size() < 8) return false;
  const auto byte = [&](int at) { return uint32_t{static_cast<uint8_t>(text[at])}; };
  const uint32_t magic = byte(0) << 24 | byte(1) << 16 | byte(2) << 8 | byte(3);
  return magic == 0xCAFED00D && (byte(4) | byte(5) << 8) == text.size() && text.size() >= 300;
}
RARE(Held, Checksum, (Text text)) {
  uint32_t sum = 0;
  for (const char letter : text) sum = sum * 31 + static_cast<uint8_t>(letter);
  return text.size() >= 6 && sum == 0x5F3759DF;
}
RARE(Held, Float, (float x, double y)) { return x == 0.0254F && y > 9.8066 && y < 9.8067; }
RARE(Held, RealProduct, (double x)) { return x * x * 0.5 + x == 1200.0; }
RARE(Held, LongText, (Text text)) { return text.size() == 20'011 && text.back() == '!'; }
RARE(Held, Repeats, (Ints values)) {
  return std::count(values.begin(), values.end(), -424'242) == 9;
}
RARE(Held, Ramp, (Ints values)) {
  std::size_t run = 1;
  while (run < values.size() && int64_t{values[run]} - values[run - 1] == 1'000'007) ++run;
  return run >= 8;
}
