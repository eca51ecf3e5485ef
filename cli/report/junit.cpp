#include "cli/report/junit.hpp"

#include <pugixml.hpp>

#include <sstream>

#include "cli/report/report.hpp"

namespace banrye::cli {
namespace {

// XML has no way to write a control code, or either of these two.
std::string xml_text(std::string_view raw) {
  return fuzz::replaced(fuzz::replaced(escape_controls(raw), "\uFFFE", "?"), "\uFFFF", "?");
}

pugi::xml_node add_element(pugi::xml_node parent, const char* name,
                           const JunitCase::Properties& attributes, std::string_view text = {}) {
  pugi::xml_node element = parent.append_child(name);
  for (const auto& [key, value] : attributes)
    element.append_attribute(key.c_str()) = xml_text(value).c_str();
  if (!text.empty()) element.text() = xml_text(text).c_str();
  return element;
}

}  // namespace

std::string junit_xml(const std::string& suite, const std::vector<JunitCase>& cases) {
  int failures = 0;
  int errors = 0;
  for (const JunitCase& one : cases) {
    failures += one.failures.empty() ? 0 : 1;
    errors += one.failures.empty() && !one.errors.empty() ? 1 : 0;
  }
  JunitCase::Properties counts{{"tests", std::to_string(cases.size())},
                               {"failures", std::to_string(failures)},
                               {"errors", std::to_string(errors)}};
  pugi::xml_document document;
  const pugi::xml_node all = add_element(document, "testsuites", counts);
  counts.emplace(counts.begin(), "name", suite);
  const pugi::xml_node parent = add_element(all, "testsuite", counts);
  for (const JunitCase& one : cases) {
    const pugi::xml_node element =
        add_element(parent, "testcase", {{"classname", one.classname}, {"name", one.name}});
    const pugi::xml_node properties = add_element(element, "properties", {});
    for (const auto& [name, value] : one.properties)
      add_element(properties, "property", {{"name", name}, {"value", value}});
    for (const std::string& error : one.errors) add_element(element, "error", {{"message", error}});
    for (const auto& [type, message, text] : one.failures)
      add_element(element, "failure", {{"type", type}, {"message", message}}, text);
    add_element(element, "system-out", {}, one.output);
  }
  std::ostringstream xml("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", std::ios::ate);
  document.save(xml, "  ", pugi::format_indent | pugi::format_no_declaration);
  return xml.str();
}

}  // namespace banrye::cli
