#include "cli/junit.hpp"

#include "cli/context.hpp"

namespace banrye::cli {
namespace {

std::string xml_text(std::string_view raw) {
  std::string text = fuzz::replaced(harmless(raw), "&", "&amp;");
  for (const auto& [from, to] :
       {std::pair("<", "&lt;"), {">", "&gt;"}, {"\"", "&quot;"}, {"\uFFFE", "?"}, {"\uFFFF", "?"}})
    text = fuzz::replaced(text, from, to);
  return text;
}

std::string element_of(const JunitCase& one) {
  std::string text = compose("    <testcase classname=\"{}\" name=\"{}\">\n",
                             xml_text(one.classname), xml_text(one.name));
  text += "      <properties>";
  for (const auto& [name, value] : one.properties)
    text += compose(R"(<property name="{}" value="{}"/>)", xml_text(name), xml_text(value));
  text += "</properties>\n";
  for (const std::string& error : one.errors)
    text += compose("      <error message=\"{}\"/>\n", xml_text(error));
  for (const JunitCase::Failure& failure : one.failures)
    text += compose("      <failure type=\"{}\" message=\"{}\">{}</failure>\n",
                    xml_text(failure.type), xml_text(failure.message), xml_text(failure.text));
  return text +
         compose("      <system-out>{}</system-out>\n    </testcase>\n", xml_text(one.output));
}

}  // namespace

std::string junit_xml(const std::string& suite, const std::vector<JunitCase>& cases) {
  std::string elements;
  int failures = 0;
  int errors = 0;
  for (const JunitCase& one : cases) {
    elements += element_of(one);
    failures += one.failures.empty() ? 0 : 1;
    errors += one.failures.empty() && !one.errors.empty() ? 1 : 0;
  }
  return compose(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"{1}\" "
      "{0}>\n{2}  </testsuite>\n</testsuites>\n",
      compose(R"(tests="{}" failures="{}" errors="{}")", cases.size(), failures, errors),
      xml_text(suite), elements);
}

}  // namespace banrye::cli
