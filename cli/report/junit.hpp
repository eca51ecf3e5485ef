// Results as JUnit XML, which CI services show.
#pragma once

#include <string>
#include <vector>

namespace banrye::cli {

/// Every text is plain, and is escaped when it is written.
struct JunitCase {
  using Properties = std::vector<std::pair<std::string, std::string>>;
  struct Failure {
    std::string type;
    std::string message;
    std::string text;
  };

  std::string classname;
  std::string name;
  Properties properties;
  std::vector<std::string> errors;
  std::vector<Failure> failures;
  std::string output;
};

std::string junit_xml(const std::string& suite, const std::vector<JunitCase>& cases);

}  // namespace banrye::cli
