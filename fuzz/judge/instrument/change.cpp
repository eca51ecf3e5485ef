#include "fuzz/judge/instrument/change.hpp"

#include <algorithm>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

class Splicer {
 public:
  Splicer(const SyntaxTree& tree, const Changes& changes) : tree_(tree), changes_(changes) {
    for (; current_ < changes.size(); ++current_) {
      const Change& change = changes[current_];
      if (change.kind == Change::replace) splice(change.span, change.text);
      if (change.kind == Change::remove) remove(change.node);
      if (change.kind >= Change::before) insert(change);
    }
  }

  std::vector<Splice> in_order() {
    std::stable_sort(splices_.begin(), splices_.end(), [](const Splice& one, const Splice& other) {
      return std::pair(one.span.begin, one.span.end) < std::pair(other.span.begin, other.span.end);
    });
    return std::move(splices_);
  }

 private:
  void splice(Span span, std::string text) {
    splices_.push_back({span, std::move(text), current_});
  }

  Span last_line_of(int node) const { return tree_.line_span(tree_.line_at(tree_[node].end)); }

  bool ends_its_line(int node) const {
    const std::size_t end = tree_[node].end;
    return trimmed(std::string_view(tree_.code()).substr(end, last_line_of(node).end - end))
        .empty();
  }

  bool lacks_braces(int node) const {
    return !tree_.grammar().is_indented &&
           (tree_[node].role == Node::body || tree_[node].role == Node::otherwise);
  }

  // An indented block may not be empty.
  bool is_last_to_go(int node) const {
    const Node& block = tree_.parent_of(node);
    const auto goes = [&](int child) {
      return std::any_of(changes_.begin(), changes_.end(), [&](const Change& change) {
        return change.kind == Change::remove && change.node == child;
      });
    };
    return block.kind == Node::block && block.children.back() == node &&
           std::all_of(block.children.begin(), block.children.end(), goes);
  }

  void remove(int node) {
    const Span own{tree_[node].begin, tree_[node].end};
    const bool has_own_lines = tree_.starts_its_line(node) && ends_its_line(node);
    if (lacks_braces(node)) {
      splice(own, "{}");
    } else if (tree_.grammar().is_indented && (!has_own_lines || is_last_to_go(node))) {
      splice(own, "pass");
    } else if (has_own_lines) {
      const std::size_t end = std::min(tree_.text().find('\n', own.end), tree_.text().size() - 1);
      splice(Span{tree_.line_span(tree_.line_of(node)).begin, end + 1}, "");
    } else {
      splice(own, "");
    }
  }

  void insert(const Change& change) {
    const Node& node = tree_[change.node];
    const auto put = [&](std::size_t at, std::string text) {
      splice(Span{at, at}, std::move(text));
    };
    const std::string line_break =
        (contains(tree_.text(), "\r\n") ? "\r\n" : "\n") + tree_.indent_at(node.begin);
    const std::string text = replaced(change.text, "\n", line_break);
    const bool before = change.kind == Change::before;
    const std::string gap = tree_.grammar().is_indented ? "; " : " ";
    if (lacks_braces(change.node)) {
      put(node.begin, before ? "{ " + text + " " : "{ ");
      put(node.end, before ? " }" : " " + text + " }");
    } else if (before) {
      put(node.begin, text + (tree_.starts_its_line(change.node) ? line_break : gap));
    } else if (tree_.starts_its_line(change.node) && ends_its_line(change.node)) {
      put(last_line_of(change.node).end, line_break + text);
    } else {
      put(node.end, gap + text);
    }
  }

  const SyntaxTree& tree_;
  const Changes& changes_;
  std::size_t current_ = 0;
  std::vector<Splice> splices_;
};

}  // namespace

std::optional<std::vector<Splice>> splices_of(const SyntaxTree& tree, const Changes& changes) {
  std::vector<Splice> splices = Splicer(tree, changes).in_order();
  const auto overlap = [](const Splice& one, const Splice& next) {
    return next.span.begin < one.span.end;
  };
  if (std::adjacent_find(splices.begin(), splices.end(), overlap) != splices.end()) return {};
  return splices;
}

std::optional<std::string> applied(const SyntaxTree& tree, const Changes& changes) {
  const std::optional<std::vector<Splice>> splices = splices_of(tree, changes);
  if (!splices) return {};
  std::string text;
  std::size_t done = 0;
  for (const Splice& splice : *splices) {
    text.append(tree.text(), done, splice.span.begin - done) += splice.text;
    done = splice.span.end;
  }
  return text + tree.text().substr(done);
}

}  // namespace banrye::fuzz
