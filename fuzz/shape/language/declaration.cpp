// From the syntax tree to the declaration.

#include "fuzz/shape/language/declaration.hpp"
#include <algorithm>
#include <span>
#include "core/src/text/scanner.hpp"
#include "fuzz/shape/language/domains.hpp"
#include "fuzz/shape/language/endings.hpp"
#include "fuzz/shape/language/rules.hpp"
#include "fuzz/shape/language/values.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

// A bound above this is a value's, and not a number of things.
constexpr Wide most_things = 2'000'000;

// What stands after a field's colon, but for its padding.
const Node& values_of(const Node& field) {
  const std::vector<Node>& parts = field.children;
  return parts.back().kind == Node::padding ? parts[parts.size() - 2] : parts.back();
}

std::span<const Node> dimensions_of(const Node& field) {
  return {&field.children[1], &values_of(field)};
}

// Whether its places have an index, or its length is not written. A word's letters need no turns.
bool is_a_repeat(const Node& field) {
  const Node& values = values_of(field);
  const bool is_word = (values.kind == Node::quoted || trimmed(values.text) == "bytes") &&
                       dimensions_of(field).size() == 1;
  const auto needs_turns = [](const Node& dimension) {
    return dimension.children.size() > 1 || dimension.children.front().children.size() > 1;
  };
  return !is_word &&
         std::any_of(dimensions_of(field).begin(), dimensions_of(field).end(), needs_turns);
}

// A[N as i]:1..9 becomes repeat N as i { A:1..9 }.
Node as_repeat(Node field) {
  Node repeat{Node::repeat, field.place, field.text, field.children[1].children};
  field.children.erase(field.children.begin() + 1);
  repeat.children.push_back(
      {Node::body, field.place, {}, {{Node::line, field.place, {}, {field}}}});
  return repeat;
}

class Resolver {
 public:
  explicit Resolver(Declaration& declaration) : made_(declaration), names_(declaration) {}

  void add_body(const Node& body, int block, InLine in_line = {}) {
    for (const Node& node : body.children) {
      if (node.kind == Node::rule) {
        add_rule(node, block, made_, names_);
        continue;
      }
      add_part(node, block, in_line);
      in_line.joins = false;
    }
    if (body.children.empty() || (block == 0 && made_.fields.empty()))
      throw Mistake{body.place,
                    phrase("expected a field such as N:1..20, a repeat or a rule here")};
  }

  void settle_endings() {
    for (const auto& [block, in_line] : uncounted_) settle_ending(made_, block, in_line);
  }

  void mark_sizes() {
    for (const Block& block : made_.blocks) {
      if (!block.is_branch) mark(block.turns, true);
    }
    for (const Field& field : made_.fields) {
      for (const Expression& dimension : field.dimensions) mark(dimension, true);
      if (field.longest) mark(*field.longest, true);
      if (!field.is_single() || field.block != 0) mark(field.high, false);
    }
    for (Field& field : made_.fields) {
      std::vector<int> bounds;
      add_fields_of(field.high, bounds);
      field.derived = field.sizes && std::any_of(bounds.begin(), bounds.end(), [&](int other) {
                        return made_.fields[other].sizes;
                      });
    }
  }

 private:
  void mark(const Expression& expression, bool counts) {
    std::vector<int> read;
    add_fields_of(expression, read);
    for (const int number : read) {
      Field& field = made_.fields[number];
      if (!field.is_single() || !field.is_whole()) continue;
      field.counts = field.counts || counts;
      field.sizes =
          field.sizes || counts || greatest(made_, {Expression::cell, number}) <= most_things;
    }
  }

  void add_dimensions(Field& field, std::span<const Node> dimensions) {
    for (const Node& dimension : dimensions) {
      const std::vector<Node>& ends = dimension.children.front().children;
      if (field.dimensions.size() == 2)
        throw Mistake{dimension.place, phrase("a field has at most two dimensions; use a repeat")};
      if (dimension.children.size() > 1)
        throw Mistake{dimension.place, phrase("a word's letters take no index; for a rule on each, "
                                              "write repeat len(S) as i")};
      field.dimensions.push_back(names_.whole_number(ends.front(), field.block));
      if (ends.size() > 1) field.longest = names_.whole_number(ends.back(), field.block);
    }
  }

  static void add_padding(Field& field, const Node& padding) {
    constexpr int widest = 20;
    const std::int64_t width = integer_in(padding.children.front().text).value_or(0);
    if (!field.is_whole() || width < 1 || width > widest)
      throw Mistake{padding.place, phrase("pad takes a whole number, and from 1 to 20 digits")};
    field.width = static_cast<int>(width);
  }

  int add_field(const Node& node, int block) {
    Field field{.name = std::string(node.text), .place = node.place, .block = block};
    if (node.kind == Node::quoted) {
      field.kind = Field::words;
      field.literal = true;
      field.members = {0};
      field.spellings = {spelling_of(node)};
      return keep(std::move(field));
    }
    field.name = node.children.front().text;
    names_.require_unused(node.children.front(), block);
    set_domain(field, values_of(node), made_, names_);
    add_dimensions(field, dimensions_of(node));
    if (node.children.back().kind == Node::padding) add_padding(field, node.children.back());
    return keep(std::move(field));
  }

  int keep(Field field) {
    std::vector<int>& siblings = made_.blocks[field.block].fields;
    field.slot = static_cast<int>(siblings.size());
    made_.fields.push_back(std::move(field));
    return siblings.emplace_back(static_cast<int>(made_.fields.size()) - 1);
  }

  void add_part(const Node& node, int block, InLine in_line) {
    if (node.kind == Node::line) add_line(node, block, in_line);
    if (node.kind == Node::repeat) add_repeat(node, block, in_line);
    if (node.kind == Node::choice) add_choice(node, block, in_line);
  }

  void add_line(const Node& line, int block, InLine in_line) {
    bool in_step = false;
    for (const Node& node : line.children) {
      const InLine own{in_line.joins || &node != &line.children.front(),
                       in_line.followed || &node != &line.children.back()};
      const bool repeats = node.kind == Node::field && is_a_repeat(node);
      if (repeats || node.kind == Node::repeat || node.kind == Node::choice) {
        repeats ? add_repeating_field(node, block, own) : add_part(node, block, own);
        in_step = false;
        continue;
      }
      const int number = add_field(node, block);
      fit_into_line(made_.fields[number], own);
      std::vector<Step>& steps = made_.blocks[block].steps;
      if (!std::exchange(in_step, true)) steps.push_back({.joins = own.joins});
      steps.back().fields.push_back(number);
    }
  }

  void add_repeating_field(const Node& node, int block, InLine in_line) {
    const bool is_list = dimensions_of(node).size() == 1;
    if (!is_list && (in_line.joins || in_line.followed))
      throw Mistake{node.place, phrase("a grid needs a line of its own")};
    names_.require_unused(node.children.front(), block);
    if (is_list && !std::exchange(in_line.joins, true)) made_.blocks[block].steps.emplace_back();
    add_repeat(as_repeat(node), block, in_line);
    if (is_list) made_.fields.back().is_list_in_a_block = block != 0;
  }

  static void fit_into_line(Field& field, InLine in_line) {
    if (field.is_text && in_line.followed)
      throw Mistake{field.place, phrase("with a space among its letters, it fills the rest of its "
                                        "line; put it last, or take the space out")};
    // If it were empty, the next field would be read in its place.
    if (field.longest && !field.quoted && in_line.followed) {
      Expression& shortest = field.dimensions.front();
      if (shortest.kind == Expression::constant && shortest.value == 0)
        throw Mistake{field.place, phrase("a word that may be empty must end its line")};
      shortest = {Expression::maximum, 0, {shortest, {Expression::constant, 1}}};
    }
    if (field.dimensions.size() == 2 && (in_line.joins || in_line.followed))
      throw Mistake{field.place, phrase("a grid needs a line of its own")};
  }

  void add_block(Block block, const Node& body, InLine in_line) {
    const int number = static_cast<int>(made_.blocks.size());
    Block& parent = made_.blocks[block.parent];
    block.slot = static_cast<int>(parent.blocks.size());
    parent.blocks.push_back(number);
    parent.steps.push_back({Step::repeat, {}, number});
    made_.blocks.push_back(std::move(block));
    add_body(body, number, in_line);
  }

  void add_repeat(const Node& node, int parent, InLine in_line) {
    const Node& range = node.children.front();
    Block block{.place = node.place, .parent = parent};
    if (node.children[1].kind == Node::name) {
      names_.require_unused(node.children[1], parent);
      block.index = node.children[1].text;
    }
    if (range.children.size() == 1) {
      block.turns = names_.whole_number(range.children.front(), parent);
    } else {
      const int counter = keep({.name = "repeat",
                                .place = node.place,
                                .low = names_.whole_number(range.children.front(), parent),
                                .high = names_.whole_number(range.children.back(), parent),
                                .hidden = true,
                                .block = parent});
      made_.blocks[parent].steps.push_back({.fields = {counter}, .joins = true});
      block.turns = {Expression::cell, counter};
      uncounted_.emplace_back(made_.blocks.size(), in_line);
    }
    in_line.followed = in_line.followed || in_line.joins;  // By its own next turn.
    add_block(std::move(block), node.children.back(), in_line);
  }

  // A branch has a turn if its condition holds, and no earlier branch has one.
  void add_choice(const Node& node, int parent, InLine in_line) {
    constexpr std::size_t most_branches = 100;
    if (node.children.size() > 2 * most_branches)
      throw Mistake{node.place, phrase("this expression is too long")};
    Expression untaken{Expression::constant, 1};
    for (std::size_t at = 0; at < node.children.size(); at += 2) {
      const bool is_else = at + 1 == node.children.size();
      const Expression condition = is_else ? untaken : names_.expression(node.children[at], parent);
      add_block({.place = node.children[at].place,
                 .turns = {Expression::both, 0, {condition, untaken}},
                 .is_branch = true,
                 .parent = parent},
                node.children[is_else ? at : at + 1], in_line);
      untaken = {Expression::both, 0, {{Expression::logical_not, 0, {condition}}, untaken}};
    }
  }

  Declaration& made_;
  Names names_;
  std::vector<std::pair<int, InLine>> uncounted_;  // Blocks whose counts are not written.
};

}  // namespace

bool is_constant(const Expression& expression) {
  return (expression.kind == Expression::constant || expression.kind > Expression::length) &&
         std::all_of(expression.operands.begin(), expression.operands.end(), is_constant);
}

void add_fields_of(const Expression& expression, std::vector<int>& fields) {
  const Expression::Kind kind = expression.kind;
  if (kind == Expression::cell || kind == Expression::sum_of_cells || kind == Expression::length)
    fields.push_back(static_cast<int>(expression.value));
  for (const Expression& operand : expression.operands) add_fields_of(operand, fields);
}

Result<DeclarationPointer, InputError> parse_declaration(std::string_view text) {
  const auto made =
      std::make_shared<Declaration>(Declaration{.text = std::string(text), .blocks = {Block()}});
  try {
    Resolver resolver(*made);
    resolver.add_body(parse_syntax(text), 0);
    resolver.settle_endings();
    resolver.mark_sizes();
  } catch (const Mistake& mistake) {
    return detail::error_at(text, mistake.place, mistake.pattern, mistake.arguments);
  }
  return DeclarationPointer(made);
}

}  // namespace banrye::fuzz::language
