#include <gtest/gtest.h>

#include "fuzz/judge/languages/c/c.hpp"

namespace banrye::fuzz {
namespace {

TEST(WideIntegers, ReachTypesConstantsAndFormats) {
  const auto wide = [](const char* text) {
    return with_wide_integers(cpp_language(), text, false);
  };
  EXPECT_EQ(wide("vector<int> a(1 << 0x1F); unsigned int b; short int c;"),
            "vector<long long int> a(1LL << 0x1FLL); unsigned int b; long long int c;");
  EXPECT_EQ(wide(R"(printf("%d %5hd %lld %s 100% d %%d", 'a');)"),
            R"(printf("%lld %5lld %lld %s 100% d %%d", 'a');)");
  for (const char* text :
       {"int main(int n, char** words) { long int a1 = 1e9 + 1.5e-3 + 2U + 1'000; } // int 1",
        "#define int long long", "int order(const void* a, const void* b);", "T operator++(int);"})
    EXPECT_EQ(wide(text), text);
}

TEST(WideIntegers, RaiseWhatMayStandForInfinityButNoModulus) {
  const auto raised = [](const char* text) {
    return with_wide_integers(cpp_language(), text, true);
  };
  EXPECT_EQ(raised("a = 2e9, b = -0x3f3f3f3f; c = INT_MAX; d = 1 << 30; e = 0.123456789;"),
            "a = (2e9 * 1024LL), b = -(0x3f3f3f3f * 1024LL); c = (INT_MAX * 1024LL); d = 1LL << "
            "(30 + 10); e = 0.123456789;");
  for (const char* text :
       {"long M = 1e9 + 7; a %= M;", "#define P (998244353)\na = b % P;", "a % 1000000007"})
    EXPECT_EQ(raised(text), with_wide_integers(cpp_language(), text, false)) << text;
}

}  // namespace
}  // namespace banrye::fuzz
