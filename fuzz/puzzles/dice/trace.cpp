#include "fuzz/puzzles/dice/trace.hpp"
#include "fuzz/puzzles/dice/checks/checks.hpp"

namespace banrye::fuzz {
namespace {

constexpr std::size_t trail = 6;

void require_at_most(const DiceCase& input, std::uint64_t moves, std::uint64_t cells,
                     const std::string& refusal) {
  if (input.moves > moves || input.moves * input.map.cells().size() > cells)
    throw JobError(refusal);
}

std::vector<Frame> frames_of(const std::shared_ptr<const Picture>& map, const DiceStep& start,
                             std::vector<DiceStep> steps) {
  constexpr std::array<std::string_view, 4> arrows{"\u2192", "\u2193", "\u2190", "\u2191"};
  steps.insert(steps.begin(), start);
  std::vector<Frame> frames;
  for (std::size_t move = 0; move < steps.size(); ++move) {
    const DiceStep& step = steps[move];
    const Faces& faces = step.faces;
    Frame frame{
        move == 0 ? tr("start") : tr("move {0}", move),
        map,
        {},
        {tr("row {0}", step.row + 1), tr("column {0}", step.column + 1),
         tr("heading {0}", translate(name_of(step.heading))), tr("score {0}", step.score),
         tr("total {0}", to_string(step.total))},
        std::array{faces.north, faces.west, faces.top, faces.east, faces.south, faces.bottom},
        format("move {} row {} column {} heading {} top {} bottom {} north {} south {} east {} "
               "west {} score {} total {}\n",
               move, step.row + 1, step.column + 1, name_of(step.heading), faces.top, faces.bottom,
               faces.north, faces.south, faces.east, faces.west, step.score, to_string(step.total)),
        arrows[static_cast<int>(step.heading)]};
    for (std::size_t earlier = move - std::min(move, trail); earlier <= move; ++earlier) {
      frame.marks.push_back(
          {steps[earlier].row, steps[earlier].column, earlier == move ? Mark::die : Mark::path});
    }
    frames.push_back(std::move(frame));
  }
  return frames;
}

Play play_of(const Mutant& mutant, const DiceCase& input,
             const std::shared_ptr<const Picture>& map) {
  const SolverDice& solver = solver_dice(&mutant);
  std::vector<DiceStep> steps = solver.steps(input);
  const Total total = solver.total(input);
  std::string remark;
  if (steps.size() < input.moves)
    remark = tr("It plays only {0} of the {1} moves.", steps.size(), input.moves);
  if (const std::optional<Lap> lap = solver.lap(input); lap && steps.back().total != total) {
    steps.resize(lap->last);
    remark =
        tr("It stops after move {0}, where it takes the state for the one after move {1}. The two "
           "differ. It gets its answer by repeating the scores between them.",
           lap->last, lap->first);
  }
  return {mutant.id, to_string(total), frames_of(map, solver.start(input.map), steps), remark};
}

}  // namespace

Total reference_answer(const DiceCase& input) {
  require_at_most(input, 1'000'000, 100'000'000,
                  tr("the reference stops where K passes 10^6 or K x N x M passes 10^8; leave out "
                     "--reference"));
  return reference::total(input);
}

Trace trace_dice(const DiceCase& input, const Mutant* mutant) {
  const std::string refusal =
      tr("a trace stops where K passes 10,000, N x M passes 10,000, or K x N x M passes 10^7");
  require_at_most(input, 10'000, 10'000'000, refusal);
  if (input.map.cells().size() > 10'000) throw JobError(refusal);

  const auto map = std::make_shared<Picture>(input.map.rows());
  for (std::size_t cell = 0; cell < input.map.cells().size(); ++cell) {
    (*map)[cell / input.map.columns()].push_back(input.map.cells()[cell]);
  }
  const std::vector<DiceStep> steps = reference_steps(input);
  const Total total = steps.empty() ? 0 : steps.back().total;
  Trace trace{to_text(input), {tr("reference"), to_string(total), frames_of(map, {}, steps)}, {}};
  if (mutant != nullptr) trace.wrong = play_of(*mutant, input, map);
  return trace;
}

}  // namespace banrye::fuzz
