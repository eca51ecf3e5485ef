// The code under test here reports its comparisons by hand, as a compiler's hooks would.

#include "fuzz/libfuzzer/mutation/navigator.hpp"
#include <gtest/gtest.h>
#include <banrye/input.hpp>
#include <cmath>
#include "fuzz/shape/declared.hpp"

namespace banrye::fuzz {
namespace {

struct Compares {
  ComparisonLog& log;

  bool integers(int place, std::uint64_t value, std::uint64_t constant) const {
    log.note(place, 64, value, constant, true, nullptr);
    return value == constant;
  }
  bool texts(int place, std::string_view value, std::string_view constant) const {
    log.note_text(place, value, constant, std::max(value.size(), constant.size()),
                  value == constant, true, nullptr);
    return value == constant;
  }
};

// Each case is the parent of the next, so nothing but the comparisons guides it.
bool finds(std::string_view text, int runs,
           const std::function<bool(const Input&, Compares)>& shows) {
  const Shape shape = Declared(text, {"shape"}).shape();
  const InputShape reader(text);
  const auto log = std::make_unique<ComparisonLog>();
  Navigator navigator(shape, *log);
  Random random(1);
  std::optional<Case> last;
  for (int run = 0; run < runs; ++run) {
    const auto parent = [&] { return last; };
    last = navigator.next(last ? last->text().size() : 0, parent, parent, random);
    log->start_run();
    if (shows(reader.read(last->text()), {*log})) return true;
    navigator.learn(*last, 0, random);
  }
  return false;
}

TEST(Navigator, FindsAValueThatIsComparedOrWorkedOut) {
  const char* const shape = "x:0..2^64-1 y:0..10^9";
  EXPECT_FALSE(finds(
      shape, 2000, [](const Input& in, Compares /*unused*/) { return in.number("y") == 86'413; }));
  EXPECT_TRUE(finds(shape, 200, [](const Input& in, Compares is) {
    return is.integers(1, in.number("y"), 86'413);
  }));
  EXPECT_TRUE(finds(shape, 2000, [](const Input& in, Compares is) {
    return is.integers(1, in.number("y") / 1000 * 7, 86'415);
  }));
  EXPECT_TRUE(finds(shape, 2000, [](const Input& in, Compares is) {
    return is.integers(1, static_cast<std::uint64_t>(in.number("x")) * 0x9E3779B97F4A7C15U, 12'345);
  }));
}

TEST(Navigator, FindsALengthInThingsOrInBytes) {
  EXPECT_TRUE(finds("N:0..1000; A[N]:0..9", 5000, [](const Input& in, Compares is) {
    return is.integers(1, 8 * in.list("A").size(), 8 * 173);
  }));
  EXPECT_TRUE(finds("S[0..1000]:bytes", 5000, [](const Input& in, Compares is) {
    return is.integers(1, in.word("S").size(), 173);
  }));
}

TEST(Navigator, FindsWordsAndNumbersInText) {
  EXPECT_TRUE(finds(R"(S[0..20]:"a-z")", 200, [](const Input& in, Compares is) {
    return is.texts(1, in.word("S"), "infinity");
  }));
  EXPECT_TRUE(finds("S[0..20]:bytes", 2000, [](const Input& in, Compares is) {
    return is.integers(1, std::strtoull(in.word("S").c_str(), nullptr, 10), 7'654'321);
  }));
  EXPECT_TRUE(finds("S[4..20]:bytes", 2000, [](const Input& in, Compares is) {
    std::uint64_t word = 0;
    for (const char byte : in.word("S").substr(0, 4)) word = word << 8 | (byte & 0xFF);
    return is.integers(1, word, 0xCAFEF00D);
  }));
}

TEST(Navigator, FindsAFloatingPointConstantOfTheProgram) {
  EXPECT_TRUE(finds("x:f64", 100'000, [](const Input& in, Compares /*unused*/) {
    return in.real("x") == 6371.0088;
  }));
}

TEST(SizeLadder, RisesToTheLargestSizeUnlessTheCheckIsSlow) {
  const auto climbed = [](double (*seconds)(double size)) {
    SizeLadder ladder(100'000);
    for (int rung = 0; rung < 500; ++rung)
      ladder.note(ladder.ceiling(), seconds(ladder.ceiling()), true);
    return std::pair(ladder.slowed(), seconds(ladder.reached()) < 1 ? ladder.reached() : -1);
  };
  EXPECT_EQ(climbed([](double size) { return size * 1e-7; }), std::pair(false, 100'000));
  const auto [slowed, reached] = climbed([](double size) { return size * size * 1e-8; });
  EXPECT_TRUE(slowed && reached > 5000 && reached < 6000) << reached;
  EXPECT_EQ(climbed([](double size) { return std::ldexp(1e-7, static_cast<int>(size)); }),
            std::pair(true, 22));
}

}  // namespace
}  // namespace banrye::fuzz
