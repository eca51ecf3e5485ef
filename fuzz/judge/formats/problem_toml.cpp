// A folder with a problem.toml.

#include <toml++/toml.h>
#include <algorithm>
#include "core/src/text/scanner.hpp"
#include "fuzz/judge/formats/folder.hpp"
#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {
namespace {

constexpr std::array<std::string_view, 13> toml_keys{
    "title",   "input",      "reference", "time",   "memory",     "tolerance", "compare",
    "checker", "generators", "validator", "number", "extra_time", "drafted"};

class TomlReader {
 public:
  explicit TomlReader(const Path& folder) : folder_(folder) {
    try {
      table_ = toml::parse(text_);
    } catch (const toml::parse_error& error) {
      refuse(error.source(), "{0}", {std::string(error.description())});
    }
    for (const auto& [key, value] : table_) {
      if (std::count(toml_keys.begin(), toml_keys.end(), key.str()) == 0)
        refuse(key.source(), phrase("there is no key '{0}'; choose from {1}"),
               {std::string(key.str()), join({toml_keys.begin(), toml_keys.end()}, ", ")});
    }
  }

  ProblemFiles read() const {
    ProblemFiles files{
        .about = {.number = text("number"),
                  .title = text("title"),
                  .seconds = number("time", 0.01, 3600).value_or(2),
                  .megabytes = static_cast<int>(number("memory", 16, 1 << 20).value_or(512)),
                  .extra_time = truth("extra_time").value_or(true),
                  .statement = text_if_there(folder_ / "statement.md"),
                  .korean_statement = text_if_there(folder_ / "statement.ko.md")},
        .drafted = truth("drafted").value_or(false) && table_.contains("input"),
        .reference = reference(),
        .judging = {match(), helper("checker")},
        .validation = {helper("validator")},
        .generators = generators(),
        .settings = {file_, folder_ / "samples"},
        .spoilers = {folder_ / "samples"}};
    if (table_.contains("input")) files.shape.emplace(text("input"), origin_of_shape());
    for (const char* key : {"tolerance", "compare"}) {
      if (table_.contains(key) && table_.contains("checker"))
        refuse(table_.get(key)->source(), phrase("a checker decides alone, so it takes no {0}"),
               {key});
    }
    for (const Path& input : files_starting(folder_ / "samples", "")) {
      if (input.extension() == ".in")
        files.fixed_cases.push_back(
            {.input = input, .answer = answer_beside(input), .is_sample = true});
    }
    if (!files.shape && files.generators.empty() && files.fixed_cases.empty())
      refuse({{1, 1}}, phrase("a problem needs 'input', or else 'generators' or samples"));
    return files;
  }

 private:
  [[noreturn]] void refuse(const toml::source_region& place, std::string_view pattern,
                           std::vector<std::string> arguments = {}) const {
    throw BadInput(file_, {place.begin.line, place.begin.column, pattern, std::move(arguments)});
  }

  std::string text_of(const toml::node& node) const {
    if (!node.is_string()) refuse(node.source(), phrase("expected a text in quotes here"));
    return node.as_string()->get();
  }

  std::string text(std::string_view key) const {
    return table_.contains(key) ? text_of(*table_.get(key)) : "";
  }

  std::optional<bool> truth(std::string_view key) const {
    const toml::node* const node = table_.get(key);
    if (node == nullptr) return {};
    if (!node->is_boolean()) refuse(node->source(), phrase("expected true or false here"));
    return node->as_boolean()->get();
  }

  std::optional<double> number(std::string_view key, double least, double most) const {
    const toml::node* const node = table_.get(key);
    if (node == nullptr) return {};
    const std::optional<double> value = node->is_number() ? node->value<double>() : std::nullopt;
    if (value >= least && value <= most) return value;
    refuse(node->source(), phrase("{0} must be a number from {1} to {2}"),
           {std::string(key), format("{}", least), format("{}", most)});
  }

  Match match() const {
    std::optional<Match> named =
        match_named(table_.contains("compare") ? text("compare") : "tokens");
    if (!named)
      refuse(table_.get("compare")->source(), phrase("{0} must be one of {1}"),
             {"compare", "tokens, lines, nocase"});
    if (const auto tolerance = number("tolerance", 0, 1e9))
      named->tolerance = {*tolerance, *tolerance};
    return *named;
  }

  std::vector<HelperSource> helper(std::string_view key) const {
    if (!table_.contains(key)) return {};
    return {{program(table_.get(key))}};
  }

  Path program(const toml::node* node) const {
    if (node == nullptr) return {};
    Path path = folder_ / text_of(*node);
    if (!is_regular_file(path)) refuse(node->source(), phrase("there is no file {0}"), {path});
    return path;
  }

  Path reference() const {
    if (table_.contains("reference")) return program(table_.get("reference"));
    std::vector<Path> found = files_starting(folder_, "reference.");
    std::erase_if(found, [](const Path& path) { return !is_source(path); });
    if (found.size() > 1)
      refuse({{1, 1}}, phrase("there are both {0} and {1}; name one as 'reference'"),
             {found[0].filename(), found[1].filename()});
    return found.empty() ? Path() : found.front();
  }

  std::vector<Path> generators() const {
    const toml::node* const node = table_.get("generators");
    if (node == nullptr) return {};
    if (!node->is_array()) return {program(node)};
    std::vector<Path> paths;
    for (const toml::node& one : *node->as_array()) paths.push_back(program(&one));
    return paths;
  }

  // A text with escapes is not in the file as it reads, so its places are counted from its start.
  Origin origin_of_shape() const {
    const std::string shape = text("input");
    const std::vector<std::string_view> lines = lines_of(text_);
    const std::size_t line = table_.get("input")->source().begin.line - 1;
    const auto start = static_cast<std::size_t>(lines[line].data() - text_.data());
    const std::size_t found =
        text_.find(shape, text_.find_first_of("'\"", text_.find('=', start)) + 1);
    if (found == std::string::npos || shape.empty()) return {file_ + ": input"};
    const InputError place = detail::error_at(text_, found, "");
    return {file_, place.line - 1, place.column - 1};
  }

  Path folder_;
  std::string file_ = folder_ / "problem.toml";
  std::string text_ = with_plain_line_ends(decoded(read_file(file_)));
  toml::table table_;
};

}  // namespace

const FolderFormat problem_toml{[](const Path& folder) {
                                  std::error_code unreadable;
                                  return exists(folder / "problem.toml", unreadable);
                                },
                                [](const Path& folder) { return TomlReader(folder).read(); }};

}  // namespace banrye::fuzz
