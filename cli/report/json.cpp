#include <cstdio>

#include "cli/report/render.hpp"

namespace banrye::cli {
namespace {

// In ASCII, so that a program's output cannot reach a terminal as a control code.
std::string json_text(const Json& json) {
  return json.dump(2, ' ', true, Json::error_handler_t::replace);
}

}  // namespace

void JsonRenderer::add_to_list(std::string_view key, const Json& item) {
  const std::string start = std::exchange(is_in_list_, true) ? "," : format("{{\n  \"{}\": [", key);
  std::fputs((start + fuzz::replaced("\n" + json_text(item), "\n", "\n    ")).c_str(), stdout);
}

void JsonRenderer::finish(const Report& report) const {
  if (is_in_list_) std::fputs(report.json.empty() ? "\n  ]\n" : "\n  ],", stdout);
  std::puts(json_text(report.json).c_str() + (is_in_list_ ? 1 : 0));
}

}  // namespace banrye::cli
