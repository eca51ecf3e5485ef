// The three forms of a Report.
#pragma once

#include "cli/report/console.hpp"

namespace banrye::cli {

void render_on_terminal(const Report& report, Console& console);

/// As the terminal would have it, with no colour and no wrapping.
std::string render_as_text(const Report& report);

/// One self-contained web page, with a menu if there are several reports.
void render_as_page(const std::vector<Report>& reports, const Path& path);

/// Prints one object on stdout.
class JsonRenderer {
 public:
  /// Prints one more item of the object's only long list, so that it need not be held.
  void add_to_list(std::string_view key, const Json& item);
  /// Prints the object, or the rest of it.
  void finish(const Report& report) const;

 private:
  bool is_in_list_ = false;
};

}  // namespace banrye::cli
