// Text as editors save it: UTF-8, UTF-16 with a byte-order mark, or CP949, which Korean Windows
// uses.
#pragma once

#include <string>

namespace banrye::fuzz {

struct Encoding {
  const char* name;  ///< As iconv knows it.
  std::string mark;  ///< The byte-order mark that the bytes begin with, if any.
};

Encoding encoding_of(const std::string& raw);

/// As UTF-8, without the mark. A byte that belongs to no character becomes '?'.
std::string decoded(const std::string& raw);

/// Without the mark.
std::string encoded(const std::string& text, const Encoding& encoding);

}  // namespace banrye::fuzz
