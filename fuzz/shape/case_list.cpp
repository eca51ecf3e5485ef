#include "fuzz/shape/case_list.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

std::string write_case_list(const std::vector<NamedCase>& cases) {
  std::string file;
  for (const NamedCase& one : cases) file += format("# {}\n{}", one.name, one.input.text());
  return file;
}

std::vector<NamedCase> read_case_list(std::string_view file,
                                      const std::function<Case(const std::string&)>& parse) {
  std::vector<NamedCase> cases;
  while (file.starts_with("# ")) {
    const std::size_t start = file.find('\n') + 1;
    const std::size_t end = std::min(file.find("\n# "), file.size() - 1) + 1;
    cases.push_back({std::string(file.substr(2, start - 3)),
                     parse(std::string(file.substr(start, end - start)))});
    file.remove_prefix(end);
  }
  return cases;
}

}  // namespace banrye::fuzz
