#include "fuzz/puzzles/2048/states/found_board.hpp"

#include <algorithm>

#include "banrye/core/solve_2048.hpp"
#include "banrye/core/text.hpp"

namespace banrye::fuzz {
namespace {

// The different boards of one channel.
struct Tally {
  int possible = 0;
  int wrong = 0;
  int tainted = 0;  // One right move from a wrong board.
  int observations = 0;

  double wrong_share() const { return static_cast<double>(wrong) / (possible + wrong + tainted); }
};

class BoardFinder {
 public:
  BoardFinder(std::span<const VariableLog> logs, int moves) : logs_(logs), moves_(moves) {
    for (const VariableLog& log : logs) cases_.emplace_back(log, moves);
  }

  std::optional<FoundBoard> find() {
    for (std::size_t number = 0; number < cases_.size(); ++number) count(number);
    const bool plays_well = choose_by_possible_boards();
    if (!plays_well && !choose_by_answers()) return {};
    find_settled();
    const bool builds_on = !plays_well || builds_on_wrong_boards();
    return FoundBoard{std::move(cases_), chosen_, settled_, wrong_[chosen_], builds_on};
  }

 private:
  void count(std::size_t number) {
    Observations& observations = cases_[number];
    std::set<std::pair<Channel, int>> known;
    std::set<std::pair<Channel, int>> tainted;
    for (const Observation& one : observations.all()) {
      Tally& tally = tallies_[one.channel];
      ++tally.observations;
      if (!known.emplace(one.channel, one.form).second) continue;
      if (observations.is_possible(one.form)) {
        ++tally.possible;
        continue;
      }
      const bool is_tainted = tainted.contains({one.channel, one.form});
      ++(is_tainted ? tally.tainted : tally.wrong);
      if (!is_tainted) wrong_[one.channel].emplace_back(number, one);
      for (const int child : observations.children_of(one.form))
        tainted.emplace(one.channel, child);
    }
  }

  // Helpers hold half-made boards. So of the channels that see much of the game, the one that sees
  // the fewest wrong boards speaks for the program.
  bool choose_by_possible_boards() {
    constexpr double much = 0.6;
    int most = 0;
    for (const auto& [channel, tally] : tallies_) most = std::max(most, tally.possible);
    std::tuple<double, int, int> best{2, 0, 0};
    for (const auto& [channel, tally] : tallies_) {
      const std::tuple merit{tally.wrong_share(), -tally.possible, tally.observations};
      if (tally.possible >= much * most && merit < best)
        std::tie(best, chosen_) = std::pair(merit, channel);
    }
    return most > 2 * std::ssize(cases_);
  }

  // For a program whose moves are so wrong that few of its boards are possible. The board is then
  // what begins as the input, changes, and holds the wrong answer that is printed.
  bool choose_by_answers() {
    std::map<Channel, std::size_t> votes;
    std::size_t wrong_answers = 0;
    for (std::size_t number = 0; number < cases_.size(); ++number) {
      const VariableLog& log = logs_[number];
      const Board& start = log.input.as<Board>();
      if (!log.answer || log.answer == std::to_string(solve(start, moves_).tile)) continue;
      ++wrong_answers;
      const int first = cases_[number].form_of(reference::rows_of(start));
      std::map<Channel, std::pair<bool, Tile>> starts_and_largest;
      for (const Observation& one : cases_[number].all()) {
        auto& [starts, largest] = starts_and_largest[one.channel];
        starts |= one.form == first;
        largest = std::max(largest, reference::largest_tile(cases_[number].board(one)));
      }
      for (const auto& [channel, held] : starts_and_largest)
        votes[channel] += held.first && log.answer == std::to_string(held.second) ? 1 : 0;
    }
    int fewest = INT32_MAX;
    for (const auto& [channel, count] : votes) {
      const Tally& tally = tallies_[channel];
      const int boards = tally.possible + tally.wrong + tally.tainted;
      if (2 * count > wrong_answers && boards > 2 * std::ssize(cases_) && boards < fewest)
        std::tie(fewest, chosen_) = std::pair(boards, channel);
    }
    return fewest < INT32_MAX;
  }

  void find_settled() {
    std::map<Channel, std::pair<int, int>> strays_and_all;
    for (std::size_t number = 0; number < cases_.size(); ++number) {
      Observations& observations = cases_[number];
      std::set<int> whole;
      for (const Observation& one : observations.all()) {
        if (one.channel != chosen_ || observations.is_possible(one.form)) continue;
        whole.insert(one.form);
        whole.insert(observations.children_of(one.form).begin(),
                     observations.children_of(one.form).end());
      }
      for (const Observation& one : observations.all()) {
        if (one.visit >= logs_[number].horizon) break;
        auto& [strays, all] = strays_and_all[one.channel];
        strays += observations.is_possible(one.form) || whole.contains(one.form) ? 0 : 1;
        ++all;
      }
    }
    for (const auto& [channel, counts] : strays_and_all) {
      if (counts.first * 100 <= counts.second) settled_.insert(channel);
    }
  }

  // A board that is thrown away, or fixed before it is used, does no harm.
  bool builds_on_wrong_boards() {
    const auto is_printed = [&](const std::pair<std::size_t, Observation>& wrong) {
      const VariableLog& log = logs_[wrong.first];
      const Tile tile = reference::largest_tile(cases_[wrong.first].board(wrong.second));
      return log.answer == std::to_string(tile) &&
             tile != solve(log.input.as<Board>(), moves_).tile;
    };
    return tallies_[chosen_].tainted > 0 ||
           std::any_of(wrong_[chosen_].begin(), wrong_[chosen_].end(), is_printed);
  }

  std::span<const VariableLog> logs_;
  int moves_;
  std::deque<Observations> cases_;
  std::map<Channel, Tally> tallies_;
  std::map<Channel, std::vector<std::pair<std::size_t, Observation>>> wrong_;  // With its case.
  Channel chosen_{};
  std::set<Channel> settled_;
};

}  // namespace

std::optional<FoundBoard> find_board(std::span<const VariableLog> logs, int moves) {
  return BoardFinder(logs, moves).find();
}

}  // namespace banrye::fuzz
