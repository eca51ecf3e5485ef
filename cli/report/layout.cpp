#include "cli/report/layout.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <set>

#include <cmark-gfm.h>
#include <utf8proc.h>
#include "fuzz/support/process.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::cli {
namespace {

using fuzz::format;

struct Character {
  char32_t code;
  std::size_t length;  // 0 if the bytes are not UTF-8.
};

Character first_character(std::string_view text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  if (length <= 0) return {static_cast<unsigned char>(text[0]), 0};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(length)};
}

struct Range {
  char32_t first;
  char32_t last;
};

bool is_in(char32_t code, std::initializer_list<Range> ranges) {
  return std::any_of(ranges.begin(), ranges.end(),
                     [&](Range range) { return code >= range.first && code <= range.last; });
}

// The words of a line, but with a row of numbers such as `4 4 0 0` as one piece if it fits.
std::vector<std::string> pieces_of(std::string_view line, std::size_t room) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  std::vector<std::string> pieces;
  for (const std::string_view word : fuzz::words_of(line)) {
    if (!pieces.empty() && is_digit(pieces.back().back()) && is_digit(word[0]) &&
        width_of(pieces.back()) + 1 + width_of(word) <= room) {
      pieces.back() += format(" {}", word);
    } else {
      pieces.emplace_back(word);
    }
  }
  return pieces;
}

}  // namespace

std::string escape_controls(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const auto [code, length] = first_character(text);
    // The last two ranges turn the direction of the text round.
    const bool control =
        is_in(code, {{0, 8}, {0x0B, 0x1F}, {0x7F, 0x9F}, {0x202A, 0x202E}, {0x2066, 0x2069}});
    if (length == 0 || control) {
      if (!text.starts_with("\r\n"))
        shown += format(code > 0xFF ? "\\u{:04X}" : "\\x{:02X}", static_cast<unsigned>(code));
    } else {
      shown += text.substr(0, length);
    }
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return shown;
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [code, length] = first_character(text);
    const utf8proc_property_t& property =
        *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
    // macOS spells Hangul in file names as separate letters, of which only the first takes room.
    const bool joins = property.boundclass == UTF8PROC_BOUNDCLASS_V ||
                       property.boundclass == UTF8PROC_BOUNDCLASS_T;
    width += length == 0 || code < 0x80 ? 1 : joins ? 0 : property.charwidth;
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return width;
}

std::string padded(const std::string& text, std::size_t width, bool to_the_right) {
  const std::string spaces(width - std::min(width, width_of(text)), ' ');
  return to_the_right ? spaces + text : text + spaces;
}

std::string indented(std::string_view text, std::size_t most_lines, std::size_t longest,
                     std::size_t gone) {
  const std::vector<std::string_view> lines = fuzz::lines_of(text);
  std::vector<std::string> kept;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines.size() > most_lines && index == most_lines / 2) {
      kept.push_back("  " + fuzz::tr("... {0} more lines ...", lines.size() - most_lines + gone));
      index += lines.size() - most_lines;
    }
    kept.push_back(format("  {}{}", lines[index].substr(0, longest),
                          lines[index].size() > longest ? " ..." : ""));
  }
  return fuzz::join(kept, "\n");
}

std::string shown_case(std::string_view text, bool saved) {
  constexpr std::size_t longest_whole = 10'000;  // A 64 x 64 board of small tiles.
  if (!saved) return indented(text, SIZE_MAX, SIZE_MAX);
  if (text.size() <= longest_whole) return indented(text);
  return indented(text, 8, 80) + "\n  " + fuzz::tr("({0} bytes in all)", text.size());
}

std::string wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  for (const std::string_view line : fuzz::lines_of(text)) {
    if (width_of(line) <= width) {
      lines.emplace_back(line);
      continue;
    }
    const std::string_view indent = line.substr(0, line.find_first_not_of(' '));
    const std::size_t first = lines.size();
    for (const std::string& word : pieces_of(line, width - std::min(width, indent.size()))) {
      if (lines.size() == first || width_of(lines.back()) + 1 + width_of(word) > width) {
        lines.push_back(format("{}{}", indent, word));
      } else {
        lines.back() += format(" {}", word);
      }
    }
  }
  return fuzz::join(lines, "\n") + (text.ends_with('\n') ? "\n" : "");
}

std::string unwrapped(std::string_view markdown) {
  std::set<int> continuing;
  cmark_node* const document =
      cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT);
  cmark_iter* const walk = cmark_iter_new(document);
  while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
    cmark_node* const node = cmark_iter_get_node(walk);
    if (cmark_node_get_type(node) != CMARK_NODE_PARAGRAPH) continue;
    for (int line = cmark_node_get_start_line(node); line < cmark_node_get_end_line(node); ++line)
      continuing.insert(line + 1);
  }
  cmark_iter_free(walk);
  cmark_node_free(document);
  std::string text;
  int number = 0;
  for (const std::string_view line : fuzz::lines_of(markdown)) {
    // CommonMark has no tables, and takes their rows for a paragraph.
    const bool joins = continuing.contains(++number) && !line.starts_with('|');
    text += format("{}{}",
                   joins        ? " "
                   : number > 1 ? "\n"
                                : "",
                   joins ? fuzz::trimmed(line) : line);
  }
  return text;
}

std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view right) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], width_of(escape_controls(row[column])));
  }
  std::vector<std::string> lines;
  for (const auto& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += padded(escape_controls(row[column]), widths[column],
                     column < right.size() && right[column] == 'r') +
              "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return fuzz::join(lines, "\n");
}

std::string ranges_of(const std::vector<int>& lines, std::size_t most) {
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    if (ranges.size() == most) return fuzz::join(ranges, ", ") + ", ...";
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
    ranges.push_back(first == last ? std::to_string(lines[first])
                                   : fuzz::format("{}-{}", lines[first], lines[last]));
  }
  return fuzz::join(ranges, ", ");
}

std::string shell_word(const std::string& word) {
  // Bytes that a terminal cannot show, as those of a name in CP949, are spelled for the shell.
  if (escape_controls(word) != word) {
    std::string spelled = "$'";
    for (const unsigned char byte : word)
      spelled += byte < 0x80 && (std::isalnum(byte) != 0 || byte == '.' || byte == '/')
                     ? std::string(1, static_cast<char>(byte))
                     : format("\\{:03o}", byte);
    return spelled + "'";
  }
  const auto safe = [](unsigned char letter) {
    return letter >= 0x80 || std::isalnum(letter) != 0 ||
           fuzz::contains("_-+./:=,@", std::string(1, static_cast<char>(letter)));
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), safe)) return word;
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

std::string shell_operand(const std::string& path) { return shell_word(fuzz::as_operand(path)); }

std::string composed(const std::string& text) {
  utf8proc_uint8_t* const bytes =
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str()));
  std::string result = bytes != nullptr ? reinterpret_cast<const char*>(bytes) : text;
  std::free(bytes);
  return result;
}

}  // namespace banrye::cli
