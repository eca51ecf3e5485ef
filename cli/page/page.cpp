#include "cli/page/page.hpp"

#include <algorithm>

#include "cli/context.hpp"
#include "cli/stored_files.hpp"

namespace banrye::cli {
namespace {

Json json_of(const fuzz::Play& play) {
  Json json{{"name", play.name}, {"answer", play.answer}, {"pictures", Json::array()}};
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
                              {"facts", fuzz::join(frame.facts, ", ")},
                              {"net", frame.net ? Json(*frame.net) : Json()}});
  }
  return json;
}

Json json_of(const PageReport& report) {
  Json json{{"title", harmless(report.title)}, {"paragraphs", Json::array()},
            {"input", harmless(report.input)}, {"output", harmless(report.output)},
            {"plays", Json::array()},          {"parting", nullptr}};
  for (const std::string& paragraph : report.paragraphs)
    json["paragraphs"].push_back(harmless(paragraph));
  if (!report.trace) return json;
  json["plays"].push_back(json_of(report.trace->right));
  if (report.trace->wrong) json["plays"].push_back(json_of(*report.trace->wrong));
  if (const auto parting = report.trace->first_difference()) json["parting"] = *parting;
  return json;
}

}  // namespace

// Everything that varies is in one block of JSON, which the script puts on the page as text.
void write_page(const std::string& path, const std::vector<PageReport>& reports) {
  Json data;
  data["words"] = {
      {"language", tr("en")},
      {"first", tr("First")},
      {"previous", tr("Previous")},
      {"next", tr("Next")},
      {"last", tr("Last")},
      {"step", tr("Step")},
      {"parting", tr("First difference")},
      {"input", tr("Input")},
      {"copy", tr("Copy the input")},
      {"copied", tr("Copied")},
      {"output", tr("Output")},
      {"answer", tr("answer")},
      {"ended", tr("This play has ended.")},
      {"legend", tr("Bold with +: merged. Dotted: the die's last cells. Ring: the die. "
                    "Stripes and a thick frame: differs. The arrow keys step.")}};
  for (const PageReport& report : reports) data["reports"].push_back(json_of(report));
  std::string block;
  for (const char letter : data.dump()) block += letter == '<' ? "\\u003c" : std::string(1, letter);
  fuzz::write_over(
      path, compose(fuzz::stored_cli_file("page.html"), fuzz::stored_cli_file("page.css"), block,
                    fuzz::stored_cli_file("page.js")));
}

}  // namespace banrye::cli
