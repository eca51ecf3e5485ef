// A source's syntax tree, in one form for every language that has a parser.
//
// Each language's own parser prints a line for each node, parents first, with tabs
// between: depth, kind, role, first byte, byte after the last, spelling, type. Where it had to skip
// code, a line of the kind `error` has its message for a spelling.
#pragma once

#include <algorithm>

#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {

struct Node {
  enum Kind : std::uint8_t {
    root,
    record,
    function,
    label,   ///< Such as `case 1:`, with what follows it.
    opaque,  ///< Nothing may be put before it or in it.
    variable,
    block,
    // Statements.
    declaration,
    simple,
    if_,
    loop,
    return_,
    break_,
    continue_,
    statement,
    // Expressions.
    name,
    number,
    character,
    string,
    boolean,
    binary,  ///< It may have more than two operands.
    assignment,
    unary,
    call,
    index,
    member,
    conditional,
    list,
    expression,
  };
  enum Role : std::uint8_t {
    plain,
    condition,
    init,
    step,
    body,
    otherwise,
    range,  ///< What a loop goes through.
    callee,
    parameter,
    labelled,
  };

  Kind kind = root;
  Role role = plain;
  std::size_t begin = 0;
  std::size_t end = 0;   ///< A statement has its semicolon.
  std::string spelling;  ///< Of a variable, a function, a record or a member.
  std::string type;      ///< Of a variable or a function, where the language has types.
  int parent = -1;
  std::vector<int> children;  ///< In order, and apart from each other.

  bool is_statement() const { return kind >= declaration && kind <= statement; }
  bool is_expression() const { return kind >= name; }
  bool is_jump() const { return kind >= return_ && kind <= continue_; }
};

struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// Nodes go by their numbers. The root is 0, and a parent comes before its children.
class SyntaxTree {
 public:
  /// The language has an instrumenter.
  SyntaxTree(const Language& language, std::string text, std::string_view printed_nodes);

  const Language& language() const { return *language_; }
  const Instrumenter& instrumenter() const { return *language_->instrumenter; }
  const Grammar& grammar() const { return instrumenter().grammar; }
  const std::string& text() const { return text_; }
  /// With blanks for its comments.
  const std::string& code() const { return code_; }
  /// A sentence on code that the parser has skipped, translated, or else nothing.
  const std::string& omission() const { return omission_; }

  int size() const { return static_cast<int>(nodes_.size()); }
  const Node& operator[](int node) const { return nodes_[node]; }
  const Node& parent_of(int node) const { return nodes_[std::max(0, nodes_[node].parent)]; }
  std::string text_of(int node) const { return text_of({nodes_[node].begin, nodes_[node].end}); }
  std::string text_of(Span span) const;

  /// From 1.
  int line_at(std::size_t offset) const;
  int line_of(int node) const { return line_at(nodes_[node].begin); }
  /// Without its end.
  Span line_span(int line) const;
  /// The blanks at the start of the line that holds this offset.
  std::string indent_at(std::size_t offset) const;
  bool starts_its_line(int node) const;
  /// The last byte of code before this offset that is no blank, or 0.
  char letter_before(std::size_t offset) const;

  /// Each gives -1 if there is none.
  int enclosing(int node, Node::Kind kind) const;
  int child_with(int node, Node::Role role) const;
  /// The node and all below it.
  std::vector<int> subtree(int node) const;
  /// Those between the operands of a binary expression or an assignment.
  std::vector<Span> operators_of(int node) const;
  /// The variables in scope, the innermost first.
  std::vector<int> visible_at(int node) const;
  /// The program's own functions that this node calls.
  std::vector<int> functions_called_in(int node) const;
  /// Its own, or that of the variable that holds it.
  const std::string& name_of_function(int function) const;
  /// Whether it is a statement that runs, and that others may be put around.
  bool is_step(int node) const;
  /// Whether it is a simple statement that seems to write to stdout.
  bool is_print(int node) const;

 private:
  void adopt(const std::vector<Node>& parsed, int from, int parent);

  const Language* language_;
  std::string text_;
  std::string code_;
  std::string omission_;
  std::vector<std::size_t> line_starts_{0};
  std::vector<Node> nodes_;
};

/// Runs the language's parser in the sandbox, on a source that has been built as `program`. The
/// error says why there is no tree.
Result<SyntaxTree, std::string> parse(const Source& source, const Program& program,
                                      const BuildOptions& options);

}  // namespace banrye::fuzz
