#include "fuzz/judge/instrument/variable_log.hpp"

#include <charconv>
#include <unordered_map>

#include "fuzz/judge/instrument/instrument.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

std::optional<std::int64_t> take_number(std::string_view& text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(end - text.data());
  return error == std::errc() ? std::optional(number) : std::nullopt;
}

// Up to the bracket that closes them. Words such as `deque` and `None` are passed over.
std::vector<Held> take_items(std::string_view& text, int depth) {
  constexpr int deepest = 8;
  std::vector<Held> items;
  while (!text.empty()) {
    if (const auto number = take_number(text)) {
      items.push_back({number});
      continue;
    }
    const std::string_view letter = text.substr(0, 1);
    text.remove_prefix(letter.size());
    if (contains("])}", letter)) break;
    if (contains("[({", letter) && depth < deepest)
      items.push_back({std::nullopt, take_items(text, depth + 1)});
    if (letter == "?") items.emplace_back();
  }
  return items;
}

}  // namespace

VariableLog read_variable_log(std::string_view lines, int points, int variables, int most_visits) {
  VariableLog log{.horizon = SIZE_MAX};
  std::unordered_map<std::string_view, int> known;
  std::vector<int> last_values(variables, -1);
  std::vector<int> observations(points);
  for (std::string_view line : lines_of(lines)) {
    const std::int64_t point = take_number(line).value_or(0) - first_count_word;
    if (point < 0 || point >= points) continue;
    Visit& visit = log.visits.emplace_back(Visit{static_cast<int>(point)});
    for (std::size_t tab = 0; (tab = line.find('\t')) != line.npos;) {
      line.remove_prefix(tab + 1);
      const std::int64_t variable = take_number(line).value_or(-1);
      if (variable < 0 || variable >= variables) continue;
      std::string_view text = trimmed(line.substr(0, line.find('\t')));
      int& value = last_values[variable];
      if (!text.empty()) value = known.emplace(text, known.size()).first->second;
      if (value == std::ssize(log.values)) {
        std::vector<Held> items = take_items(text, 0);
        log.values.push_back(items.empty() ? Held() : std::move(items[0]));
      }
      if (value >= 0) visit.variables.push_back({static_cast<int>(variable), value});
    }
    if (!visit.variables.empty() && ++observations[point] == most_visits)
      log.horizon = std::min(log.horizon, log.visits.size());
  }
  log.horizon = std::min(log.horizon, log.visits.size());
  return log;
}

}  // namespace banrye::fuzz
