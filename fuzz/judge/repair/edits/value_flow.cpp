#include "fuzz/judge/repair/edits/value_flow.hpp"

namespace banrye::fuzz {
namespace {

bool hands_on_its_argument(std::string_view function) {
  return is_one_of(function, {"min", "max", "abs"});
}

bool takes_any_number(std::string_view function) {
  return hands_on_its_argument(function) || function.starts_with("print") ||
         is_one_of(function, {"append", "valueOf", "format", "sort", "fill", "pow", "sqrt"});
}

}  // namespace

ValueFlow::ValueFlow(Editor& editor)
    : editor_(editor), terms_(editor.tree.size()), targets_(editor.tree.size()) {
  for (const int function : editor.all_of(Node::function)) {
    if (tree_[function].spelling == "main") continue;
    holders_.insert(function);
    functions_.emplace(tree_[function].spelling, function);
  }
  for (const int variable : editor.all_of(Node::variable)) {
    const int holder = holder_of_variable(variable);
    if (holder < 0 || tree_.parent_of(variable).spelling == "main") continue;
    holders_.insert(holder);
    if (tree_.parent_of(holder).kind == Node::record)
      fields_.emplace(tree_[variable].spelling, holder);
  }
  for (int node = 1; node < tree_.size(); ++node) {
    const Node& self = tree_[node];
    if (self.kind == Node::variable && tree_.parent_of(node).kind == Node::loop)
      note_store(holder_of_variable(node), tree_.subtree(node).back() + 1);
    if (self.children.empty()) continue;
    const int last = self.children.back();
    if (self.kind == Node::variable && tree_.letter_before(tree_[last].begin) != '[')
      note_store(holder_of_variable(node), last);
    if (self.kind == Node::return_) note_store(tree_.enclosing(node, Node::function), last);
    if (self.kind == Node::assignment) {
      const int holder = holder_of(self.children[0]);
      note_store(holder, last);
      if (editor.operator_of(node) != "=") accumulators_.insert(holder);
    }
    if (self.kind == Node::call) note_call(node);
    if (self.kind == Node::index) note_int(last);
    if (self.kind == Node::expression && editor.text(node).starts_with("new ")) {
      for (const int part : self.children) note_int(part);
    }
  }
}

std::set<int> ValueFlow::reached_from(int holder) const {
  std::set<int> reached;
  for (std::vector<int> open{holder}; !open.empty();) {
    const int next = open.back();
    open.pop_back();
    if (reached.insert(next).second)
      open.insert(open.end(), targets_[next].begin(), targets_[next].end());
  }
  return reached;
}

std::set<int> ValueFlow::sources_of(int value) const {
  std::set<int> sources;
  for (const int term : terms_of(value)) sources.insert(holder_of(term));
  sources.erase(-1);
  return sources;
}

int ValueFlow::holder_of_variable(int variable) const {
  if (variable < 0 || tree_[variable].role == Node::parameter) return variable;
  return tree_.parent_of(variable).kind == Node::declaration ? tree_[variable].parent : -1;
}

int ValueFlow::holder_of(int node) const {
  const Node& self = tree_[node];
  const auto among = [](const std::map<std::string, int>& named, const std::string& name) {
    const auto found = named.find(name);
    return found == named.end() ? -1 : found->second;
  };
  if (self.kind == Node::name) return holder_of_variable(editor_.variable_of(node));
  if (self.kind == Node::member) return among(fields_, self.spelling);
  if (self.kind == Node::call) return among(functions_, editor_.last_word_of(node));
  return self.kind == Node::index && !self.children.empty() ? holder_of(self.children[0]) : -1;
}

std::vector<int> ValueFlow::terms_of(int value) const {
  const Node& self = tree_[value];
  const std::string sign = editor_.operator_of(value);
  const bool is_open =
      self.kind == Node::unary || self.kind == Node::conditional ||
      (self.kind == Node::binary && !is_one_of(sign, {"<", "<=", ">", ">=", "==", "!="})) ||
      (self.kind == Node::call && hands_on_its_argument(editor_.last_word_of(value))) ||
      (self.kind == Node::expression && !editor_.text(value).starts_with("new ") &&
       !editor_.text(value).starts_with("(int)"));
  std::vector<int> terms{value};
  if (!is_open) return terms;
  for (const int part : self.children) {
    const bool is_a_test = self.kind == Node::conditional && part == self.children[0];
    if (is_a_test || tree_[part].role == Node::callee) continue;
    for (const int term : terms_of(part)) terms.push_back(term);
  }
  return terms;
}

void ValueFlow::note_store(int holder, int value) {
  if (!holders_.contains(holder) || value >= tree_.size()) return;
  for (const int term : terms_of(value)) terms_[holder].push_back(term);
  for (const int source : sources_of(value)) targets_[source].insert(holder);
}

void ValueFlow::note_call(int call) {
  std::vector<int> arguments = tree_[call].children;
  std::erase_if(arguments, [&](int part) { return tree_[part].role == Node::callee; });
  const int function = holder_of(call);
  if (function < 0) {
    if (takes_any_number(editor_.last_word_of(call))) return;
    for (const int argument : arguments) note_int(argument);
    return;
  }
  auto argument = arguments.begin();
  for (const int part : tree_[function].children) {
    if (tree_[part].role == Node::parameter && argument != arguments.end())
      note_store(part, *argument++);
  }
}

// A number that is joined to a text may be of any type.
void ValueFlow::note_int(int value) {
  const auto is_text = [&](int term) { return tree_[term].kind == Node::string; };
  if (std::ranges::none_of(terms_of(value), is_text)) ints_.merge(sources_of(value));
}

}  // namespace banrye::fuzz
