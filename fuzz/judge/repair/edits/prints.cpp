// Debug prints taken out.

#include <algorithm>

#include "fuzz/judge/repair/edits/editor.hpp"

namespace banrye::fuzz {
namespace {

bool only_prints(const Editor& editor, int node) {
  const SyntaxTree& tree = editor.tree;
  const Node& self = tree[node];
  if (self.kind == Node::simple) {
    const std::string text = replaced(editor.text(node), "std::", "");
    const auto opens = [&](const char* start) { return text.starts_with(start); };
    const auto starts = {"print", "pprint",      "puts",        "putchar",
                         "cout",  "System.out.", "console.log", "sys.stdout.write"};
    return std::any_of(starts.begin(), starts.end(), opens) &&
           !contains_any(text, {".tie", ".flush"});
  }
  const int body = tree.child_with(node, Node::body);
  if (self.kind == Node::loop || self.kind == Node::if_)
    return body >= 0 && tree.child_with(node, Node::otherwise) < 0 && only_prints(editor, body);
  return self.kind == Node::block && !self.children.empty() &&
         std::all_of(self.children.begin(), self.children.end(),
                     [&](int child) { return only_prints(editor, child); });
}

}  // namespace

// One of the last gives the answer. A loop that only prints counts as one print.
void edit_prints(Editor& editor) {
  constexpr std::size_t last_few = 4;
  std::vector<int> prints;
  for (int node = 1; node < editor.tree.size(); ++node) {
    if (editor.tree.is_step(node) && only_prints(editor, node) &&
        (prints.empty() || editor.tree[prints.back()].end <= editor.tree[node].begin))
      prints.push_back(node);
  }
  for (std::size_t back = 1; back <= std::min(last_few, prints.size()) && prints.size() > 1;
       ++back) {
    Changes changes;
    for (const int print : prints) {
      if (print != prints[prints.size() - back]) changes.push_back({Change::remove, print});
    }
    editor.add(weight_of_silence, std::move(changes));
  }
}

}  // namespace banrye::fuzz
