#include "fuzz/shape/language/runs.hpp"

namespace banrye::fuzz::language {
namespace {

Wide* count_in(const Expression& length, const Scope& scope) {
  if (length.kind != Expression::cell || !length.operands.empty()) return nullptr;
  return scope.cells(static_cast<int>(length.value)).values.data();
}

void add_runs(const Scope& scope, std::vector<Run>& runs) {
  const Block& block = scope.declaration.blocks[scope.block];
  for (const int number : block.fields) {
    const Field& field = scope.declaration.fields[number];
    if (field.dimensions.size() != 1) continue;
    runs.push_back({number, &scope.cells(number), nullptr,
                    field.longest ? nullptr : count_in(field.dimensions.front(), scope)});
  }
  for (const int number : block.blocks) {
    const Block& inner = scope.declaration.blocks[number];
    if (!inner.is_branch && !(inner.fields.empty() && inner.blocks.empty()))
      runs.push_back({number, nullptr, &scope.turns(number), count_in(inner.turns, scope)});
  }
}

}  // namespace

void Run::insert(std::size_t place, const Run& source, std::size_t first,
                 std::size_t length) const {
  edit([&]<class Things>(Things& things) {
    const Things* from = nullptr;
    if constexpr (std::is_same_v<Things, std::vector<Record>>) {
      from = source.turns;
    } else {
      from = &source.cells->values;
    }
    const Things copy(from->begin() + first, from->begin() + first + length);
    things.insert(things.begin() + place, copy.begin(), copy.end());
  });
}

std::vector<Run> own_runs(const Scope& scope) {
  std::vector<Run> runs;
  add_runs(scope, runs);
  return runs;
}

std::vector<Run> all_runs(const Scope& scope) {
  std::vector<Run> runs;
  for_each_scope(scope, [&](const Scope& inner) { add_runs(inner, runs); });
  return runs;
}

}  // namespace banrye::fuzz::language
