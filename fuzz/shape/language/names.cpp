#include "fuzz/shape/language/names.hpp"
#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <span>
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

struct Operator {
  std::string_view sign;
  Expression::Kind kind;
  int strength;
};

constexpr int comparing = 3;
constexpr int raising = 6;
constexpr std::array<Operator, 14> operators{{{"||", Expression::either, 1},
                                              {"&&", Expression::both, 2},
                                              {"==", Expression::equal, comparing},
                                              {"!=", Expression::unequal, comparing},
                                              {"<", Expression::less, comparing},
                                              {"<=", Expression::at_most, comparing},
                                              {">", Expression::greater, comparing},
                                              {">=", Expression::at_least, comparing},
                                              {"+", Expression::add, 4},
                                              {"-", Expression::subtract, 4},
                                              {"*", Expression::multiply, 5},
                                              {"/", Expression::divide, 5},
                                              {"%", Expression::remainder, 5},
                                              {"^", Expression::power, raising}}};

// Evaluation recurses as deep as an expression is long.
constexpr int most_operands = 200;

const Operator& operator_of(const Node& node) {
  return *std::find_if(operators.begin(), operators.end(),
                       [&](const Operator& one) { return one.sign == node.text; });
}

Expression number_of(const Node& node) {
  const std::size_t mark = node.text.find_first_of("eE");
  const auto digits = [&](std::string_view text) {
    std::uint64_t value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc())
      return Expression{Expression::constant, value};
    throw Mistake{node.place, phrase("this number does not fit in 64 bits")};
  };
  Expression first = digits(node.text.substr(0, mark));
  if (mark == node.text.npos) return first;
  const Expression scale{
      Expression::power, 0, {{Expression::constant, 10}, digits(node.text.substr(mark + 1))}};
  return {Expression::multiply, 0, {first, scale}};
}

}  // namespace

struct Names::Reader {
  Names& names;
  const Declaration& declaration;
  int block;
  int operands = 0;

  Expression whole(const Node& node) {
    std::span<const Node> rest = node.children;
    return climb(rest, 0);
  }

  // Precedence climbing. A sign binds more weakly than ^, so -10^9 is negative.
  Expression climb(std::span<const Node>& rest, int least) {
    const Node& first = rest.front();
    if (++operands > most_operands)
      throw Mistake{first.place, phrase("this expression is too long")};
    rest = rest.subspan(1);
    Expression left =
        first.kind != Node::sign
            ? operand(first)
            : Expression{first.text == "-" ? Expression::negate : Expression::logical_not,
                         0,
                         {climb(rest, raising)}};
    for (bool compared = false; !rest.empty() && operator_of(rest.front()).strength >= least;) {
      const Operator& next = operator_of(rest.front());
      if (std::exchange(compared, next.strength == comparing) && compared)
        throw Mistake{rest.front().place, phrase("join two comparisons with &&")};
      rest = rest.subspan(1);
      Expression right = climb(rest, next.strength == raising ? raising : next.strength + 1);
      left = {next.kind, 0, {std::move(left), std::move(right)}};
    }
    return left;
  }

  Expression operand(const Node& node) {
    if (node.kind == Node::number) return number_of(node);
    if (node.kind == Node::quoted) return {Expression::constant, names.code_of(node)};
    if (node.kind == Node::expression) return whole(node);
    return node.kind == Node::call ? call(node) : indexed(node);
  }

  bool is_listed_word(std::string_view text) const {
    const auto named = [&](const Field& field) { return field.name == text; };
    const auto lists = [&](const Field& field) {
      return std::count(field.spellings.begin(), field.spellings.end(), text) > 0;
    };
    return std::none_of(declaration.fields.begin(), declaration.fields.end(), named) &&
           std::any_of(declaration.fields.begin(), declaration.fields.end(), lists);
  }

  // The ended block that a field is in, if it is one of this block's or of one around this.
  int ended_block(const Node& name) const {
    const int own = declaration.fields[names.field(name)].block;
    if (declaration.is_within(block, own)) return 0;
    if (declaration.is_within(block, declaration.blocks[own].parent)) return own;
    throw Mistake{name.place,
                  phrase("{0} is too deep inside other blocks to be used here"),
                  {std::string(name.text)}};
  }

  int exact_field(const Node& name) const {
    const int number = names.field(name);
    if (declaration.fields[number].kind != Field::reals) return number;
    throw Mistake{name.place,
                  phrase("{0} is floating point, and an expression takes only whole numbers"),
                  {std::string(name.text)}};
  }

  Expression indexed(const Node& node) {
    const Node& name = node.children.front();
    if (node.children.size() == 1 && is_listed_word(name.text))
      return {Expression::constant, names.code_of(name)};
    const int number = exact_field(name);
    const int ended = ended_block(name);
    const std::size_t wanted = declaration.fields[number].dimensions.size() + (ended != 0 ? 1 : 0);
    if (node.children.size() - 1 != wanted) {
      throw Mistake{name.place,
                    phrase("{0} takes {1} indices here, not {2}"),
                    {std::string(name.text), std::to_string(wanted),
                     std::to_string(node.children.size() - 1)}};
    }
    Expression cell{Expression::cell, number};
    for (const Node& index : std::span(node.children).subspan(ended != 0 ? 2 : 1))
      cell.operands.push_back(whole(index));
    return ended == 0 ? cell : Expression{Expression::turn, ended, {cell, whole(node.children[1])}};
  }

  int first_ended_block(const Node& node) const {
    if (node.kind == Node::indexed && !is_listed_word(node.children.front().text)) {
      if (const int ended = ended_block(node.children.front())) return ended;
    }
    for (const Node& child : node.children) {
      if (const int ended = first_ended_block(child)) return ended;
    }
    return 0;
  }

  Expression sum(const Node& argument) {
    const int ended = first_ended_block(argument);
    const Node* const name = lone_name(argument);
    const bool of_cells = name != nullptr && !declaration.fields[names.field(*name)].is_single();
    if (ended == 0 && !of_cells)
      throw Mistake{argument.place,
                    phrase("sum takes a list, or names from a block that has ended")};
    const int outer = std::exchange(block, ended == 0 ? block : ended);
    Expression each =
        of_cells ? Expression{Expression::sum_of_cells, exact_field(*name)} : whole(argument);
    block = outer;
    return ended == 0 ? each : Expression{Expression::sum_of_turns, ended, {each}};
  }

  Expression call(const Node& node) {
    const std::string_view function = node.children.front().text;
    const std::span<const Node> arguments = std::span(node.children).subspan(1);
    const Node& first = arguments.front();
    if ((function == "min" || function == "max") && arguments.size() > 1) {
      Expression result = whole(first);
      for (const Node& next : arguments.subspan(1))
        result = {function == "min" ? Expression::minimum : Expression::maximum,
                  0,
                  {result, whole(next)}};
      return result;
    }
    if (arguments.size() == 1 && function == "abs")
      return {Expression::absolute, 0, {whole(first)}};
    if (arguments.size() == 1 && function == "sum") return sum(first);
    const Node* const name = lone_name(first);
    if (arguments.size() == 1 && function == "len" && name != nullptr && ended_block(*name) == 0)
      return {Expression::length, names.field(*name)};
    throw Mistake{node.place,
                  phrase("the functions are min(a, b), max(a, b), abs(a), sum(A) and len(S)")};
  }
};

int Names::field(const Node& name) const {
  for (int number = static_cast<int>(declaration_.fields.size()) - 1; number >= 0; --number) {
    if (declaration_.fields[number].name == name.text) return number;
  }
  throw Mistake{
      name.place, phrase("{0} has not been declared before this"), {std::string(name.text)}};
}

Expression Names::expression(const Node& node, int block) {
  return Reader{*this, declaration_, block}.whole(node);
}

// The codes lie far from any number that is likely to be listed beside a word.
std::int64_t Names::code_of(const Node& word) {
  const std::string_view text = spelling_of(word);
  if (const auto number = integer_in(text);
      number && (word.kind != Node::quoted || text.size() > 1))
    return *number;
  if (text.size() == 1) return static_cast<unsigned char>(text[0]);
  const auto next = std::numeric_limits<std::int64_t>::min() / 3 + std::ssize(codes_);
  return codes_.try_emplace(std::string(text), next).first->second;
}

const Node* lone_name(const Node& expression) {
  const Node& only = expression.children.front();
  const bool lone =
      expression.children.size() == 1 && only.kind == Node::indexed && only.children.size() == 1;
  return lone ? &only.children.front() : nullptr;
}

std::string_view spelling_of(const Node& word) {
  return word.kind == Node::quoted ? word.text.substr(1, word.text.size() - 2) : word.text;
}

std::optional<std::int64_t> integer_in(std::string_view text) {
  std::int64_t value = 0;
  const bool read =
      std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
  return read && std::to_string(value) == text ? std::optional(value) : std::nullopt;
}

}  // namespace banrye::fuzz::language
