#include "fuzz/judge/inside/change.hpp"

#include <algorithm>

#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

class Splicer {
 public:
  Splicer(const Outline& outline, const Changes& changes) : outline_(outline), changes_(changes) {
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

  Span last_line_of(int node) const {
    return outline_.line_span(outline_.line_at(outline_[node].end));
  }

  bool ends_its_line(int node) const {
    const std::size_t end = outline_[node].end;
    return trimmed(std::string_view(outline_.code()).substr(end, last_line_of(node).end - end))
        .empty();
  }

  bool lacks_braces(int node) const {
    return !outline_.is_python() &&
           (outline_[node].role == Node::body || outline_[node].role == Node::otherwise);
  }

  // Python wants something in each block.
  bool is_last_to_go(int node) const {
    const Node& block = outline_.parent_of(node);
    const auto goes = [&](int child) {
      return std::any_of(changes_.begin(), changes_.end(), [&](const Change& change) {
        return change.kind == Change::remove && change.node == child;
      });
    };
    return block.kind == Node::block && block.children.back() == node &&
           std::all_of(block.children.begin(), block.children.end(), goes);
  }

  void remove(int node) {
    const Span own{outline_[node].begin, outline_[node].end};
    const bool has_own_lines = outline_.starts_its_line(node) && ends_its_line(node);
    if (lacks_braces(node)) {
      splice(own, "{}");
    } else if (outline_.is_python() && (!has_own_lines || is_last_to_go(node))) {
      splice(own, "pass");
    } else if (has_own_lines) {
      const std::size_t end =
          std::min(outline_.text().find('\n', own.end), outline_.text().size() - 1);
      splice(Span{outline_.line_span(outline_.line_of(node)).begin, end + 1}, "");
    } else {
      splice(own, "");
    }
  }

  void insert(const Change& change) {
    const Node& node = outline_[change.node];
    const auto put = [&](std::size_t at, std::string text) {
      splice(Span{at, at}, std::move(text));
    };
    const std::string line_break =
        (contains(outline_.text(), "\r\n") ? "\r\n" : "\n") + outline_.indent_at(node.begin);
    const std::string text = replaced(change.text, "\n", line_break);
    const bool before = change.kind == Change::before;
    const std::string gap = outline_.is_python() ? "; " : " ";
    if (lacks_braces(change.node)) {
      put(node.begin, before ? "{ " + text + " " : "{ ");
      put(node.end, before ? " }" : " " + text + " }");
    } else if (before) {
      put(node.begin, text + (outline_.starts_its_line(change.node) ? line_break : gap));
    } else if (outline_.starts_its_line(change.node) && ends_its_line(change.node)) {
      put(last_line_of(change.node).end, line_break + text);
    } else {
      put(node.end, gap + text);
    }
  }

  const Outline& outline_;
  const Changes& changes_;
  std::size_t current_ = 0;
  std::vector<Splice> splices_;
};

}  // namespace

std::optional<std::vector<Splice>> splices_of(const Outline& outline, const Changes& changes) {
  std::vector<Splice> splices = Splicer(outline, changes).in_order();
  const auto overlap = [](const Splice& one, const Splice& next) {
    return next.span.begin < one.span.end;
  };
  if (std::adjacent_find(splices.begin(), splices.end(), overlap) != splices.end()) return {};
  return splices;
}

std::optional<std::string> applied(const Outline& outline, const Changes& changes) {
  const std::optional<std::vector<Splice>> splices = splices_of(outline, changes);
  if (!splices) return {};
  std::string text;
  std::size_t done = 0;
  for (const Splice& splice : *splices) {
    text.append(outline.text(), done, splice.span.begin - done) += splice.text;
    done = splice.span.end;
  }
  return text + outline.text().substr(done);
}

}  // namespace banrye::fuzz
