#include "fuzz/judge/languages/syntax_tree.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

namespace banrye::fuzz {
namespace {

constexpr std::string_view printed_kinds =
    "root record function label opaque variable block declaration simple if loop return break "
    "continue statement name number character string boolean binary assignment unary call index "
    "member conditional list expression";
constexpr std::string_view printed_roles =
    "plain condition init step body otherwise range callee parameter labelled";
constexpr std::string_view blanks_of_code = " \t\r\n\\";

std::vector<Node> nodes_in(std::string_view printed, std::size_t text_size,
                           std::optional<Node>& error) {
  const std::vector<std::string_view> kinds = words_of(printed_kinds);
  const std::vector<std::string_view> roles = words_of(printed_roles);
  const auto place = [](const std::vector<std::string_view>& words, const std::string& word) {
    return (std::find(words.begin(), words.end(), word) - words.begin()) % std::ssize(words);
  };
  std::vector<Node> nodes{{.end = text_size}};
  std::vector<int> open{0};
  for (std::string_view line : lines_of(printed)) {
    std::array<std::string, 7> fields;
    for (std::string& field : fields) {
      field = line.substr(0, line.find('\t'));
      line.remove_prefix(std::min(line.size(), field.size() + 1));
    }
    const auto number = [&](int field) {
      return std::strtoull(fields[field].c_str(), nullptr, 10);
    };
    if (fields[1] == "error") error = {.begin = number(3), .spelling = fields[5]};
    if (fields[1].empty() || fields[1] == "error" || number(0) >= open.size()) continue;
    open.resize(number(0) + 1);
    nodes[open.back()].children.push_back(static_cast<int>(nodes.size()));
    open.push_back(static_cast<int>(nodes.size()));
    nodes.push_back({static_cast<Node::Kind>(place(kinds, fields[1])),
                     static_cast<Node::Role>(place(roles, fields[2])), number(3),
                     std::min<std::size_t>(number(4), text_size), fields[5], fields[6]});
  }
  return nodes;
}

// Parsers give `int a, b` as two declarations that begin together.
void put_in_order(std::vector<Node>& nodes) {
  for (Node& parent : nodes) {
    std::stable_sort(parent.children.begin(), parent.children.end(),
                     [&](int one, int other) { return nodes[one].begin < nodes[other].begin; });
    Node* last = nullptr;
    std::erase_if(parent.children, [&](int child) {
      Node& node = nodes[child];
      const bool joins = last != nullptr && node.kind == Node::declaration &&
                         last->kind == node.kind && last->begin == node.begin;
      if (!joins) return (last = &node) == nullptr;
      last->end = std::max(last->end, node.end);
      last->children.insert(last->children.end(), node.children.begin(), node.children.end());
      return true;
    });
  }
}

}  // namespace

SyntaxTree::SyntaxTree(const Language& language, std::string text, std::string_view printed_nodes)
    : language_(&language), text_(std::move(text)), code_(without_comments(language, text_)) {
  for (std::size_t at = 0; at < text_.size(); ++at) {
    if (text_[at] == '\n') line_starts_.push_back(at + 1);
  }
  std::optional<Node> error;
  std::vector<Node> parsed = nodes_in(printed_nodes, text_.size(), error);
  if (error)
    omission_ =
        tr("The parser cannot read line {0} ({1}), so some of its code may be neither "
           "counted nor edited.",
           line_at(error->begin), error->spelling);
  put_in_order(parsed);
  adopt(parsed, 0, -1);
}

// Leaves out what overlaps its neighbour or its parent, as the parts of a macro may.
void SyntaxTree::adopt(const std::vector<Node>& parsed, int from, int parent) {
  const int self = size();
  Node node = parsed[from];
  node.parent = parent;
  node.children.clear();
  if (parent >= 0) {
    const Node& above = nodes_[parent];
    const std::size_t free =
        above.children.empty() ? above.begin : nodes_[above.children.back()].end;
    if (node.kind == Node::variable && node.end > std::max(node.begin, free)) {
      const std::string_view rest = std::string_view(code_).substr(0, node.end);
      const auto words = identifiers_in(rest.substr(std::max(node.begin, free)));
      const auto own = std::find(words.begin(), words.end(), node.spelling);
      if (own != words.end()) node.begin = own->data() - code_.data();
    }
    if (node.begin < free || node.end < node.begin || node.end > parsed[0].end ||
        (node.end > above.end && !node.is_statement()))
      return;
    nodes_[parent].children.push_back(self);
  }
  nodes_.push_back(node);
  for (const int child : parsed[from].children) adopt(parsed, child, self);

  Node& made = nodes_[self];
  if (!made.children.empty()) made.end = std::max(made.end, nodes_[made.children.back()].end);
  if (const std::vector<Span> signs = operators_of(self);
      made.kind == Node::binary && !signs.empty()) {
    const std::string sign = text_of(signs[0]);
    if (sign.ends_with('=') && !is_one_of(sign, {"==", "!=", "<=", ">=", "===", "!=="}))
      made.kind = Node::assignment;
  }
  const std::size_t next = code_.find_first_not_of(blanks_of_code, made.end);
  if (made.is_statement() && !grammar().is_indented && made.role != Node::init &&
      next != code_.npos && code_[next] == ';' && letter_before(made.end) != ';' &&
      (letter_before(made.end) != '}' || made.kind == Node::simple ||
       made.kind == Node::declaration || made.kind == Node::return_))
    made.end = next + 1;
}

std::string SyntaxTree::text_of(Span span) const {
  return (grammar().is_indented ? text_ : code_).substr(span.begin, span.end - span.begin);
}

int SyntaxTree::line_at(std::size_t offset) const {
  return static_cast<int>(std::upper_bound(line_starts_.begin(), line_starts_.end(), offset) -
                          line_starts_.begin());
}

Span SyntaxTree::line_span(int line) const {
  Span span{line_starts_[line - 1],
            line < std::ssize(line_starts_) ? line_starts_[line] - 1 : text_.size()};
  if (span.end > span.begin && text_[span.end - 1] == '\r') --span.end;
  return span;
}

std::string SyntaxTree::indent_at(std::size_t offset) const {
  const std::size_t begin = line_span(line_at(offset)).begin;
  return text_.substr(begin, text_.find_first_not_of(" \t", begin) - begin);
}

bool SyntaxTree::starts_its_line(int node) const {
  const std::size_t begin = nodes_[node].begin;
  return line_span(line_at(begin)).begin + indent_at(begin).size() == begin;
}

char SyntaxTree::letter_before(std::size_t offset) const {
  const std::size_t at = std::string_view(code_).substr(0, offset).find_last_not_of(blanks_of_code);
  return at == code_.npos ? '\0' : code_[at];
}

int SyntaxTree::enclosing(int node, Node::Kind kind) const {
  int above = nodes_[node].parent;
  while (above >= 0 && nodes_[above].kind != kind) above = nodes_[above].parent;
  return above;
}

int SyntaxTree::child_with(int node, Node::Role role) const {
  for (const int child : nodes_[node].children) {
    if (nodes_[child].role == role) return child;
  }
  return -1;
}

std::vector<int> SyntaxTree::subtree(int node) const {
  std::vector<int> all{node};
  for (int next = node + 1; next < size() && nodes_[next].parent >= node; ++next)
    all.push_back(next);
  return all;
}

std::vector<Span> SyntaxTree::operators_of(int node) const {
  constexpr std::string_view around = " \t\r\n\\()";
  std::vector<Span> spans;
  const std::vector<int>& operands = nodes_[node].children;
  for (std::size_t at = 1; at < operands.size(); ++at) {
    const std::size_t begin = code_.find_first_not_of(around, nodes_[operands[at - 1]].end);
    if (begin >= nodes_[operands[at]].begin) return {};
    spans.push_back({begin, code_.find_last_not_of(around, nodes_[operands[at]].begin - 1) + 1});
  }
  return spans;
}

std::vector<int> SyntaxTree::visible_at(int node) const {
  std::vector<int> visible;
  std::set<std::string> names;
  const std::function<void(int)> take = [&](int one) {
    const Node& found = nodes_[one];
    if (found.kind == Node::variable && names.insert(found.spelling).second) visible.push_back(one);
    if (found.kind != Node::declaration && found.kind != Node::label) return;
    for (const int child : found.children) take(child);
  };
  for (int inner = node; nodes_[inner].parent >= 0; inner = nodes_[inner].parent) {
    const Node& scope = parent_of(inner);
    const bool hoists = scope.kind == Node::record ||
                        (scope.kind == Node::root && !grammar().has_pointers && inner != node);
    for (std::size_t at = scope.children.size(); at-- > 0;) {
      const int child = scope.children[at];
      if (child < inner || (hoists && child != inner)) take(child);
    }
  }
  return visible;
}

bool SyntaxTree::is_step(int node) const {
  const Node& self = nodes_[node];
  const Node::Kind above = parent_of(node).kind;
  const bool top_runs = !grammar().is_typed;
  const bool is_a_body = self.role == Node::body || self.role == Node::otherwise;
  const bool else_is_hidden =  // In a macro that stands for `else if`.
      self.role == Node::otherwise && grammar().has_pointers && letter_before(self.begin) != 'e';
  return self.is_statement() && self.role != Node::labelled && !else_is_hidden &&
         (is_a_body || above == Node::block || above == Node::label ||
          (above == Node::root && top_runs));
}

bool SyntaxTree::is_print(int node) const {
  if (nodes_[node].kind != Node::simple) return false;
  const std::string text = replaced(text_of(node), "std::", "");
  const std::string_view called = std::string_view(text).substr(0, text.find_first_of("(<=["));
  return contains_any(called, {"print", "puts", "putchar", "cout", "console.log", ".write"}) &&
         !contains_any(called, {"err", "cout.", "sprint", "fprint"}) &&
         text[called.size()] != '=' && text[called.size()] != '[';
}

const std::string& SyntaxTree::name_of_function(int function) const {
  const Node& holder = parent_of(function);
  return holder.kind == Node::variable ? holder.spelling : nodes_[function].spelling;
}

std::vector<int> SyntaxTree::functions_called_in(int node) const {
  std::set<std::string> names;
  for (const int part : subtree(node)) {
    if (nodes_[part].role == Node::callee)
      names.insert(nodes_[part].kind == Node::member ? nodes_[part].spelling : text_of(part));
  }
  std::vector<int> functions;
  for (int other = 1; other < size() && !names.empty(); ++other) {
    if (nodes_[other].kind == Node::function && names.contains(name_of_function(other)))
      functions.push_back(other);
  }
  return functions;
}

Result<SyntaxTree, std::string> parse(const Source& source, const Program& program,
                                      const BuildOptions& options) {
  const Language& language = *program.language;
  if (!language.instrumenter)
    return tr("only these languages are parsed: {0}", language_names(true));
  const auto build = language.instrumenter->parser(source, program, options);
  const auto folder = build ? cached(*build, options) : build.error();
  if (folder) return SyntaxTree(language, source.main.text, read_file(*folder / "tree"));
  const std::string& message = folder.error().message;
  return std::string(lines_of(trimmed(message.empty() ? "?" : message)).back());
}

}  // namespace banrye::fuzz
