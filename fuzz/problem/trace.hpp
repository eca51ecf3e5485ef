// A case played step by step, in a form that the terminal and the web page can both draw.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace banrye::fuzz {

using Picture = std::vector<std::vector<std::uint64_t>>;

struct Mark {
  enum Kind : std::uint8_t { merged, path, die };

  int row;
  int column;
  Kind kind;
};

/// The state after some moves. The first frame is the start.
struct Frame {
  std::string title;                     ///< Translated.
  std::shared_ptr<const Picture> cells;  ///< Frames share a picture that never changes. 0 is empty.
  std::vector<Mark> marks;
  std::vector<std::string> facts;  ///< Translated. Each frame of a trace has them in one order.
  /// The die's net, row after row: north; west, top, east; south; bottom.
  std::optional<std::array<int, 6>> net;
  std::string plain;       ///< The whole state, in the form for `diff`. Equal if the states are.
  std::string_view arrow;  ///< The die's heading.
};

struct Play {
  std::string name;
  std::string answer;
  std::vector<Frame> frames;
  std::string remark;  ///< Translated. Where the frames do not give the answer, it says why.
};

struct Trace {
  std::string input;
  Play right;
  std::optional<Play> wrong;
  /// If not, each play has chosen its own moves, and a frame that differs is no mistake.
  bool same_moves = true;

  /// The first frame in which the wrong play is wrong.
  std::optional<std::size_t> first_difference() const {
    if (!wrong || !same_moves) return std::nullopt;
    const std::size_t both = std::min(right.frames.size(), wrong->frames.size());
    for (std::size_t index = 0; index < both; ++index) {
      if (right.frames[index].plain != wrong->frames[index].plain) return index;
    }
    return right.frames.size() == wrong->frames.size() ? std::nullopt : std::optional(both);
  }
};

}  // namespace banrye::fuzz
