#include "cli/report/catalogue.hpp"

#include "cli/report/report.hpp"

namespace banrye::cli {

// gettext would ignore --lang on a machine that has no locale installed, as most containers have
// not.
void choose_language(std::string language) {
  if (!fuzz::is_one_of(language, {"", "en", "ko"}))
    throw JobError(format("--lang is '{}', but must be en or ko", language));
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (language.empty()) language = fuzz::environment(variable);
  }
  const bool is_korean = language.substr(0, language.find_first_of("_.@")) == "ko";
  fuzz::use_catalogue(is_korean ? Json::parse(report_file("ko.json")).get<fuzz::Catalogue>()
                                : fuzz::Catalogue());
}

}  // namespace banrye::cli
