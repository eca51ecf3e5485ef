#include <gtest/gtest.h>

#include "fuzz/support/encoding.hpp"

namespace banrye::fuzz {
namespace {

TEST(Encoding, TheSameTextComesFromEachWayToSaveIt) {
  using std::string_literals::operator""s;
  for (const std::string& bytes : {"a\uB05D"s, "\xEF\xBB\xBF"s + "a\uB05D", "a\xB3\xA1"s,
                                   "\xFF\xFE"s + "a\0\x5D\xB0"s, "\xFE\xFF\0"s + "a\xB0\x5D"})
    EXPECT_EQ(decoded(bytes), "a\uB05D");
}

TEST(Encoding, Utf16KeepsAnEmoji) { EXPECT_EQ(decoded("\xFF\xFE\x3D\xD8\x01\xDE"), "\U0001F601"); }

TEST(Encoding, ATextGoesBackAsItCame) {
  EXPECT_EQ(encoded("\uB05D", encoding_of("\xB3\xA1")), "\xB3\xA1");
}

}  // namespace
}  // namespace banrye::fuzz
