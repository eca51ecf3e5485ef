// Nothing tells us where in a case an operand came from, so we look for it (the "input-to-state"
// guess of Redqueen): as a value, as a length in things or in bytes, or as letters of a word. If it
// is nowhere, it was worked out, and a value is moved by the gap in the hope that it was a sum.

#include "fuzz/shape/language/steer.hpp"
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include "fuzz/shape/language/decimals.hpp"
#include "fuzz/shape/language/mutate.hpp"
#include "fuzz/shape/language/reals.hpp"
#include "fuzz/shape/language/runs.hpp"

namespace banrye::fuzz::language {
namespace {

// A number that the code could have read: one value, or the length of a word.
struct Quantity {
  const Field* field;
  Cells* cells;
  Wide* value;  // Null for the length.

  bool is_size() const { return value == nullptr || field->sizes; }
  bool is_real() const { return field->kind == Field::reals; }
  Reals reals() const { return {field->bits}; }
  Wide get() const { return value != nullptr ? *value : cells->values.size(); }
};

class Steerer {
 public:
  Steerer(Values& values, const Reach& reach, Random& random)
      : top_{*values.declaration, values.record}, reach_(reach), random_(random) {
    all_.reserve(16);
    for_each_scope(top_, [&](const Scope& scope) {
      for (const int number : top_.declaration.blocks[scope.block].fields) {
        const Field& field = top_.declaration.fields[number];
        Cells& cells = scope.cells(number);
        if (field.longest) all_.push_back({&field, &cells, nullptr});
        if (field.kind == Field::words) continue;
        if (cells.values.size() > all_.capacity())
          all_.reserve(all_.size() + 2 * cells.values.size());
        for (Wide& value : cells.values) all_.push_back({&field, &cells, &value});
      }
    });
  }

  void shift(std::uint64_t place, Wide amount) {
    if (!all_.empty()) add(all_[place % all_.size()], amount);
  }

  void steer(Operands operands) {
    if (all_.empty()) return;
    if (operands.kind == Operands::texts) {
      const bool is_cut = operands.compared > 0 && random_.one_in(4);
      return put_text(
          operands.seen_text.substr(0, operands.compared),
          is_cut ? operands.wanted_text.substr(0, operands.compared) : operands.wanted_text);
    }
    if (operands.kind == Operands::real) return put_real(operands);
    if (random_.one_in(3)) operands.wanted += random_.one_in(2) ? 1 : -1;
    const int way = random_.below(8);
    if (way < 5 && replace_match(operands)) return;
    if (way % 2 == 1 && put_spelled(operands)) return;
    const Quantity& any = random_.pick(all_);
    switch (random_.below(any.is_real() ? 4 : 5)) {
      case 0:
        return put_number(any, operands.signed_value(operands.wanted));
      case 1:
        return add(any, -Wide{operands.gap()});
      case 4:
        return put_number(any, any.get() ^ (operands.seen ^ operands.wanted));
      default:
        add(any, operands.gap());
    }
  }

 private:
  // A number too wide for its field wraps round, as it would in the field's C++ type.
  void put_number(const Quantity& quantity, Wide number) {
    if (quantity.is_size() && (number < 0 || number > reach_.size)) return;
    const Domain& domain = quantity.cells->domain;
    if (quantity.value == nullptr) {
      std::vector<Wide>& letters = quantity.cells->values;
      Pattern pattern(std::nullopt, random_);
      while (Wide{letters.size()} < number) letters.push_back(pattern.draw(domain, random_));
      letters.resize(quantity.cells->columns = number);
    } else if (quantity.is_real()) {
      *quantity.value = quantity.reals().key_of(static_cast<double>(number));
    } else {
      for (const int bits : {64, 32, 16, 8}) {
        const Wide period = Wide{1} << bits;
        const Wide low = number & (period - 1);
        for (const Wide wrapped : {number, low, low - period}) {
          if (domain.nearest(wrapped) == wrapped)
            return static_cast<void>(*quantity.value = wrapped);
        }
        if (domain.listed == nullptr && domain.last() > period / 256) break;
      }
      *quantity.value = domain.nearest(number);
    }
  }

  void add(const Quantity& quantity, Wide amount) {
    if (!quantity.is_real()) return put_number(quantity, quantity.get() + amount);
    const Reals reals = quantity.reals();
    *quantity.value = reals.key_of(reals.value_of(*quantity.value) + static_cast<double>(amount));
  }

  // How many times the quantity goes into what was seen: 1, the size of an element, or 0 for no
  // match. A narrow comparison sees only the low bits.
  static Wide factor_of(const Quantity& quantity, const Operands& operands) {
    const Wide own = quantity.get();
    if (quantity.is_real()) {
      const Reals reals = quantity.reals();
      return reals.encoding_of(own) == operands.seen ||
             std::trunc(reals.value_of(own)) ==
                 static_cast<double>(operands.signed_value(operands.seen));
    }
    const bool is_letter = quantity.field->kind == Field::letters && quantity.value != nullptr;
    if (operands.signed_value(own) == operands.signed_value(operands.seen)) return 1;
    if (is_letter) return static_cast<signed char>(own) == operands.signed_value(operands.seen);
    constexpr int largest_element = 64;
    const bool divides = quantity.is_size() && own > 0 && operands.seen % own == 0;
    return divides && operands.seen / own <= largest_element ? operands.seen / own : 0;
  }

  bool replace_match(const Operands& operands) {
    std::vector<Quantity> matches;
    std::copy_if(all_.begin(), all_.end(), std::back_inserter(matches),
                 [&](const Quantity& one) { return factor_of(one, operands) > 0; });
    if (matches.empty()) return false;
    const Quantity chosen = random_.one_in(4) ? matches.back() : random_.pick(matches);
    if (chosen.is_size() || !random_.one_in(8)) matches = {chosen};
    for (const Quantity& match : matches) {
      if (match.is_size() != chosen.is_size()) continue;
      if (match.is_real() && match.reals().encoding_of(match.get()) == operands.seen &&
          (operands.seen != 0 || random_.one_in(2))) {
        *match.value = match.reals().from_encoding(operands.wanted);
      } else {
        put_number(match, operands.signed_value(operands.wanted) / factor_of(match, operands));
      }
    }
    return true;
  }

  // The number may have been put together from bytes, either way round, or read from digits.
  bool put_spelled(const Operands& operands) {
    if (byte_runs().empty()) return false;
    const int form = random_.below(3);
    const auto width = static_cast<int>(std::bit_width(operands.seen | operands.wanted) + 7) / 8;
    const int length = random_.one_in(2) ? std::max(width, 1) : operands.bits / 8;
    const auto spell = [&](std::uint64_t number) {
      if (form == 2) return std::to_string(operands.signed_value(number));
      std::string bytes;
      for (int at = 0; at < std::min(length, 8); ++at) bytes += static_cast<char>(number >> 8 * at);
      if (form == 1) std::reverse(bytes.begin(), bytes.end());
      return bytes;
    };
    put_text(spell(operands.seen), spell(operands.wanted));
    return true;
  }

  std::vector<Run> byte_runs() const {
    std::vector<Run> runs = all_runs(top_);
    std::erase_if(runs, [&](const Run& run) {
      return run.cells == nullptr ||
             (top_.declaration.fields[run.owner].kind != Field::letters &&
              (run.cells->domain.last() < 26 || run.cells->domain.last() > 255));
    });
    return runs;
  }

  void put_text(const std::string& seen, const std::string& wanted) {
    const std::vector<Run> runs = byte_runs();
    if (runs.empty()) return;
    std::vector<std::pair<const Run*, std::size_t>> places;
    const auto is_same = [](char byte, Wide value) { return byte == static_cast<char>(value); };
    for (const Run& run : runs) {
      for (std::size_t at = 0; !seen.empty() && at + seen.size() <= run.size(); ++at) {
        if (std::equal(seen.begin(), seen.end(), run.cells->values.begin() + at, is_same))
          places.emplace_back(&run, at);
      }
    }
    if (places.empty() || random_.one_in(8)) {
      const Run& run = random_.pick(runs);
      const Wide anywhere = draw_up_to(random_, run.size());
      places = {{&run, random_.pick(std::array<Wide, 3>{0, run.size(), anywhere})}};
    }
    const auto place = random_.pick(places);
    const std::size_t rest = place.first->size() - place.second;
    const std::size_t replaced = std::min(
        rest,
        random_.pick(std::array{seen.size(), seen.size(), wanted.size(), rest, std::size_t{0}}));
    const bool is_signed = place.first->cells->domain.low < 0;
    std::vector<Wide> bytes;
    bytes.reserve(wanted.size());
    for (const char byte : wanted)
      bytes.push_back(is_signed ? static_cast<signed char>(byte) : byte & 0xFF);
    std::vector<Wide>& values = place.first->cells->values;
    const auto start = values.begin() + place.second;
    values.insert(values.erase(start, start + replaced), bytes.begin(), bytes.end());
    place.first->update_count();
  }

  // A compiler turns x - c into x + -c, so the sign says little.
  void put_real(const Operands& operands) {
    std::erase_if(all_,
                  [](const Quantity& one) { return !one.is_real() && one.field->places == 0; });
    if (all_.empty()) return;
    const Quantity& chosen = random_.pick(all_);
    const Reals source{operands.bits};
    const double value = source.value_of(source.from_encoding(operands.wanted));
    const double wanted = random_.one_in(5) ? -value : value;
    const double scaled = wanted * static_cast<double>(unit_of(chosen.field->places));
    if (!chosen.is_real() && !(std::abs(scaled) < 1e19)) return;
    *chosen.value =
        (chosen.is_real() ? chosen.reals().key_of(wanted) : static_cast<Wide>(std::round(scaled))) +
        (random_.one_in(2) ? 0 : random_.between(-1, 1));
  }

  Scope top_;
  const Reach& reach_;
  Random& random_;
  std::vector<Quantity> all_;
};

}  // namespace

Values steered(const Values& values, const Operands& operands, const Reach& reach, Random& random) {
  return edited(values, reach, random,
                [&](Values& next) { Steerer(next, reach, random).steer(operands); });
}

Values shifted(const Values& values, std::uint64_t place, Wide amount, const Reach& reach,
               Random& random) {
  return edited(values, reach, random,
                [&](Values& next) { Steerer(next, reach, random).shift(place, amount); });
}

}  // namespace banrye::fuzz::language
