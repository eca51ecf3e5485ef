#include "cli/report/draw_trace.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "cli/report/layout.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::cli {
namespace {

using fuzz::format;
using fuzz::Frame;
using fuzz::Mark;
using fuzz::tr;
using Drawing = std::vector<std::string>;

constexpr int window = 10;
constexpr std::size_t gutter = 4;

std::size_t block_width(const Drawing& block) {
  std::size_t width = 0;
  for (const std::string& line : block) width = std::max(width, width_of(line));
  return width;
}

Drawing beside(Drawing left, const Drawing& right) {
  const std::size_t width = left.empty() ? 0 : block_width(left) + gutter;
  left.resize(std::max(left.size(), right.size()));
  for (std::size_t line = 0; line < right.size(); ++line)
    left[line] = padded(left[line], width) + right[line];
  return left;
}

// Blocks side by side for as long as they fit.
void flow(const std::vector<Drawing>& blocks, std::size_t width, Drawing& page) {
  Drawing row;
  const auto end_row = [&] {
    page.insert(page.end(), row.begin(), row.end());
    page.emplace_back();
    row.clear();
  };
  for (const Drawing& block : blocks) {
    if (!row.empty() && block_width(row) + gutter + block_width(block) > width) end_row();
    row = beside(row, block);
  }
  if (!row.empty()) end_row();
}

class Painter {
 public:
  explicit Painter(bool all) : all_(all) {}

  // Cells that differ from `other`'s are marked.
  Drawing frame(const Frame& frame, const Frame* other, const std::string& heading) {
    Drawing block = picture(frame, other);
    if (frame.net) {
      const auto& [north, west, top, east, south, bottom] = *frame.net;
      block = beside(block, {format("  {}", north), format("{} {} {}", west, top, east),
                             format("  {}", south), format("  {}", bottom)});
      legend_.insert(tr("the die's net has the top in the middle, and the bottom last"));
    }
    block.insert(block.begin(), heading);
    const std::string facts =
        wrapped(fuzz::join(frame.facts, ", "), std::max<std::size_t>(block_width(block), 30));
    for (const std::string_view line : fuzz::lines_of(facts)) block.emplace_back(line);
    return block;
  }

  std::string legend() const { return fuzz::join({legend_.begin(), legend_.end()}, "; "); }

 private:
  Drawing picture(const Frame& frame, const Frame* other) {
    const fuzz::Picture& cells = *frame.cells;
    const int rows = static_cast<int>(cells.size());
    const int columns = static_cast<int>(cells[0].size());
    std::optional<std::pair<int, int>> focus;
    std::vector<std::vector<std::string_view>> around(rows,
                                                      std::vector<std::string_view>(columns, "  "));
    for (const Mark& mark : frame.marks) {
      constexpr std::array<std::string_view, 3> signs{"[]", " *", "()"};
      const std::array meanings{tr("[ ] merged"), tr("* the last few cells"), tr("( ) the die")};
      legend_.insert(meanings[mark.kind]);
      if (mark.kind == Mark::die) focus = {mark.row, mark.column};
      if (mark.row >= 0 && mark.row < rows && mark.column >= 0 && mark.column < columns)
        around[mark.row][mark.column] = signs[mark.kind];
    }
    std::size_t digits = 1;
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) {
        digits = std::max(digits, std::to_string(cells[row][column]).size());
        if (other == nullptr || (*other->cells)[row][column] == cells[row][column]) continue;
        around[row][column] = "><";
        legend_.insert(tr("> < differs"));
        if (!focus) focus = {row, column};
      }
    }

    const int high = focus && !all_ ? std::min(window, rows) : rows;
    const int wide = focus && !all_ ? std::min(window, columns) : columns;
    const int top = focus ? std::clamp(focus->first - high / 2, 0, rows - high) : 0;
    const int left = focus ? std::clamp(focus->second - wide / 2, 0, columns - wide) : 0;
    Drawing block;
    if (high < rows || wide < columns)
      block.push_back(
          tr("rows {0}-{1}, columns {2}-{3}", top + 1, top + high, left + 1, left + wide));
    for (int row = top; row < top + high; ++row) {
      std::string& line = block.emplace_back();
      for (int column = left; column < left + wide; ++column) {
        const std::uint64_t value = cells[row][column];
        const std::string_view signs = around[row][column];
        line += padded(signs[0] + (value == 0 ? "." : std::to_string(value)) + signs[1], digits + 2,
                       true);
      }
    }
    return block;
  }

  bool all_;
  std::set<std::string> legend_;
};

Drawing remarks_on(const fuzz::Trace& trace) {
  Drawing remarks;
  if (!trace.same_moves) remarks.push_back(own_moves_remark());
  for (const fuzz::Play* play : {&trace.right, trace.wrong ? &*trace.wrong : nullptr}) {
    if (play != nullptr && !play->remark.empty())
      remarks.push_back(format("{}: {}", play->name, play->remark));
  }
  return remarks;
}

}  // namespace

std::string own_moves_remark() {
  return tr(
      "No single move is wrong here, so each side plays its own best moves. The bug is in the "
      "search, or in what it counts.");
}

std::string draw_trace(const fuzz::Trace& trace, std::size_t width, bool all) {
  const std::vector<Frame>& right = trace.right.frames;
  const std::size_t count = std::max(right.size(), trace.wrong ? trace.wrong->frames.size() : 0);
  const std::optional<std::size_t> parting = trace.first_difference();
  const auto matters = [&](std::size_t index) {
    const bool near =
        parting ? index + 1 >= *parting && index <= *parting + 1 : index <= 3 || index + 3 >= count;
    return all || count <= 12 || index == 0 || index + 1 == count || near;
  };

  Painter painter(all);
  Drawing page;
  std::vector<Drawing> pending;
  for (std::size_t index = 0, skipped = 0; index < count; ++index) {
    if (!matters(index)) {
      ++skipped;
      continue;
    }
    if (skipped > 0) {
      flow(std::exchange(pending, {}), width, page);
      page.insert(
          page.end(),
          {tr("... {0} moves left out; --all shows them ...", std::exchange(skipped, 0)), ""});
    }
    if (trace.same_moves ? !parting || index < *parting : index == 0) {
      pending.push_back(painter.frame(right[index], nullptr, right[index].title));
      continue;
    }
    flow(std::exchange(pending, {}), width, page);
    if (index == parting) page.push_back(tr("FIRST DIFFERENCE"));
    std::vector<Drawing> pair;
    for (const fuzz::Play* play : {&trace.right, &*trace.wrong}) {
      const std::vector<Frame>& other = play == &trace.right ? trace.wrong->frames : right;
      if (index >= play->frames.size()) continue;
      const Frame& frame = play->frames[index];
      pair.push_back(
          painter.frame(frame, index == parting && index < other.size() ? &other[index] : nullptr,
                        format("{} ({})", frame.title, play->name)));
    }
    flow(pair, width, page);
  }
  flow(pending, width, page);
  if (!painter.legend().empty()) page.push_back(wrapped(painter.legend(), width));
  for (const std::string& remark : remarks_on(trace)) page.push_back(wrapped(remark, width));
  for (std::string& line : page) line.erase(line.find_last_not_of(' ') + 1);
  while (page.back().empty()) page.pop_back();
  return fuzz::join(page, "\n");
}

}  // namespace banrye::cli
