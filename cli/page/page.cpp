#include "cli/page/page.hpp"

#include <cctype>

#include "cli/draw_trace.hpp"
#include "cli/stored_files.hpp"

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

Json harmless_list(const Words& texts) {
  Json list = Json::array();
  for (const std::string& text : texts) list.push_back(harmless(text));
  return list;
}

std::string as_address(std::string_view path) {
  std::string address;
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    address += std::isalnum(byte) != 0 || fuzz::contains("/.-_", {&letter, 1})
                   ? std::string(1, letter)
                   : compose("%{:02X}", byte);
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
            {"differs", tr("Striped: differs from the other side.")},
            {"short", tr("k is 1024, M is 1024k, and so on.")},
            {"keys", tr("The left and right keys step.")}}}};
}

}  // namespace

PageReport::PageReport(std::string_view title, Tone tone)
    : json_{{"title", harmless(title)},
            {"tone", tone == Tone::good  ? "good"
                     : tone == Tone::bad ? "bad"
                                         : ""},
            {"blocks", Json::array()}} {}

void PageReport::add(std::string_view kind, Json block) {
  block["kind"] = kind;
  json_["blocks"].push_back(std::move(block));
}

void PageReport::add_text(std::string_view kind, std::string_view text) {
  if (!text.empty()) add(kind, {{"text", harmless(text)}});
}

void PageReport::paragraphs(const Words& texts) {
  for (const std::string& text : texts) paragraph(text);
}

void PageReport::texts(const std::vector<std::pair<std::string, std::string>>& labelled) {
  constexpr std::size_t most_bytes = 100'000;
  Json items = Json::array();
  for (const auto& [label, text] : labelled) {
    const std::string cut =
        text.size() > most_bytes ? "\n" + tr("({0} bytes in all)", text.size()) : "";
    items.push_back(harmless_list({label, text.substr(0, most_bytes) + cut}));
  }
  if (!items.empty()) add("texts", {{"items", items}});
}

void PageReport::source(std::string_view text, const std::vector<int>& marked, bool ranked) {
  add("source", {{"text", harmless(text)}, {"marked", marked}, {"ranked", ranked}});
}

void PageReport::panels(const std::vector<Panel>& panels) {
  Json items = Json::array();
  for (const Panel& panel : panels)
    items.push_back({{"heading", panel.heading},
                     {"cells", panel.cells.empty() ? Json() : Json(panel.cells)},
                     {"facts", panel.facts},
                     {"compared", panel.is_compared}});
  if (!items.empty()) add("panels", {{"items", items}});
}

void PageReport::player(const fuzz::Trace& trace) {
  const std::optional<std::size_t> parting = trace.first_difference();
  if (parting) paragraph(tr("The two plays first differ at step {0}.", *parting));
  if (!trace.same_moves) paragraph(own_moves_remark());
  Json plays = Json::array({json_of(trace.right, trace.wrong ? "\u2713 " : "")});
  if (trace.wrong) plays.push_back(json_of(*trace.wrong, "\u2717 "));
  add("player", {{"plays", plays},
                 {"parting", parting ? Json(*parting) : Json()},
                 {"compared", trace.same_moves}});
}

void PageReport::commands(const std::vector<Words>& rows) {
  Json items = Json::array();
  for (const Words& row : rows) items.push_back(harmless_list(row));
  if (!items.empty()) add("commands", {{"items", items}});
}

void PageReport::table(const std::vector<TableRow>& rows) {
  Json items = Json::array();
  for (const TableRow& row : rows)
    items.push_back({{"cells", harmless_list(row.cells)}, {"link", as_address(row.link)}});
  add("table", {{"items", items}});
}

// Everything that varies is in one block of JSON, which the script puts on the page as text.
void write_page(const Path& path, const std::vector<PageReport>& reports) {
  Json data{{"words", words_of_script()}};
  for (const PageReport& report : reports) data["reports"].push_back(report.json());
  std::string script;
  for (const char* part : {"dom.js", "panel.js", "player.js", "page.js"})
    script += fuzz::stored_cli_file(part);
  fuzz::write_over(path,
                   compose(fuzz::stored_cli_file("page.html"), fuzz::stored_cli_file("page.css"),
                           fuzz::replaced(data.dump(), "<", "\\u003c"), script));
}

}  // namespace banrye::cli
