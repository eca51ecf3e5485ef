#include "fuzz/shape/language/names.hpp"
#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <span>
#include "fuzz/shape/language/decimals.hpp"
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

// A product has the places of both its factors, and must still fit in a Wide.
constexpr int most_places = 30;

Expression checked_places(Expression expression, Wide places, const Node& node) {
  if (places > most_places) throw Mistake{node.place, phrase("this has too many decimal places")};
  expression.places = static_cast<int>(places);
  return expression;
}

Expression number_of(const Node& node) {
  const auto digits = [&](std::string_view text) {
    std::uint64_t value = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc())
      return Expression{Expression::constant, value};
    throw Mistake{node.place, phrase("this number does not fit in 64 bits")};
  };
  const std::size_t mark = std::min(node.text.find_first_of("eE"), node.text.size());
  const std::string_view front = node.text.substr(0, mark);
  const Expression first = digits(replaced(front, ".", ""));
  const Wide places = front.size() - std::min(front.size() - 1, front.find('.')) - 1;
  if (mark == node.text.size()) return checked_places(first, places, node);
  if (node.text[mark + 1] == '-')
    return checked_places(first, places + digits(node.text.substr(mark + 2)).value, node);
  const Expression scale{
      Expression::power, 0, {{Expression::constant, 10}, digits(node.text.substr(mark + 1))}};
  return checked_places({Expression::multiply, 0, {first, scale}}, places, node);
}

Expression require_whole(Expression expression, const Node& node) {
  if (expression.places == 0) return expression;
  throw Mistake{node.place,
                phrase("this has decimals, but must be a whole number; a range has two dots")};
}

Expression power_of(Expression base, Expression exponent, const Node& node) {
  const bool is_tenth = base.kind == Expression::constant && base.value == 10 && base.places == 0 &&
                        exponent.kind == Expression::negate &&
                        exponent.operands.front().kind == Expression::constant;
  exponent = require_whole(std::move(exponent), node);
  if (is_tenth)
    return checked_places({Expression::constant, 1}, exponent.operands.front().value, node);
  if (base.places > 0 && exponent.kind != Expression::constant)
    throw Mistake{node.place, phrase("a decimal can be raised only to a plain number")};
  const Wide places = base.places == 0 ? 0 : base.places * exponent.value;
  return checked_places({Expression::power, 0, {std::move(base), std::move(exponent)}}, places,
                        node);
}

// Decimals are brought to the same places first, so that whole numbers' arithmetic does the rest.
Expression operation(Expression::Kind kind, Expression left, Expression right, const Node& node) {
  if (kind == Expression::power) return power_of(std::move(left), std::move(right), node);
  const int places = std::max(left.places, right.places);
  if (kind == Expression::multiply) {
    const int both = left.places + right.places;
    return checked_places({kind, 0, {std::move(left), std::move(right)}}, both, node);
  }
  if (kind == Expression::divide) {
    left = with_places(std::move(left), checked_places({}, places + right.places, node).places);
    return {kind, 0, {std::move(left), std::move(right)}, places};
  }
  return {kind,
          0,
          {with_places(std::move(left), places), with_places(std::move(right), places)},
          kind >= Expression::equal ? 0 : places};
}

}  // namespace

struct Names::Reader {
  Names& names;
  const Declaration& declaration;
  int block;
  int operands = 0;
  int outside_sum = 0;  // The block in which the sum that is being read stands.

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
    Expression left = first.kind != Node::sign ? operand(first) : climb(rest, raising);
    if (first.kind == Node::sign)
      left = first.text == "-" ? Expression{Expression::negate, 0, {left}, left.places}
                               : Expression{Expression::logical_not, 0, {left}};
    for (bool compared = false; !rest.empty() && operator_of(rest.front()).strength >= least;) {
      const Operator& next = operator_of(rest.front());
      if (std::exchange(compared, next.strength == comparing) && compared)
        throw Mistake{rest.front().place, phrase("join two comparisons with &&")};
      const Node& sign = rest.front();
      rest = rest.subspan(1);
      const Node& second = rest.front();
      Expression right = climb(rest, next.strength == raising ? raising : next.strength + 1);
      if (compared) {
        read_digit_beside(left, first, right);
        read_digit_beside(right, second, left);
      }
      left = operation(next.kind, std::move(left), std::move(right), sign);
    }
    return left;
  }

  // A digit in quotes is a letter, unless it is compared with a field that holds no letters.
  void read_digit_beside(Expression& side, const Node& start, const Expression& other) const {
    const Expression& cell = other.kind == Expression::turn ? other.operands.front() : other;
    if (start.kind == Node::quoted && side.kind == Expression::constant &&
        cell.kind == Expression::cell &&
        declaration.fields[static_cast<int>(cell.value)].kind != Field::letters)
      side.value = integer_in(spelling_of(start)).value_or(side.value);
  }

  Expression index(const Node& node) { return require_whole(whole(node), node); }

  Expression operand(const Node& node) {
    if (node.kind == Node::number) return number_of(node);
    if (node.kind == Node::quoted) return {Expression::constant, names.code_of(node)};
    if (node.kind == Node::expression) return whole(node);
    return node.kind == Node::call ? call(node) : indexed(node);
  }

  // The block around this one whose turns have this name, or else 0.
  int block_indexed_by(std::string_view text) const {
    int around = block;
    while (around != 0 && declaration.blocks[around].index != text)
      around = declaration.blocks[around].parent;
    return around;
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
                  phrase("{0} is floating point, which an expression cannot use; give it a range "
                         "such as 0.00..9.99"),
                  {std::string(name.text)}};
  }

  // A sum sees the block that it adds up, and not the one in which it stands.
  void require_seen_by_sum(const Node& name) const {
    for (int around = outside_sum; !declaration.is_within(block, around);
         around = declaration.blocks[around].parent) {
      const Block& unseen = declaration.blocks[around];
      const auto is_named = [&](int field) { return declaration.fields[field].name == name.text; };
      const auto is_inner = [&](const Field& field) {
        return field.name == name.text && declaration.is_within(block, field.block);
      };
      if ((unseen.index == name.text || std::ranges::any_of(unseen.fields, is_named)) &&
          std::ranges::none_of(declaration.fields, is_inner) && block_indexed_by(name.text) == 0)
        throw Mistake{name.place,
                      phrase("{0} is of another block than the one that this sum adds up; such a "
                             "promise needs a validator"),
                      {std::string(name.text)}};
    }
  }

  Expression indexed(const Node& node) {
    const Node& name = node.children.front();
    require_seen_by_sum(name);
    if (const int around = block_indexed_by(name.text); around != 0 && node.children.size() == 1)
      return {Expression::turn_number, around};
    if (node.children.size() == 1 && is_listed_word(name.text))
      return {Expression::constant, names.code_of(name)};
    const int number = exact_field(name);
    const int ended = ended_block(name);
    const std::size_t wanted = declaration.fields[number].dimensions.size() + (ended != 0 ? 1 : 0);
    if (node.children.size() == 1 && wanted > 0)
      throw Mistake{name.place,
                    phrase("{0} has many values here; take one, as {0}[0], or each, as {0}[i] in a "
                           "repeat N as i. A rule on each turn of a block goes inside that block"),
                    {std::string(name.text)}};
    if (node.children.size() - 1 != wanted) {
      throw Mistake{name.place,
                    phrase("{0} takes {1} indices here, not {2}"),
                    {std::string(name.text), std::to_string(wanted),
                     std::to_string(node.children.size() - 1)}};
    }
    const int places = declaration.fields[number].places;
    Expression cell{Expression::cell, number, {}, places};
    for (const Node& one : std::span(node.children).subspan(ended != 0 ? 2 : 1))
      cell.operands.push_back(index(one));
    if (ended == 0) return cell;
    return {Expression::turn, ended, {cell, index(node.children[1])}, places};
  }

  // Of the first field in it whose block has ended, or else 0.
  int first_ended_block(const Node& node) const {
    if (node.kind == Node::indexed) {
      const Node& name = node.children.front();
      const bool is_field = block_indexed_by(name.text) == 0 && !is_listed_word(name.text);
      const int own = is_field ? declaration.fields[names.field(name)].block : 0;
      if (!declaration.is_within(block, own)) return own;
    }
    for (const Node& child : node.children) {
      if (const int ended = first_ended_block(child)) return ended;
    }
    return 0;
  }

  // What `read` makes inside a block, added up over its turns and over those of the ended blocks
  // around it.
  template <class Read>
  Expression over_turns(int ended, Read read) {
    const int outer = std::exchange(block, ended == 0 ? block : ended);
    const int before = std::exchange(outside_sum, outer);
    Expression total = read();
    block = outer;
    outside_sum = before;
    for (; !declaration.is_within(block, ended); ended = declaration.blocks[ended].parent)
      total = {Expression::sum_of_turns, ended, {total}, total.places};
    return total;
  }

  Expression sum(const Node& argument) {
    const int ended = first_ended_block(argument);
    const Node* const name = lone_name(argument);
    const bool of_cells = name != nullptr && !declaration.fields[names.field(*name)].is_single();
    if (ended == 0 && !of_cells)
      throw Mistake{argument.place,
                    phrase("sum takes a list, or names from a block that has ended")};
    return over_turns(ended, [&]() -> Expression {
      if (!of_cells) return whole(argument);
      const int number = exact_field(*name);
      return {Expression::sum_of_cells, number, {}, declaration.fields[number].places};
    });
  }

  Expression call(const Node& node) {
    const std::string_view function = node.children.front().text;
    const std::span<const Node> arguments = std::span(node.children).subspan(1);
    const Node& first = arguments.front();
    if (is_one_of(function, {"min", "max", "gcd"}) && arguments.size() > 1) {
      const Expression::Kind kind = function == "min"   ? Expression::minimum
                                    : function == "max" ? Expression::maximum
                                                        : Expression::gcd;
      Expression result = whole(first);
      for (const Node& next : arguments.subspan(1))
        result = operation(kind, std::move(result), whole(next), next);
      return result;
    }
    if (arguments.size() == 1 && function == "abs") {
      const Expression inner = whole(first);
      return {Expression::absolute, 0, {inner}, inner.places};
    }
    if (arguments.size() == 1 && function == "prime") return {Expression::prime, 0, {index(first)}};
    if (arguments.size() == 1 && function == "sum") return sum(first);
    const Node* const name = lone_name(first);
    if (arguments.size() == 1 && function == "len" && name != nullptr)
      return over_turns(first_ended_block(first), [&] {
        return Expression{Expression::length, names.field(*name)};
      });
    throw Mistake{node.place, phrase("the functions are min(a, b), max(a, b), gcd(a, b), abs(a), "
                                     "prime(a), sum(A) and len(S)")};
  }
};

int Names::field(const Node& name) const {
  for (int number = static_cast<int>(declaration_.fields.size()) - 1; number >= 0; --number) {
    if (declaration_.fields[number].name == name.text) return number;
  }
  const std::string text(name.text);
  for (const Field& field : declaration_.fields) {
    if (lowered(field.name) == lowered(text))
      throw Mistake{
          name.place, phrase("{0} has not been declared; is it {1}?"), {text, field.name}};
  }
  if (is_one_of(text, {"int", "long", "float", "double", "real", "str", "string", "char"}))
    throw Mistake{name.place, phrase("in place of a type, write a range such as 1..100 or "
                                     "0.00..9.99, or letters such as \"a-z\"")};
  if (is_one_of(text, {"i", "j"}))
    throw Mistake{
        name.place,
        phrase("{0} has not been declared; name a turn's number as in repeat N as {0}, or "
               "a place's as in A[N as {0}]"),
        {text}};
  throw Mistake{name.place, phrase("{0} has not been declared before this"), {text}};
}

void Names::require_unused(const Node& name, int block) const {
  const auto takes = [&](const Field& field) {
    return field.name == name.text && !field.hidden && declaration_.is_within(block, field.block);
  };
  bool is_used = std::any_of(declaration_.fields.begin(), declaration_.fields.end(), takes);
  for (; block != 0; block = declaration_.blocks[block].parent)
    is_used = is_used || declaration_.blocks[block].index == name.text;
  if (is_used) throw Mistake{name.place, phrase("{0} is declared twice"), {std::string(name.text)}};
}

Expression Names::expression(const Node& node, int block) {
  return Reader{*this, declaration_, block}.whole(node);
}

Expression Names::whole_number(const Node& node, int block) {
  return require_whole(expression(node, block), node);
}

// The codes lie far from any number that is likely to be listed beside a word.
std::int64_t Names::code_of(const Node& word) {
  const std::string text = spelling_of(word);
  if (const auto number = integer_in(text);
      number && (word.kind != Node::quoted || text.size() > 1))
    return *number;
  if (text.size() == 1) return static_cast<unsigned char>(text[0]);
  const auto next = std::numeric_limits<std::int64_t>::min() / 3 + std::ssize(codes_);
  return codes_.try_emplace(text, next).first->second;
}

const Node* lone_name(const Node& expression) {
  const Node& only = expression.children.front();
  const bool lone =
      expression.children.size() == 1 && only.kind == Node::indexed && only.children.size() == 1;
  return lone ? &only.children.front() : nullptr;
}

Expression with_places(Expression expression, int places) {
  if (places == expression.places) return expression;
  const Expression factor{Expression::constant, unit_of(places - expression.places)};
  return {Expression::multiply, 0, {std::move(expression), factor}, places};
}

std::string spelling_of(const Node& word) {
  if (word.kind != Node::quoted) return std::string(word.text);
  return replaced(word.text.substr(1, word.text.size() - 2), "\"\"", "\"");
}

std::optional<std::int64_t> integer_in(std::string_view text) {
  std::int64_t value = 0;
  const bool read =
      std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
  return read && std::to_string(value) == text ? std::optional(value) : std::nullopt;
}

}  // namespace banrye::fuzz::language
