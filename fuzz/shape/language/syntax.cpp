// The grammar. Wherever only one thing can come next, anything else is refused on the spot, so
// that an error names the very column.

#include "fuzz/shape/language/syntax.hpp"
#include <tao/pegtl.hpp>
#include <tao/pegtl/contrib/parse_tree.hpp>
#include "fuzz/shape/language/cures.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

namespace peg = tao::pegtl;
using peg::at, peg::not_at, peg::one, peg::opt, peg::plus, peg::seq, peg::sor, peg::star;

constexpr auto a_value = phrase("expected a number, a name or a bracket here");
constexpr auto a_name = phrase("expected a name here");
constexpr auto a_word = phrase("expected a word here");
constexpr auto a_domain =
    phrase("expected a range, a list of words or quoted letters after the colon");
constexpr auto a_line = phrase("expected a field such as N:1..20, a repeat or a rule here");
constexpr auto a_line_end = phrase("expected the end of the line here");
constexpr auto a_sign = phrase("expected {0} here");

template <const std::string_view& Pattern, char... Sign>
struct Refuse {
  using rule_t = Refuse;
  using subs_t = peg::empty_list;

  template <class Input>
  static bool match(Input& input) {
    const std::string_view text(input.begin(), input.end());
    throw Mistake{input.byte(),
                  likely_cure(text, input.byte()).value_or(Pattern),
                  {std::string{'\'', Sign..., '\''}}};
  }
};

template <class Wanted, const std::string_view& Pattern>
using Expect = sor<Wanted, Refuse<Pattern>>;

// The rules that derive from this become nodes.
template <Node::Kind Kind, class Inner>
struct Kept : Inner {
  static constexpr Node::Kind node_kind = Kind;
};

struct Blanks : star<one<' ', '\t', '\r'>> {};
struct Comment : seq<one<'#'>, star<peg::not_one<'\n'>>> {};
struct Gap : star<sor<one<' ', '\t', '\r', '\n', ';'>, Comment>> {};

template <char Sign>
struct Needed : seq<Blanks, sor<one<Sign>, Refuse<a_sign, Sign>>> {};

struct Name : Kept<Node::name, peg::identifier> {};
struct Digits : plus<peg::digit> {};
struct Number : Kept<Node::number,
                     seq<Digits, opt<one<'.'>, Digits>, opt<one<'e', 'E'>, opt<one<'-'>>, Digits>,
                         not_at<peg::identifier_other>>> {};
struct Quoted
    : Kept<Node::quoted,
           seq<one<'"'>, star<sor<peg::not_one<'"', '\n'>, peg::two<'"'>>>, Needed<'"'>>> {};
struct Word
    : Kept<Node::word, plus<not_at<one<',', '{', '}', '"', '#', ';'>>, peg::not_range<'\0', ' '>>> {
};
struct Literal : seq<Blanks, Expect<sor<Quoted, Word>, a_word>> {};

struct Formula;
struct Call : Kept<Node::call,
                   seq<Name, one<'('>, peg::list<Formula, seq<Blanks, one<','>>>, Needed<')'>>> {};
struct Indexed : Kept<Node::indexed, seq<Name, star<one<'['>, Formula, Needed<']'>>>> {};
struct Primary : sor<Number, Quoted, Call, Indexed, seq<one<'('>, Formula, Needed<')'>>> {};
struct Sign : Kept<Node::sign, one<'-', '!'>> {};
struct Operand : seq<Blanks, star<Sign, Blanks>, Expect<Primary, a_value>> {};
struct Infix : Kept<Node::infix, sor<seq<one<'=', '!', '<', '>'>, one<'='>>, peg::two<'&'>,
                                     peg::two<'|'>, one<'+', '-', '*', '/', '%', '^', '<', '>'>>> {
};
struct Formula : Kept<Node::expression, seq<Operand, star<Blanks, Infix, Operand>>> {};
struct Range : Kept<Node::range, seq<Formula, opt<Blanks, peg::two<'.'>, Formula>>> {};

struct Set
    : Kept<Node::set, seq<one<'{'>, peg::list<Literal, seq<Blanks, one<','>>>, Needed<'}'>>> {};
struct Subject : seq<Blanks, Expect<Name, a_name>> {};
struct Index : opt<Blanks, TAO_PEGTL_KEYWORD("as"), Subject> {};
struct Dimension : Kept<Node::dimension, seq<one<'['>, Range, Index, Needed<']'>>> {};
struct Padding : Kept<Node::padding, seq<TAO_PEGTL_KEYWORD("pad"), Blanks, Number>> {};
struct StartOfRange : at<sor<peg::identifier_other, one<'-', '('>>> {};
struct ValueSet : Expect<sor<Set, Quoted, seq<StartOfRange, Range>>, a_domain> {};
struct OneField : Kept<Node::field, seq<Name, at<Blanks, one<'[', ':'>>, star<Dimension>,
                                        Needed<':'>, Blanks, ValueSet, opt<Blanks, Padding>>> {};

template <class... Spellings>
struct Keyword : Kept<Node::word, seq<sor<Spellings...>, not_at<peg::identifier_other>>> {};
struct OfNames : Keyword<TAO_PEGTL_STRING("distinct"), TAO_PEGTL_STRING("sorted"),
                         TAO_PEGTL_STRING("increasing"), TAO_PEGTL_STRING("tree"),
                         TAO_PEGTL_STRING("connected"), TAO_PEGTL_STRING("simple"),
                         TAO_PEGTL_STRING("acyclic"), TAO_PEGTL_STRING("among"),
                         TAO_PEGTL_STRING("rearranged"), TAO_PEGTL_STRING("words")> {};
struct OneRule
    : Kept<Node::rule, sor<seq<Keyword<TAO_PEGTL_STRING("require")>, Formula>,
                           seq<Keyword<TAO_PEGTL_STRING("count")>, Subject, Literal, Range>,
                           seq<Keyword<TAO_PEGTL_STRING("border")>, Subject, Literal>,
                           seq<OfNames, Subject, star<Blanks, Name>>>> {};

struct Body;
struct Braced : seq<opt<Gap, at<one<'{'>>>, Needed<'{'>, Body, Needed<'}'>> {};
struct Repeat : Kept<Node::repeat, seq<TAO_PEGTL_KEYWORD("repeat"), Range, Index, Braced>> {};
struct Branch : seq<TAO_PEGTL_KEYWORD("if"), Formula, Braced> {};
struct Else : seq<Gap, TAO_PEGTL_KEYWORD("else"), not_at<Blanks, one<'[', ':'>>, Blanks> {};
struct Choice : Kept<Node::choice, seq<Branch, star<Else, Branch>, opt<Else, Braced>>> {};
struct Line
    : Kept<Node::line,
           seq<sor<OneField, Quoted>, star<Blanks, sor<OneField, Quoted, Repeat, Choice>>>> {};
struct EndOfBody : at<sor<one<'}'>, peg::eof>> {};
struct EndOfLine : seq<Blanks, Expect<sor<at<one<'\n', ';', '#'>>, EndOfBody>, a_line_end>> {};
struct Statement
    : sor<seq<Line, EndOfLine>, Repeat, Choice, seq<OneRule, EndOfLine>, Refuse<a_line>> {};
struct Body : Kept<Node::body, seq<Gap, star<not_at<EndOfBody>, Statement, Gap>>> {};
struct Whole : seq<Body, Expect<peg::eof, a_line>> {};

// What PEGTL's tree builder asks of a node.
struct Sapling {
  template <class Matched, class Input>
  void start(const Input& input) {
    node.place = input.byte();
    if constexpr (requires { Matched::node_kind; }) node.kind = Matched::node_kind;
  }

  template <class Matched, class Input>
  void success(const Input& input) {
    const std::size_t length = input.byte() - node.place;
    node.text = {input.current() - length, length};
  }

  template <class Matched, class Input>
  void failure(const Input& /*input*/) {}

  void emplace_back(std::unique_ptr<Sapling> child) { children.push_back(std::move(child)); }

  Node grown() {
    for (const std::unique_ptr<Sapling>& child : children) node.children.push_back(child->grown());
    return std::move(node);
  }

  Node node;
  std::vector<std::unique_ptr<Sapling>> children;
};

template <class Matched>
    struct IsKept : std::bool_constant < requires {
  Matched::node_kind;
} > {};

// The parser recurses at each bracket, so their depth is checked before it starts.
void check_limits(std::string_view text) {
  if (text.size() > longest_declaration)
    throw Mistake{
        0, phrase("a shape may have at most {0} bytes"), {std::to_string(longest_declaration)}};
  int depth = 0;
  int braces = 0;
  bool quoted = false;
  bool comment = false;
  for (std::size_t place = 0; place < text.size(); ++place) {
    const char byte = text[place];
    if (byte == '\n') depth = 0;  // Only braces span lines.
    comment = byte != '\n' && (comment || (byte == '#' && !quoted));
    quoted = byte != '\n' && quoted != (byte == '"' && !comment);
    if (quoted || comment) continue;
    depth = std::max(0, depth + int{byte == '(' || byte == '['} - int{byte == ')' || byte == ']'});
    braces = std::max(0, braces + int{byte == '{'} - int{byte == '}'});
    if (depth + braces > deepest_nesting)
      throw Mistake{
          place, phrase("brackets may nest at most {0} deep"), {std::to_string(deepest_nesting)}};
  }
}

}  // namespace

Node parse_syntax(std::string_view text) {
  check_limits(text);
  peg::memory_input input(text.data(), text.size(), "");
  return peg::parse_tree::parse<Whole, Sapling, IsKept>(input)->children.front()->grown();
}

}  // namespace banrye::fuzz::language
