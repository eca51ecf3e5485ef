// The code that logs a variable of C or C++, which goes by its type.

#include "fuzz/judge/languages/c/c.hpp"
#include "fuzz/judge/languages/syntax_tree.hpp"

namespace banrye::fuzz {
namespace {

bool is_whole_number_type(std::string_view type) {
  const std::vector<std::string_view> words = identifiers_in(type.substr(0, type.find('[')));
  return !words.empty() && std::all_of(words.begin(), words.end(), [](std::string_view word) {
    return is_one_of(word, {"const", "unsigned", "signed", "char", "short", "int", "long"});
  });
}

// The type is such as "int[20][20]", "int (*)[20]" or "int **".
std::string logging_of_cells(const std::string& name, const std::string& type, bool is_parameter) {
  const auto stars = std::count(type.begin(), type.end(), '*');
  const auto arrays = std::count(type.begin(), type.end(), '[');
  if (stars + arrays > 3) return "";
  std::vector<bool> are_pointers(arrays, false);
  are_pointers.insert(contains(type, "(*") ? are_pointers.begin() : are_pointers.end(), stars,
                      true);
  if (is_parameter && !contains(type, "&")) are_pointers[0] = true;
  std::string cell = name;
  std::vector<std::string> lengths;
  for (const bool is_pointer : are_pointers) {
    lengths.push_back(is_pointer ? "0" : format("sizeof({0}) / sizeof({0}[0])", cell));
    cell += "[0]";
  }
  lengths.resize(3, "-1");
  return format("banrye_cells(#, &{}, sizeof({}), {});", name, cell, join(lengths, ", "));
}

void add_c_variables(const SyntaxTree& tree, const WatchedVariable& variable, const Node& declared,
                     Logging logging, std::vector<WatchedVariable>& variables) {
  const std::string& type = declared.type;
  const bool is_parameter = declared.role == Node::parameter;
  const auto add = [&](std::string code) {
    if (!code.empty()) variables.push_back({variable.node, variable.name, std::move(code)});
  };
  if (is_whole_number_type(type) && contains_any(type, {"[", "*"}))
    return add(contains(type, "char *") ? "" : logging_of_cells(variable.name, type, is_parameter));
  if (is_whole_number_type(type) && logging == Logging::everything)
    return add(format("banrye_begin(#), banrye_number({}), banrye_end();", variable.name));
  if (contains_any(type, {"vector<", "array<", "deque<", "pair<"}))
    return add(format("banrye_see(#, {});", variable.name));
  const std::vector<std::string_view> words = identifiers_in(type);
  const bool points = contains(type, "*");
  if (words.empty() || contains(type, "[") || (points && !is_parameter) ||
      variable.name.size() > 40)
    return;
  for (int field = 1; field < tree.size(); ++field) {
    if (tree[field].kind != Node::variable) continue;
    const Node& record = tree.parent_of(tree[field].parent);
    if (record.kind != Node::record ||
        !(" " + record.spelling).ends_with(format(" {}", words.back())))
      continue;
    add_c_variables(tree,
                    {variable.node, variable.name + (points ? "->" : ".") + tree[field].spelling},
                    tree[field], logging, variables);
  }
}

}  // namespace

std::vector<WatchedVariable> watch_c_variable(const SyntaxTree& tree, int variable,
                                              Logging logging) {
  std::vector<WatchedVariable> variables;
  add_c_variables(tree, {variable, tree[variable].spelling}, tree[variable], logging, variables);
  return variables;
}

}  // namespace banrye::fuzz
