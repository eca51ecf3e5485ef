#include "fuzz/shape/language/marks.hpp"
#include "fuzz/shape/language/text.hpp"
#include "fuzz/shape/language/tokens.hpp"

namespace banrye::fuzz::language {

bool looks_like_mark(const Scope& turn) {
  return turn.declaration.blocks[turn.block].end == Block::mark &&
         starts_with_marks(text_of_turn(turn), turn.declaration, turn.block);
}

// The next value up is tried first, since that keeps a simple case simple.
bool set_apart_from_mark(const Scope& turn, Random& random) {
  constexpr int most_tries = 60;
  const Declaration& declaration = turn.declaration;
  std::vector<Slot> slots;
  for_each_scope(turn, [&](const Scope& inner) {
    for (const int field : declaration.blocks[inner.block].fields) {
      Cells& cells = inner.cells(field);
      for (Wide& value : cells.values) {
        if (!declaration.fields[field].hidden &&
            slots.size() < declaration.blocks[turn.block].marks.size())
          slots.push_back({&value, &cells.domain, field});
      }
    }
  });
  for (int tries = 0; tries < most_tries && !slots.empty(); ++tries) {
    const Slot& slot = tries == 0 ? slots.back() : random.pick(slots);
    const Domain& domain = *slot.domain;
    *slot.value = domain.at(tries == 0 ? domain.position_of(*slot.value) + 1
                                       : draw_any_scale(random, domain.last()));
    if (!looks_like_mark(turn)) return true;
  }
  return false;
}

}  // namespace banrye::fuzz::language
