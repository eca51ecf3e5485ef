#include "fuzz/shape/inferred/promises.hpp"
#include <cmath>
#include <set>
#include "fuzz/shape/language/text.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz::inferred {
namespace {

using language::Cells;
using language::Declaration;
using language::Expression;
using language::Field;

class Promises {
 public:
  Promises(Draft& draft, const std::vector<std::string>& samples)
      : draft_(draft), samples_(samples) {
    for (const std::string& sample : samples) {
      for_each_field(
          *first_, read_values(first_, sample)->record, 0, [&](int field, const Cells& cells) {
            held_[field].insert(held_[field].end(), cells.values.begin(), cells.values.end());
          });
    }
  }

  // A rule goes at the end of its field's line, so the later fields are taken first.
  void run() {
    for (std::size_t number = fields_.size(); number-- > 0;) {
      const Field& field = fields_[number];
      if (field.hidden || field.literal) continue;
      if (field.is_text) offer(field, "words " + field.name);
      if (field.dimensions.size() == 1 && !field.is_text) offer_on_list(number);
      if (field.is_single() && field.is_whole() && !field.counts && chance_of_primes(number) < rare)
        offer(field, format("require prime({})", field.name));
      if (number > 0 && is_vertex(field) && is_vertex(fields_[number - 1])) offer_on_graph(number);
    }
  }

 private:
  static constexpr double rare = 0.03;

  static bool is_vertex(const Field& field) {
    return field.is_single() && field.block != 0 && field.high.kind == Expression::cell;
  }

  std::size_t different(std::size_t number) const {
    return std::set(held_[number].begin(), held_[number].end()).size();
  }

  double chance_of_primes(std::size_t number) const {
    double chance = 1;
    for (const Wide value : std::set(held_[number].begin(), held_[number].end()))
      chance *= std::min(0.5, 1.2 / std::log(static_cast<double>(std::max<Wide>(value, 2))));
    return chance;
  }

  // One of n different values' orders is the sorted one, and samples are often written so.
  void offer_on_list(std::size_t number) {
    const Field& field = fields_[number];
    for (std::size_t other = 0; other < number && different(number) > 2; ++other) {
      if (fields_[other].block == field.block && fields_[other].dimensions.size() == 1 &&
          offer(field, format("rearranged {} {}", field.name, fields_[other].name)))
        return;
    }
    if (field.kind != Field::numbers) return;
    if (field.high.kind == Expression::cell) offer(field, "distinct " + field.name);
    if (different(number) > 6 && samples_.size() > 1) offer(field, "sorted " + field.name);
  }

  // Edges that all go up are acyclic whatever the statement says, and so are those of a forest.
  void offer_on_graph(std::size_t number) {
    const Field& field = fields_[number];
    const std::string ends = format("{} {}", fields_[number - 1].name, field.name);
    if (first_->blocks[field.block].turns.kind == Expression::subtract &&
        offer(field, "tree " + ends))
      return;
    std::set<bool> ways;
    for (std::size_t at = 0; at < held_[number].size(); ++at)
      ways.insert(held_[number - 1][at] < held_[number][at]);
    const std::size_t vertices = std::max(different(number), different(number - 1));
    if (ways.size() > 1 && held_[number].size() > vertices + samples_.size())
      offer(field, "acyclic " + ends);
    offer(field, "simple " + ends);
  }

  bool offer(const Field& field, const std::string& rule) {
    std::string text = draft_.shape;
    const std::size_t start = text.rfind('\n', field.place) + 1;
    const std::string indent = text.substr(start, text.find_first_not_of(' ', start) - start);
    // A field of a branch is out of sight after its line.
    if (first_->blocks[field.block].is_branch) return false;
    text.insert(text.find('\n', field.place) + 1, indent + rule + "\n");
    const auto longer = language::parse_declaration(text);
    const auto meets = [&](const std::string& sample) {
      return static_cast<bool>(read_values(*longer, sample));
    };
    if (!longer || !std::all_of(samples_.begin(), samples_.end(), meets)) return false;
    draft_.shape = text;
    draft_.guesses.push_back(
        tr("'{0}' holds in every sample. Remove it unless the statement promises it.", rule));
    return true;
  }

  Draft& draft_;
  const std::vector<std::string>& samples_;
  language::DeclarationPointer first_ = *language::parse_declaration(draft_.shape);
  const std::vector<Field>& fields_ = first_->fields;
  std::vector<std::vector<Wide>> held_{fields_.size()};  // Every value of each field.
};

}  // namespace

void add_promises(Draft& draft, const std::vector<std::string>& samples) {
  Promises(draft, samples).run();
}

}  // namespace banrye::fuzz::inferred
