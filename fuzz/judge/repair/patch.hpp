// The difference between two texts, by lines, as diff(1) finds it.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace banrye::fuzz {

struct Hunk {
  std::size_t first = 0;  ///< Of the old text's lines, from 0.
  std::size_t removed = 0;
  std::vector<std::string> added;  ///< With their line ends.
};

/// A JobError if it is not installed.
std::string diff_program();

std::vector<Hunk> hunks_between(std::string_view before, std::string_view after);
std::string with_hunks(std::string_view before, const std::vector<Hunk>& hunks);

/// For each line that is unchanged, its new number. Both count from 1.
std::map<int, int> kept_lines(std::string_view before, std::string_view after);

/// Each is a unified diff.
struct Patch {
  std::string bytes;       ///< In the file's own encoding.
  std::string portable;    ///< In UTF-8. It has less context if that lets it apply to the file.
  std::string shown;       ///< In UTF-8.
  std::vector<int> lines;  ///< Those that it changes, or after which it inserts.
};

/// `before` is the text of the file whose bytes are `raw`.
Patch patch_between(const std::string& name, const std::string& raw, std::string_view before,
                    std::string_view after);

}  // namespace banrye::fuzz
