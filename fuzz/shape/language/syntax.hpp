// The syntax tree of a shape, before its names mean anything.
#pragma once

#include "fuzz/shape/language/declaration.hpp"

namespace banrye::fuzz::language {

struct Node {
  enum Kind : std::uint8_t {
    body,        ///< Lines, repeats, choices and rules.
    line,        ///< Fields, quoted texts, and any repeats and choices that go on with their line.
    field,       ///< A name, any dimensions, a range, a set or letters, and any padding.
    dimension,   ///< A range, and perhaps the name of its index.
    range,       ///< One expression or two.
    padding,     ///< A number.
    set,         ///< Words and quoted texts.
    repeat,      ///< A range, perhaps the name of its index, and a body.
    choice,      ///< A condition and a body for each `if`, and a body for a last `else`.
    rule,        ///< A keyword, and what it takes.
    expression,  ///< Operands, with their signs and the operators between them.
    call,        ///< A name and expressions.
    indexed,     ///< A name and an expression for each index.
    sign,
    infix,
    name,
    number,
    word,
    quoted,
  };

  Kind kind = body;
  Offset place = 0;
  std::string_view text;
  std::vector<Node> children;
};

/// What is wrong with a declaration. It is thrown, and `parse_declaration` makes an error of it.
struct Mistake {
  Offset place;
  std::string_view pattern;
  std::vector<std::string> arguments;
};

/// The body of the whole text, into which it points. Throws a Mistake.
Node parse_syntax(std::string_view text);

}  // namespace banrye::fuzz::language
