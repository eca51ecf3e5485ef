// Everything that varies is in one block of JSON, which the scripts in page/ put on the page as
// text.

#include <cctype>

#include "cli/report/draw_trace.hpp"
#include "cli/report/render.hpp"

namespace banrye::cli {
namespace {

Json json_of(const fuzz::Play& play, std::string_view sign) {
  Json json{{"heading", tr("{0}{1}: answer {2}", sign, play.name, play.answer)},
            {"remark", play.remark},
            {"pictures", Json::array()}};
  const fuzz::Picture* last = nullptr;
  for (const fuzz::Frame& frame : play.frames) {
    if (std::exchange(last, frame.cells.get()) != frame.cells.get())
      json["pictures"].push_back(*frame.cells);
    Json marks = Json::array();
    for (const fuzz::Mark& mark : frame.marks) marks.push_back({mark.row, mark.column, mark.kind});
    const std::size_t picture = json["pictures"].size() - 1;
    json["frames"].push_back({{"title", frame.title},
                              {"picture", picture},
                              {"marks", marks},
                              {"facts", frame.facts},
                              {"arrow", frame.arrow},
                              {"net", frame.net ? Json(*frame.net) : Json()}});
  }
  return json;
}

Json escaped_list(const Words& texts) {
  Json list = Json::array();
  for (const std::string& text : texts) list.push_back(escape_controls(text));
  return list;
}

std::string as_address(std::string_view path) {
  std::string address;
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    address += std::isalnum(byte) != 0 || fuzz::contains("/.-_", {&letter, 1})
                   ? std::string(1, letter)
                   : format("%{:02X}", byte);
  }
  return address;
}

Json words_of_script() {
  return {{"language", tr("en")},
          {"first", tr("First")},
          {"previous", tr("Previous")},
          {"next", tr("Next")},
          {"last", tr("Last")},
          {"step", tr("Step")},
          {"parting", tr("First difference")},
          {"copy", tr("Copy")},
          {"copied", tr("Copied")},
          {"nothing", tr("(nothing)")},
          {"ended", tr("This play has ended.")},
          {"faces", {tr("north"), tr("west"), tr("top"), tr("east"), tr("south"), tr("bottom")}},
          {"legend",
           {{"merged", tr("Underlined: just merged.")},
            {"die", tr("Ring: the die, with a point toward its heading. Dotted: its last cells.")},
            {"differs", tr("Framed: differs from the other side.")},
            {"short", tr("k is 1024, M is 1024k, and so on.")},
            {"keys", tr("The left and right keys step.")}}}};
}

// Each adds what page.js draws for a block.
struct PageBlocks {
  void operator()(const Paragraph& block) {
    add_text("paragraph", std::string(fuzz::trimmed(block.text)));
  }
  void operator()(const Heading& block) { add_text("heading", block.text); }
  void operator()(const Verbatim& /*block*/) {}
  void operator()(const Diff& block) { add_text("patch", block.text); }

  void operator()(const InputText& block) {
    if (block.has_label) add_text("heading", tr("Input"));
    add_text("input", block.text);
  }

  void operator()(const Texts& block) {
    constexpr std::size_t most_bytes = 100'000;  // A browser is slow to lay out more.
    Json items;
    for (const auto& [label, text] : block.items) {
      const std::string cut =
          text.size() > most_bytes ? "\n" + tr("({0} bytes in all)", text.size()) : "";
      Json item{{"label", escape_controls(label)},
                {"firstLine", 1},
                {"parts", escaped_list({text.substr(0, most_bytes) + cut})}};
      if (items.size() < block.passages.size()) {
        const auto& [first_line, before, marked, after] = block.passages[items.size()];
        item.update({{"firstLine", first_line}, {"parts", escaped_list({before, marked, after})}});
      }
      items.push_back(std::move(item));
    }
    add_items("texts", items);
  }

  void operator()(const Table& block) {
    Json items;
    for (std::size_t row = 0; row < block.rows.size(); ++row)
      items.push_back(
          {{"cells", escaped_list(block.rows[row])},
           {"link", row < block.links.size() ? as_address(block.links[row].string()) : ""}});
    add_items("table", items);
  }

  void operator()(const Commands& block) {
    Json items;
    for (const Words& row : block.rows) items.push_back(escaped_list(row));
    add_items("commands", items);
  }

  void operator()(const Listing& block) {
    all.push_back({{"kind", "source"},
                   {"text", escape_controls(block.text)},
                   {"marked", block.marked},
                   {"ranked", block.is_ranked}});
  }

  // What differs between two states that are compared is marked.
  void operator()(const States& block) {
    Json items;
    for (const auto& [label, state] : block.labelled)
      items.push_back({{"heading", label},
                       {"cells", state.board.empty() ? Json() : Json(state.board)},
                       {"facts", state.facts},
                       {"compared", state.key != "before"}});
    add_items("panels", items);
  }

  void operator()(const Replay& block) {
    const fuzz::Trace& trace = block.trace;
    const std::optional<std::size_t> parting = trace.first_difference();
    if (parting) add_text("paragraph", tr("The two plays first differ at step {0}.", *parting));
    if (!trace.same_moves) add_text("paragraph", own_moves_remark());
    Json plays = Json::array({json_of(trace.right, trace.wrong ? "\u2713 " : "")});
    if (trace.wrong) plays.push_back(json_of(*trace.wrong, "\u2717 "));
    all.push_back({{"kind", "player"},
                   {"plays", plays},
                   {"parting", parting ? Json(*parting) : Json()},
                   {"compared", trace.same_moves}});
  }

  void add_text(const char* kind, const std::string& text) {
    if (!text.empty()) all.push_back({{"kind", kind}, {"text", escape_controls(text)}});
  }

  void add_items(const char* kind, const Json& items) {
    if (!items.empty()) all.push_back({{"kind", kind}, {"items", items}});
  }

  Json all = Json::array();
};

}  // namespace

void render_as_page(const std::vector<Report>& reports, const Path& path) {
  Json data{{"words", words_of_script()}};
  for (const Report& report : reports) {
    PageBlocks blocks;
    for (int part = 0; part <= static_cast<int>(Part::next_steps); ++part) {
      for (const Block& block : report.blocks) {
        if (static_cast<int>(block.part) == part && block.medium != Medium::terminal)
          std::visit(blocks, block.content);
      }
    }
    const char* const tone = report.tone == Tone::good  ? "good"
                             : report.tone == Tone::bad ? "bad"
                                                        : "";
    data["reports"].push_back(
        {{"title", escape_controls(report.title)}, {"tone", tone}, {"blocks", blocks.all}});
  }
  std::string script;
  for (const char* name : {"dom.js", "panel.js", "player.js", "page.js"})
    script += report_file(name);
  fuzz::write_over(path, format(report_file("page.html"), report_file("page.css"),
                                fuzz::replaced(data.dump(), "<", "\\u003c"), script));
}

}  // namespace banrye::cli
