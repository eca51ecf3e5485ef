#include "cli/report/draw_trace.hpp"
#include "cli/report/render.hpp"

namespace banrye::cli {
namespace {

// Each gives a block's lines, or nothing if it has none.
struct TerminalText {
  using Lines = std::optional<std::string>;

  Lines operator()(const Paragraph& block) const {
    return wrapped(escape_controls(block.text), prose_width);
  }
  Lines operator()(const Heading& block) const { return (*this)(Paragraph{block.text}); }
  Lines operator()(const Verbatim& block) const { return block.text; }
  Lines operator()(const Table& block) const { return table(block.rows, block.alignment); }
  Lines operator()(const Commands& block) const { return table(block.rows); }
  Lines operator()(const Listing& /*block*/) const { return {}; }
  Lines operator()(const Replay& block) const {
    return draw_trace(block.trace, width, block.is_whole);
  }

  Lines operator()(const Diff& block) const {
    const std::string text = fuzz::with_plain_line_ends(block.text);
    return text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0));
  }

  Lines operator()(const InputText& block) const {
    return (block.has_label ? tr("Input") + ":\n" : "") + shown_case(block.text, block.is_saved);
  }

  Lines operator()(const Texts& block) const {
    std::vector<Words> rows;
    Words lines;
    bool are_short = block.style == Texts::answers;
    for (const auto& [label, own] : block.items) {
      const std::string text = own.empty() && block.style == Texts::answers ? tr("no answer") : own;
      const bool is_one_line = !fuzz::contains(text, "\n");
      are_short = are_short && is_one_line && text.size() <= 80;
      rows.push_back({label, text});
      if (block.style == Texts::fields) {
        lines.push_back(is_one_line ? format("{}: {}", label, text)
                                    : format("{}:\n{}", label, shown_case(text, true)));
      } else if (block.style == Texts::answers) {
        lines.push_back(label + "\n" + indented(text, 20, 200));
      } else {
        const std::size_t longest = block.most_lines == SIZE_MAX ? SIZE_MAX : 400;
        lines.push_back(label + "\n" +
                        indented(text, block.most_lines, longest, block.lines_left_out));
      }
    }
    if (lines.empty()) return {};
    return are_short ? table(rows) : fuzz::join(lines, "\n");
  }

  // Boards stand side by side, and other states one under another.
  Lines operator()(const States& block) const {
    std::vector<Words> rows;
    for (const auto& [label, state] : block.labelled) {
      if (state.board.empty()) {
        rows.push_back({label, fuzz::join(state.facts, " ")});
        continue;
      }
      const std::string text = label + "\n" + state.text;
      const std::vector<std::string_view> lines = fuzz::lines_of(text);
      rows.resize(lines.size());
      for (std::size_t row = 0; row < lines.size(); ++row)
        rows[row].push_back(format("{}{}", rows[row].empty() ? "" : "  ", lines[row]));
    }
    return indented(table(rows));
  }

  std::size_t width;
  std::size_t prose_width;
};

void render_lines(const Report& report, const TerminalText& text_of,
                  const std::function<void(const std::string&, Tone)>& put) {
  for (const Block& block : report.blocks) {
    const auto render = [&](const auto& content) {
      Tone tone = Tone::plain;
      if constexpr (requires { content.tone; }) tone = content.tone;
      if (const auto lines = text_of(content)) put(*lines, tone);
    };
    if (block.medium != Medium::page) std::visit(render, block.content);
  }
}

}  // namespace

void render_on_terminal(const Report& report, Console& console) {
  render_lines(report, {console.width(), console.prose_width()},
               [&](const std::string& text, Tone tone) { console.say(text, tone); });
}

std::string render_as_text(const Report& report) {
  Words lines;
  render_lines(report, {SIZE_MAX, SIZE_MAX},
               [&](const std::string& text, Tone /*tone*/) { lines.push_back(text); });
  return fuzz::join(lines, "\n");
}

}  // namespace banrye::cli
