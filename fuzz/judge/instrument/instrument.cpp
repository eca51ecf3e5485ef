#include "fuzz/judge/instrument/instrument.hpp"

#include <algorithm>
#include <map>

#include "fuzz/judge/instrument/sites.hpp"
#include "fuzz/support/random.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

// A loop over the directions or the moves, and not one over the cells.
bool is_an_outer_loop(const SyntaxTree& tree, int loop) {
  const std::vector<int> inside = tree.subtree(loop);
  return !tree.functions_called_in(loop).empty() ||
         std::any_of(inside.begin() + 1, inside.end(), [&](int node) {
           return tree[node].kind == Node::loop && tree.enclosing(node, Node::loop) != loop;
         });
}

bool is_used_as_an_index(const SyntaxTree& tree, const std::string& name) {
  for (int node = 1; node < tree.size(); ++node) {
    if (tree[node].kind == Node::name && tree.parent_of(node).kind == Node::index &&
        tree.parent_of(node).children[0] != node && tree.text_of(node) == name)
      return true;
  }
  return false;
}

std::vector<WatchedVariable> variables_at(const SyntaxTree& tree, int statement, Logging logging) {
  const int loop = tree.enclosing(statement, Node::loop);
  if (logging == Logging::lists && loop >= 0 && !is_an_outer_loop(tree, loop)) return {};
  std::vector<WatchedVariable> variables;
  for (const int node : tree.visible_at(statement)) {
    const std::string& name = tree[node].spelling;
    if (name.empty() || (logging == Logging::lists && is_used_as_an_index(tree, name))) continue;
    for (WatchedVariable& part : tree.instrumenter().watch(tree, node, logging))
      variables.push_back(std::move(part));
  }
  return variables;
}

// The operands of ?: take one type. So one edit to `1e18` would make a double of a first value for
// all the others, and of its variable too if that is `auto`. In Java none of them would compile.
std::string cast_for(const SyntaxTree& tree, int value) {
  const Node& variable = tree.parent_of(value);
  const bool is_whole = is_one_of(variable.type, {"int", "unsigned int", "long", "unsigned long",
                                                  "long long", "unsigned long long"});
  return variable.kind == Node::variable && is_whole
             ? format(tree.instrumenter().calls.conversion, variable.type)
             : "";
}

// A site has a slot for what replaces it, and one on each side for what is inserted.
using SlotName = std::pair<int, Change::Kind>;

struct Slot {
  int word = 0;
  std::vector<std::string> texts;
  std::map<std::string, int> positions;  // From 1, for 0 is the source as it stands.
};

// For each line, a number that it keeps when other lines are edited.
std::vector<std::uint64_t> marks_of_lines(const SyntaxTree& tree) {
  std::map<std::string, int> seen;
  std::vector<std::uint64_t> marks{0};
  for (int line = 1; line <= tree.line_at(tree.text().size()); ++line) {
    const std::string text = tree.text_of(tree.line_span(line));
    marks.push_back(hash_of(text) + seen[text]++);
  }
  return marks;
}

class Rewriter {
 public:
  Rewriter(const SyntaxTree& tree, Logging logging, const Refusals& left_out)
      : tree_(tree), logging_(logging), left_out_(left_out) {
    made_.points = points_of(tree);
    for (const int node : made_.points) count_words_[node] = made_.words++;
  }

  void add(const Changes& changes) {
    std::vector<Switch>& switches = made_.switches.emplace_back();
    for (const auto& [name, text] : texts_of(changes)) {
      Slot& slot = slots_[name];
      if (slot.texts.empty()) slot.word = made_.words++;
      const auto [known, is_new] = slot.positions.emplace(text, slot.texts.size() + 1);
      if (is_new) slot.texts.push_back(text);
      switches.push_back({slot.word, known->second});
    }
  }

  Instrumented finish() {
    write_node(0);
    return std::move(made_);
  }

 private:
  std::string key_in(SlotName slot, std::string_view text) const {
    const Node& site = tree_[slot.first];
    const int line = tree_.line_of(slot.first);
    return format("{} {} {} {} {}", line_marks_[line], site.begin - tree_.line_span(line).begin,
                  site.end - site.begin, static_cast<int>(slot.second), text);
  }

  // Empty if any of the changes cannot be put behind a switch.
  std::map<SlotName, std::string> texts_of(Changes changes) const {
    std::stable_sort(changes.begin(), changes.end(), [](const Change& one, const Change& other) {
      return one.span.begin > other.span.begin;
    });
    std::map<SlotName, std::string> texts;
    for (const Change& change : changes) {
      const int site = site_of(tree_, change);
      if (site < 0) return {};
      if (change.kind != Change::replace) {
        texts[{site, change.kind == Change::remove ? Change::replace : change.kind}] += change.text;
        continue;
      }
      std::string& text = texts.try_emplace({site, change.kind}, tree_.text_of(site)).first->second;
      const std::size_t at = change.span.begin - tree_[site].begin;
      if (at > text.size()) return {};
      text.replace(at, change.span.end - change.span.begin, change.text);
    }
    for (const auto& [name, text] : texts) {
      if (left_out_.contains(key_in(name, text))) return {};
    }
    return texts;
  }

  void write(std::string_view text) {
    made_.text += text;
    line_ += static_cast<int>(std::count(text.begin(), text.end(), '\n'));
  }

  void write_piece(const std::string& text, std::string key) {
    const int first = line_ + 1;
    write("\n" + text + "\n");
    made_.pieces.push_back({first, line_ - 1, {std::move(key)}, 0});
  }

  const Slot* slot_at(SlotName name) const {
    const auto found = slots_.find(name);
    return found == slots_.end() ? nullptr : &found->second;
  }

  std::string is_at(const Slot& slot, std::size_t position) const {
    return format("{} == {}", format(calls_.word, slot.word), position);
  }

  // Halving keeps both the nesting and the time low, however many edits a site has.
  void write_choices(SlotName name, std::size_t first, std::size_t end, std::string_view opener) {
    const Slot& slot = slots_.at(name);
    const bool are_statements = opener == "{";
    if (end - first == 1) {
      return write_piece(format("{}{}{}", opener, slot.texts[first], are_statements ? "}" : ")"),
                         key_in(name, slot.texts[first]));
    }
    const std::size_t middle = (first + end) / 2;
    write(format(are_statements ? "{{ if ({} <= {}) " : "({} <= {} ? ",
                 format(calls_.word, slot.word), middle));
    write_choices(name, first, middle, opener);
    write(are_statements ? " else " : " : ");
    write_choices(name, middle, end, opener);
    write(are_statements ? "}" : ")");
  }

  void write_insertions(SlotName name) {
    const Slot* const slot = slot_at(name);
    if (slot == nullptr) return;
    write(format("; if (!({})) ", is_at(*slot, 0)));
    write_choices(name, 0, slot->texts.size(), "{");
  }

  int number_of(const WatchedVariable& variable) {
    const auto [known, is_new] =
        variable_numbers_.emplace(std::pair(variable.node, variable.name), made_.variables.size());
    if (is_new) made_.variables.push_back(variable.name);
    return known->second;
  }

  std::string visit_in_one_call(int statement) {
    std::string variables;
    for (const WatchedVariable& variable : variables_at(tree_, statement, logging_))
      variables += replaced(variable.code, "#", std::to_string(number_of(variable)));
    return format(calls_.visit, count_words_.at(statement), variables);
  }

  void write_count(int statement) {
    const int word = count_words_.at(statement);
    if (logging_ == Logging::nothing) return write(format(calls_.count, word));
    if (tree_.grammar().is_indented) return write(visit_in_one_call(statement) + "; ");
    write(format(calls_.visit, word) + "{");
    for (const WatchedVariable& variable : variables_at(tree_, statement, logging_)) {
      const std::string key = format("{} {}", statement, variable.name);
      if (!left_out_.contains(key))
        write_piece(replaced(variable.code, "#", std::to_string(number_of(variable))), key);
    }
    write("} ");
  }

  void write_statement(int number) {
    const Node& node = tree_[number];
    if (tree_.grammar().is_indented) {
      if (node.kind != Node::if_ && node.kind != Node::loop) write_count(number);
      return write_parts(number);
    }
    const bool braces = node.kind != Node::declaration || node.role != Node::plain;
    write(braces ? "{ " : "");
    write_count(number);
    write_insertions({number, Change::before});
    const SlotName name{number, Change::replace};
    const Slot* const slot = slot_at(name);
    if (slot != nullptr) write(format("if ({}) {{", is_at(*slot, 0)));
    write_parts(number);
    if (slot != nullptr) {
      write("} else ");
      write_choices(name, 0, slot->texts.size(), "{");
    }
    write_insertions({number, Change::after});
    write(braces ? " }" : "");
  }

  void write_switched(int number) {
    const SlotName name{number, Change::replace};
    const Slot* const slot = slot_at(name);
    if (slot == nullptr) return write_parts(number);
    const Node::Role role = tree_[number].role;
    const bool is_unused = role == Node::init || role == Node::step;
    const std::string opener = is_unused                 ? std::string(calls_.unused_value)
                               : role == Node::condition ? std::string(calls_.condition)
                                                         : cast_for(tree_, number) + "(";
    const int first = line_;
    write(format("{}({} ? {}", is_unused ? calls_.discard : "", is_at(*slot, 0), opener));
    write_parts(number);
    write(") : ");
    write_choices(name, 0, slot->texts.size(), opener);
    write(")");
    Piece& piece = made_.pieces.emplace_back(Piece{first, line_, {}, 1});
    for (const std::string& text : slot->texts) piece.keys.push_back(key_in(name, text));
  }

  // An indented language has no room before `elif`, so an `if` or a loop is counted in its heading.
  void write_expression(int number) {
    const Node& node = tree_[number];
    const bool heads = tree_.grammar().is_indented && count_words_.contains(node.parent) &&
                       (node.role == Node::condition || node.role == Node::range);
    const auto counted = count_words_.find(heads ? node.parent : number);
    if (counted == count_words_.end()) return write_switched(number);
    write(heads && logging_ != Logging::nothing ? format("({} or (", visit_in_one_call(node.parent))
                                                : format(calls_.count_then, counted->second));
    write_switched(number);
    write("))");
  }

  void write_parts(int number) {
    const std::string_view text = tree_.text();
    std::size_t done = tree_[number].begin;
    for (const int child : tree_[number].children) {
      write(text.substr(done, tree_[child].begin - done));
      write_node(child);
      done = tree_[child].end;
    }
    write(text.substr(done, tree_[number].end - done));
  }

  void write_variable(int number) {
    const auto first_value = tree_.instrumenter().first_value;
    const std::string value =
        first_value != nullptr && !slots_.empty() ? first_value(tree_, number) : "";
    if (value.empty()) return write_parts(number);
    write(tree_.text_of(number).insert(tree_[number].spelling.size(), " = " + value));
  }

  void write_node(int number) {
    if (tree_[number].kind == Node::variable) return write_variable(number);
    if (tree_.is_step(number)) return write_statement(number);
    if (tree_[number].is_expression()) return write_expression(number);
    const int first = line_;
    const std::size_t known = made_.pieces.size();
    write_parts(number);
    if (tree_[number].kind != Node::function) return;
    Piece whole{first, line_, {}, 2};
    for (std::size_t piece = known; piece < made_.pieces.size(); ++piece) {
      if (made_.pieces[piece].depth == 0) whole.keys.push_back(made_.pieces[piece].keys[0]);
    }
    made_.pieces.push_back(std::move(whole));
  }

  const SyntaxTree& tree_;
  const ProbeCalls& calls_ = tree_.instrumenter().calls;
  Logging logging_;
  const Refusals& left_out_;
  std::vector<std::uint64_t> line_marks_ = marks_of_lines(tree_);
  Instrumented made_;
  int line_ = 1;
  std::map<int, int> count_words_;  // By node.
  std::map<SlotName, Slot> slots_;
  std::map<std::pair<int, std::string>, int> variable_numbers_;
};

}  // namespace

Instrumented instrument(const SyntaxTree& tree, std::span<const Changes> edits, Logging logging,
                        const Refusals& left_out) {
  Rewriter rewriter(tree, logging, left_out);
  for (const Changes& changes : edits) rewriter.add(changes);
  return rewriter.finish();
}

}  // namespace banrye::fuzz
