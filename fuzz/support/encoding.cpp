#include "fuzz/support/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <string_view>

namespace banrye::fuzz {
namespace {

struct Converted {
  std::string text;
  bool is_whole = true;
};

Converted converted(std::string bytes, const char* from, const char* to) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return {bytes, false};
  Converted result{std::string(bytes.size() * 3, '\0')};
  char* source = bytes.data();
  char* target = result.text.data();
  std::size_t left = bytes.size();
  std::size_t room = result.text.size();
  while (iconv(converter, &source, &left, &target, &room) == static_cast<std::size_t>(-1)) {
    const std::size_t unit =
        std::min<std::size_t>(left, std::string_view(from).starts_with("UTF-16") ? 2 : 1);
    result.is_whole = false;
    source += unit;
    left -= unit;
    *target++ = '?';
    --room;
  }
  iconv_close(converter);
  result.text.resize(result.text.size() - room);
  return result;
}

}  // namespace

// A detector such as uchardet would have too little to go on: a source has a few Korean letters.
Encoding encoding_of(const std::string& raw) {
  for (const Encoding& marked :
       {Encoding{"UTF-8", "\xEF\xBB\xBF"}, {"UTF-16LE", "\xFF\xFE"}, {"UTF-16BE", "\xFE\xFF"}}) {
    if (raw.starts_with(marked.mark)) return marked;
  }
  const bool is_korean =
      !converted(raw, "UTF-8", "UTF-8").is_whole && converted(raw, "CP949", "UTF-8").is_whole;
  return {is_korean ? "CP949" : "UTF-8", ""};
}

std::string decoded(const std::string& raw) {
  const Encoding encoding = encoding_of(raw);
  // An editor may have put the mark of UTF-8 before CP949.
  const std::string rest = raw.substr(encoding.mark.size());
  return converted(rest, encoding.mark.size() == 3 ? encoding_of(rest).name : encoding.name,
                   "UTF-8")
      .text;
}

std::string encoded(const std::string& text, const Encoding& encoding) {
  return converted(text, "UTF-8", encoding.name).text;
}

}  // namespace banrye::fuzz
