// One self-contained web page. Its script draws each report from a list of blocks.
#pragma once

#include "cli/context.hpp"
#include "fuzz/puzzle/trace.hpp"

namespace banrye::cli {

/// A board or some facts, under a heading.
struct Panel {
  std::string heading;
  fuzz::Picture cells;
  Words facts;
  bool is_compared = false;  ///< What differs between two such panels is marked.
};

struct TableRow {
  Words cells;
  std::string link;  ///< For the first cell: a path from the page's folder.
};

/// Each method adds a block, unless it is given nothing to show. All text stays text.
class PageReport {
 public:
  explicit PageReport(std::string_view title, Tone tone = Tone::plain);

  void heading(std::string_view text) { add_text("heading", text); }
  void paragraph(std::string_view text) { add_text("paragraph", text); }
  void paragraphs(const Words& texts);
  /// With a button that copies it.
  void input(std::string_view text) { add_text("input", text); }
  /// Side by side, each under its label.
  void texts(const std::vector<std::pair<std::string, std::string>>& labelled);
  /// `marked` has lines, from 1. If they are `ranked`, each shows its rank.
  void source(std::string_view text, const std::vector<int>& marked, bool ranked);
  void patch(std::string_view diff) { add_text("patch", diff); }
  void panels(const std::vector<Panel>& panels);
  /// The plays side by side, with the controls that step through them. At most one to a report.
  void player(const fuzz::Trace& trace);
  /// Labels, each with a line to copy.
  void commands(const std::vector<Words>& rows);
  /// The first row has the headings.
  void table(const std::vector<TableRow>& rows);

  const Json& json() const { return json_; }

 private:
  void add(std::string_view kind, Json block);
  void add_text(std::string_view kind, std::string_view text);

  Json json_;
};

void write_page(const Path& path, const std::vector<PageReport>& reports);

}  // namespace banrye::cli
