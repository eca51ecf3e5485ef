// From the syntax tree to the declaration.

#include "fuzz/shape/language/declaration.hpp"
#include <algorithm>
#include <span>
#include "core/src/text/scanner.hpp"
#include "fuzz/shape/language/domains.hpp"
#include "fuzz/shape/language/values.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

constexpr std::array<std::string_view, 8> rule_keywords{
    "require", "border", "count", "tree", "connected", "distinct", "increasing", "sorted"};

constexpr auto to_the_end = phrase(
    "a repeat with no count runs to the end of the input, so it must come last, in no block");

// A bound above this is a value's, and not a number of things.
constexpr Wide most_things = 2'000'000;

// Where a part of a shape stands in a line of the input.
struct InLine {
  bool joins = false;     // It goes on with a line that has begun.
  bool followed = false;  // Something may come after it on its line.
};

class Resolver {
 public:
  explicit Resolver(Declaration& declaration) : made_(declaration), names_(declaration) {}

  void add_body(const Node& body, int block, InLine in_line = {}) {
    for (const Node& node : body.children) {
      if (node.kind == Node::rule) {
        add_rule(node, block);
        continue;
      }
      add_part(node, block, in_line);
      in_line.joins = false;
    }
    if (made_.blocks[block].fields.empty() && made_.blocks[block].blocks.empty())
      throw Mistake{body.place,
                    phrase("expected a field such as N:1..20, a repeat or a rule here")};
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
      if (!field.is_single() || field.kind != Field::numbers) continue;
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
      field.dimensions.push_back(names_.expression(ends.front(), field.block));
      if (ends.size() == 1) continue;
      if (field.kind != Field::letters || dimensions.size() > 1)
        throw Mistake{dimension.place,
                      phrase("only a single word of letters can have a length of its own")};
      field.longest = names_.expression(ends.back(), field.block);
    }
  }

  int add_field(const Node& node, int block) {
    Field field{
        .name = std::string(node.children.front().text), .place = node.place, .block = block};
    for (const Field& other : made_.fields) {
      if (other.name == field.name && made_.is_within(block, other.block))
        throw Mistake{node.place, phrase("{0} is declared twice"), {field.name}};
    }
    set_domain(field, node.children.back(), made_, names_);
    add_dimensions(field, std::span(node.children).subspan(1, node.children.size() - 2));
    return keep(std::move(field));
  }

  int keep(Field field) {
    std::vector<int>& siblings = made_.blocks[field.block].fields;
    field.slot = static_cast<int>(siblings.size());
    made_.fields.push_back(std::move(field));
    return siblings.emplace_back(static_cast<int>(made_.fields.size()) - 1);
  }

  void add_part(const Node& node, int block, InLine in_line) {
    if (!made_.is_within(block, open_ended_)) throw Mistake{node.place, to_the_end};
    if (node.kind == Node::line) add_line(node, block, in_line);
    if (node.kind == Node::repeat) add_repeat(node, block, in_line);
    if (node.kind == Node::choice) add_choice(node, block, in_line);
  }

  void add_line(const Node& line, int block, InLine in_line) {
    bool in_step = false;
    for (const Node& node : line.children) {
      const InLine own{in_line.joins || &node != &line.children.front(),
                       in_line.followed || &node != &line.children.back()};
      if (node.kind != Node::field) {
        add_part(node, block, own);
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

  static void fit_into_line(Field& field, InLine in_line) {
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
    in_line.followed = in_line.followed || in_line.joins;  // By its own next turn.
    if (range.children.size() == 1) {
      return add_block({.place = node.place,
                        .turns = names_.expression(range.children.front(), parent),
                        .parent = parent},
                       node.children.back(), in_line);
    }
    if (parent != 0) throw Mistake{node.place, to_the_end};
    Field counter{.name = "repeat", .place = node.place, .hidden = true};
    set_domain(counter, range, made_, names_);
    const int number = keep(std::move(counter));
    made_.blocks.front().steps.push_back({.fields = {number}, .joins = true});
    open_ended_ = static_cast<int>(made_.blocks.size());
    add_block({.place = node.place, .turns = {Expression::cell, number}, .runs_to_the_end = true},
              node.children.back(), in_line);
    const Step& first = made_.blocks[open_ended_].steps.front();
    if (first.fields.empty() || may_be_blank(made_.fields[first.fields.front()]))
      throw Mistake{node.place, phrase("a repeat with no count must start with a field that is "
                                       "never empty")};
  }

  static bool may_be_blank(const Field& field) {
    const auto is_positive = [](const Expression& length) {
      return length.kind == Expression::constant && length.value > 0;
    };
    return !(field.quoted && field.dimensions.size() < 2) &&
           !std::all_of(field.dimensions.begin(), field.dimensions.end(), is_positive);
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

  Wide value_for(const Field& field, const Node& word) {
    const std::string_view text = spelling_of(word);
    const bool letter = field.kind == Field::letters && text.size() == 1;
    const Wide value = letter ? text[0] : integer_in(text).value_or(names_.code_of(word));
    const bool listed = std::count(field.members.begin(), field.members.end(), value) > 0;
    if (field.members.empty() ? integer_in(text) && field.kind != Field::reals : listed)
      return value;
    throw Mistake{word.place, phrase("{0} cannot hold this"), {field.name}};
  }

  // The block in which a rule on fields is met: theirs for lists, and the one around it for turns.
  int take_fields(Rule& rule, const Node& node, int written_in) {
    for (const Node& name : node.children) {
      if (name.kind == Node::name) rule.fields.push_back(names_.field(name));
    }
    const Field& first = made_.fields[rule.fields.front()];
    const auto refuse = [&](std::string_view pattern) {
      return Mistake{rule.place, pattern, {std::string(rule_keywords[rule.kind])}};
    };
    for (const int number : rule.fields) {
      const Field& field = made_.fields[number];
      if (field.block != first.block ||
          std::count(rule.fields.begin(), rule.fields.end(), number) > 1 ||
          (field.is_single() != first.is_single() && field.kind != Field::letters &&
           first.kind != Field::letters))
        throw refuse(phrase("{0} takes different fields of one block, all single or all lists"));
    }
    const auto any = [&](auto test) {
      return std::any_of(rule.fields.begin(), rule.fields.end(),
                         [&](int number) { return test(made_.fields[number]); });
    };
    const bool whole_words = rule.kind == Rule::distinct && first.kind == Field::letters &&
                             !made_.is_within(written_in, first.block);
    const bool over_turns =
        whole_words || any([](const Field& field) { return field.is_single(); });
    if (over_turns && first.block == 0)
      throw refuse(phrase("{0} takes lists, or fields of a repeat"));
    if (rule.kind == Rule::border && first.dimensions.size() != 2)
      throw refuse(phrase("{0} takes a grid"));
    const bool graph = rule.kind == Rule::tree || rule.kind == Rule::connected;
    if (graph && (rule.fields.size() != 2 || any([](const Field& field) {
                    return !field.members.empty() || field.kind == Field::reals;
                  })))
      throw refuse(phrase("{0} takes two fields with ranges"));
    const bool orders = rule.kind == Rule::sorted || rule.kind == Rule::increasing;
    if (orders && (rule.fields.size() > 1 || first.kind == Field::words))
      throw refuse(phrase("{0} takes one field of numbers or letters"));
    rule.turns_of = over_turns ? first.block : 0;
    return over_turns ? made_.blocks[first.block].parent : first.block;
  }

  void add_rule(const Node& node, int block) {
    const auto* const keyword =
        std::find(rule_keywords.begin(), rule_keywords.end(), node.children.front().text);
    Rule rule{.kind = static_cast<Rule::Kind>(keyword - rule_keywords.begin()),
              .place = node.place,
              .text = std::string(node.text)};
    if (rule.kind == Rule::require) {
      rule.condition = names_.expression(node.children[1], block);
    } else {
      block = take_fields(rule, node, block);
    }
    if (rule.kind == Rule::count || rule.kind == Rule::border)
      rule.value = value_for(made_.fields[rule.fields.front()], node.children[2]);
    if (rule.kind == Rule::count) {
      rule.low = names_.expression(node.children[3].children.front(), block);
      rule.high = names_.expression(node.children[3].children.back(), block);
    }
    insert_step(rule, block);
    made_.rules.push_back(std::move(rule));
  }

  // What comes later may depend on what the rule changes, so it goes as early as it can.
  void insert_step(const Rule& rule, int block) {
    std::vector<int> needed = rule.fields;
    for (const Expression* expression : {&rule.condition, &rule.low, &rule.high})
      add_fields_of(*expression, needed);
    const auto provides = [&](const Step& step) {
      return std::any_of(needed.begin(), needed.end(), [&](int field) {
        return step.kind == Step::repeat
                   ? made_.is_within(made_.fields[field].block, step.index)
                   : std::count(step.fields.begin(), step.fields.end(), field) > 0;
      });
    };
    std::vector<Step>& steps = made_.blocks[block].steps;
    auto place = std::find_if(steps.rbegin(), steps.rend(), provides).base();
    while (place != steps.end() && place->kind == Step::rule &&
           made_.rules[place->index].kind <= rule.kind)
      ++place;
    steps.insert(place, {Step::rule, {}, static_cast<int>(made_.rules.size())});
  }

  Declaration& made_;
  Names names_;
  int open_ended_ = 0;  // The block that runs to the end of the input, once there is one.
};

}  // namespace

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
    resolver.mark_sizes();
  } catch (const Mistake& mistake) {
    return detail::error_at(text, mistake.place, mistake.pattern, mistake.arguments);
  }
  return DeclarationPointer(made);
}

}  // namespace banrye::fuzz::language
