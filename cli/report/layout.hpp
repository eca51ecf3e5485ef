// Text made fit to show: measured, cut, wrapped and aligned.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace banrye::cli {

/// Valid UTF-8 with no control code but newline and tab. The others are spelled out.
std::string escape_controls(std::string_view text);

/// In columns of a terminal: a Hangul or Chinese character takes two.
std::size_t width_of(std::string_view text);
std::string padded(const std::string& text, std::size_t width, bool to_the_right = false);

/// Each line indented, and at most `most_lines` of them, of at most `longest` bytes. `gone` lines
/// have been cut from its middle already.
std::string indented(std::string_view text, std::size_t most_lines = 66, std::size_t longest = 400,
                     std::size_t gone = 0);

/// A case, indented. A huge one is cut to a corner, unless it is `saved` nowhere.
std::string shown_case(std::string_view text, bool saved);

/// Breaks each line that is too long at its spaces, and keeps its indent.
std::string wrapped(std::string_view text, std::size_t width);

/// Joins the lines of each paragraph and list item of Markdown, so that they can be wrapped anew.
std::string unwrapped(std::string_view markdown);

/// Aligned columns. `right` has an 'r' for each column of numbers.
std::string table(const std::vector<std::vector<std::string>>& rows, std::string_view right = {});

/// Such as "4-6, 19", with dots after the first `most`.
std::string ranges_of(const std::vector<int>& lines, std::size_t most = 6);

/// As a shell would need it.
std::string shell_word(const std::string& word);
/// The same for a file's name, which must not pass for a flag.
std::string shell_operand(const std::string& path);

/// In Unicode's composed form. macOS spells the Hangul of a file name as separate letters.
std::string composed(const std::string& text);

}  // namespace banrye::cli
