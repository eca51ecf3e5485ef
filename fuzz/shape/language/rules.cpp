// What a rule applies to, and where in the input it is met.

#include "fuzz/shape/language/rules.hpp"
#include <algorithm>
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::language {
namespace {

class RuleResolver {
 public:
  RuleResolver(const Node& node, int block, Declaration& declaration, Names& names)
      : node_(node), written_in_(block), made_(declaration), names_(names) {
    const auto* const keyword =
        std::find(Rule::keywords.begin(), Rule::keywords.end(), node.children.front().text);
    rule_ = {.kind = static_cast<Rule::Kind>(keyword - Rule::keywords.begin()),
             .place = node.place,
             .text = std::string(trimmed(node.text))};
    for (const Node& name : node.children) {
      if (name.kind == Node::name) rule_.fields.push_back(names.field(name));
    }
  }

  void run() {
    const bool copies = rule_.kind == Rule::among || rule_.kind == Rule::rearranged;
    const int home = rule_.kind == Rule::require ? written_in_
                     : copies                    ? take_pair()
                                                 : take_table();
    const int block = is_conditional(home) ? written_in_ : home;
    if (rule_.kind == Rule::require) rule_.condition = names_.expression(node_.children[1], block);
    if (rule_.kind == Rule::count || rule_.kind == Rule::border)
      rule_.value = value_of(node_.children[2]);
    if (rule_.kind == Rule::count) {
      rule_.low = names_.whole_number(node_.children[3].children.front(), block);
      rule_.high = names_.whole_number(node_.children[3].children.back(), block);
    }
    if (rule_.kind == Rule::words && block == first().block)
      made_.fields[rule_.fields.front()].trimmed = true;
    insert_step(block);
    made_.rules.push_back(std::move(rule_));
  }

 private:
  const Field& first() const { return made_.fields[rule_.fields.front()]; }

  template <class Test>
  bool any_field(Test test) const {
    return std::any_of(rule_.fields.begin(), rule_.fields.end(),
                       [&](int number) { return test(made_.fields[number]); });
  }

  void refuse_if(bool is_wrong, std::string_view pattern) const {
    if (is_wrong) throw Mistake{rule_.place, pattern, {std::string(Rule::keywords[rule_.kind])}};
  }

  // It was written in a branch of an `if`, and is about fields that are outside that branch.
  bool is_conditional(int home) const {
    return made_.blocks[written_in_].is_branch && made_.is_within(written_in_, home) &&
           (rule_.turns_of == 0 || !made_.is_within(written_in_, repeat_around(rule_.turns_of))) &&
           !any_field(
               [&](const Field& field) { return made_.is_within(field.block, written_in_); });
  }

  int repeat_around(int block) const {
    while (made_.blocks[block].is_branch) block = made_.blocks[block].parent;
    return block;
  }

  Wide value_of(const Node& word) {
    const Field& field = first();
    const std::string text = spelling_of(word);
    if (field.members.empty()) {
      const std::optional<Wide> number = read_decimal(text, field.places);
      if (number && field.kind != Field::reals) return *number;
    } else {
      const bool letter = field.kind == Field::letters && text.size() == 1;
      const Wide value = letter ? text[0] : integer_in(text).value_or(names_.code_of(word));
      if (std::count(field.members.begin(), field.members.end(), value) > 0) return value;
    }
    throw Mistake{word.place, phrase("{0} cannot hold this"), {field.name}};
  }

  // These two return the block in which the rule is met. Here it is the innermost around both
  // fields, unless each turn of the copy is to be a rearrangement by itself.
  int take_pair() {
    const Field& source = made_.fields[rule_.fields.back()];
    refuse_if(rule_.fields.size() != 2 || &source == &first() || source.kind != first().kind ||
                  source.places != first().places || source.bits != first().bits,
              phrase("{0} takes two fields of one kind: first the copy, and then its source"));
    int home = first().block;
    while (!made_.is_within(source.block, home)) home = made_.blocks[home].parent;
    rule_.whole_words = source.kind == Field::letters && !made_.is_within(home, source.block) &&
                        !any_field([](const Field& field) { return field.dimensions.size() != 1; });
    const bool in_each_turn = rule_.kind == Rule::rearranged &&
                              made_.is_within(written_in_, first().block) &&
                              (source.block == home || made_.blocks[written_in_].is_branch);
    return in_each_turn ? written_in_ : home;
  }

  // Here it is the fields' own block for lists, and the one around their repeat for turns.
  int take_table() {
    refuse_if(any_field([&](const Field& field) {
                const auto number = &field - made_.fields.data();
                return field.block != first().block ||
                       std::count(rule_.fields.begin(), rule_.fields.end(), number) > 1 ||
                       (field.is_single() != first().is_single() && field.kind != Field::letters &&
                        first().kind != Field::letters);
              }),
              phrase("{0} takes different fields of one block, all single or all lists"));
    const int repeat = repeat_around(first().block);
    const bool whole_words = rule_.kind == Rule::distinct && first().kind == Field::letters &&
                             !made_.is_within(written_in_, first().block);
    const bool over_turns =
        whole_words || any_field([](const Field& field) { return field.is_single(); });
    refuse_if(over_turns && repeat == 0, phrase("{0} takes lists, or fields of a repeat"));
    refuse_if(rule_.kind == Rule::border && first().dimensions.size() != 2,
              phrase("{0} takes a grid"));
    refuse_if(rule_.kind == Rule::words &&
                  (rule_.fields.size() > 1 || !first().is_text || first().dimensions.size() != 1),
              phrase("{0} takes one text, such as S[1..80]:\"a-z \""));
    const bool graph = rule_.kind == Rule::tree || rule_.kind == Rule::connected ||
                       rule_.kind == Rule::simple || rule_.kind == Rule::acyclic;
    refuse_if(graph && (rule_.fields.size() != 2 || any_field([](const Field& field) {
                          return !field.members.empty() || !field.is_whole();
                        })),
              phrase("{0} takes two fields of whole numbers, such as u:1..N v:1..N; for names, use "
                     "a validator"));
    const bool orders = rule_.kind == Rule::sorted || rule_.kind == Rule::increasing;
    refuse_if(orders && (rule_.fields.size() > 1 || first().kind == Field::words),
              phrase("{0} takes one field of numbers or letters"));
    rule_.turns_of = over_turns ? first().block : 0;
    return over_turns ? made_.blocks[repeat].parent : first().block;
  }

  // What comes later may depend on what the rule changes, so it goes as early as it can.
  void insert_step(int block) {
    std::vector<int> needed = rule_.fields;
    for (const Expression* expression : {&rule_.condition, &rule_.low, &rule_.high})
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
           made_.rules[place->index].kind <= rule_.kind)
      ++place;
    steps.insert(place, {Step::rule, {}, static_cast<int>(made_.rules.size())});
  }

  const Node& node_;
  int written_in_;
  Declaration& made_;
  Names& names_;
  Rule rule_;
};

}  // namespace

void add_rule(const Node& node, int block, Declaration& declaration, Names& names) {
  RuleResolver(node, block, declaration, names).run();
}

}  // namespace banrye::fuzz::language
