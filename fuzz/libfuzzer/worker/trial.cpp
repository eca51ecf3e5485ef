#include "fuzz/libfuzzer/worker/trial.hpp"

#include <charconv>
#include <cstdio>

#include "fuzz/libfuzzer/mutation/size_ladder.hpp"
#include "fuzz/libfuzzer/worker/shrink_failure.hpp"
#include "fuzz/libfuzzer/worker/subcommands.hpp"

namespace banrye::fuzz {
namespace {

std::uint64_t setting(const char* name, std::uint64_t least, std::uint64_t usual) {
  const std::string text = environment(name);
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (!text.empty() && (error != std::errc() || *end != '\0' || value < least))
    throw JobError(
        format("{} is '{}', but must be a whole number, and at least {}", name, text, least));
  return text.empty() ? usual : value;
}

std::string entry(std::string_view name, std::string_view text) {
  constexpr std::size_t longest = 4000;
  if (text.empty()) return {};
  std::string shown(
      text.substr(0, std::min(longest, text.size() - (text.ends_with('\n') ? 1 : 0))));
  if (text.size() > longest) shown += " ...";
  const bool is_block = name == "Input" || contains(shown, "\n");
  return format("{}:{}{}\n", name, is_block ? "\n  " : " ", replaced(shown, "\n", "\n  "));
}

class Trial {
 public:
  explicit Trial(const detail::TargetProgram& program)
      : program_(program),
        shape_(*program.shape),
        worker_(worker_command(program.target)),
        steps_(program.steps) {}

  detail::Tried run(const Path& corpus) {
    const std::vector<Path> files = inputs_in(corpus);
    for (const Path& file : files) {
      // A file that the shape no longer takes would pass unchecked.
      const CaseOrError reading = shape_.read(read_file(file), Limits::solver);
      if (!reading) throw BadInput(file, reading.error());
      if (const Outcome failure = check(reading->input))
        return report(reading->input, *failure, file.string(), corpus);
    }
    // Cases that an assumption rejects are made up for, up to a point.
    const std::uint64_t wanted = setting("BANRYE_CASES", 1, 500);
    const std::uint64_t seed = setting("BANRYE_SEED", 0, 1);
    std::uint64_t accepted = 0;
    for (std::uint64_t number = 0; accepted < wanted && number / 20 < wanted; ++number) {
      Random random(seed, number);
      const bool at_ceiling = number % 8 == 7;
      const Case input = fresh_case(at_ceiling, random);
      if (const Outcome failure = check(input))
        return report(input, *failure, format("fresh case {} of seed {}", number + 1, seed),
                      corpus);
      ladder_.note(shape_.size(input), worker_.reply().cpu_seconds, at_ceiling);
      accepted += worker_.reply().attempts.ran != 0 ? 1 : 0;
    }
    if (const auto objection = objection_to(name(), steps_)) return {false, *objection};
    const std::string sizes =
        ladder_.reached() >= shape_.largest_size
            ? ""
            : format(", of sizes up to {} of {}", ladder_.reached(), shape_.largest_size);
    return {true, format("{} files and {} fresh cases pass{}", files.size(), accepted, sizes)};
  }

 private:
  static constexpr int largest_size = 2000;  // `banrye fuzz` goes on from there.

  std::string name() const {
    return program_.target.is_test ? program_.target.name : own_program().filename().string();
  }

  Outcome check(const Case& input) {
    Outcome outcome =
        worker_.check(input.text(), seconds_ + seconds_for_bytes(input.text().size()));
    add_attempts(steps_, worker_.reply().attempts);
    return outcome;
  }

  // Mutation brings powers of 2 and 10, and values that are equal or nearly so.
  Case fresh_case(bool at_ceiling, Random& random) const {
    const int size =
        at_ceiling ? ladder_.ceiling() : draw_size(random, 8, std::min(ladder_.ceiling(), 32));
    Case input = random.pick(shape_.families).make(random, size);
    if (at_ceiling || random.one_in(2)) return input;
    const Case mutated = shape_.mutate(input, random);
    return shape_.size(mutated) <= std::max(ladder_.ceiling(), shape_.size(input)) ? mutated
                                                                                   : input;
  }

  detail::Tried report(const Case& input, const Failure& first, const std::string& source,
                       const Path& corpus) {
    constexpr double seconds_to_shrink = 30;
    // A hang has had its time, and what it shrinks to is given all of that again.
    const Outcome alone =
        first.kind == "timeout" ? first : worker_.check_alone(input.text(), seconds_);
    const ShrunkFailure shrunk =
        alone ? shrink_failure(worker_, &shape_, {input.text(), *alone}, seconds_,
                               {.deadline = Deadline(seconds_to_shrink)})
              : ShrunkFailure{input.text(), first};
    const Failure& failure = shrunk.failure;
    std::string text =
        format("FAILED {}: {}\n", name(), failure.kind) + entry("Input", shrunk.text) +
        entry("Arguments", failure.arguments) + entry("Step", failure.step) +
        entry(failure.expected_from.english(), failure.expected.english()) +
        entry(failure.actual_from.english(), failure.actual.english()) +
        entry("Where", failure.where.english()) + entry(alone ? "Shrunk from" : "Found on", source);
    if (!alone)
      text += "It does not come back on this input alone: it needs earlier cases, or chance.\n";
    if (!shrunk.finished) text += "The shrinking was cut short, so a simpler case may fail too.\n";
    try {
      text +=
          entry("Saved",
                absolute(save_by_content(Path(".banrye/findings") / name(), shrunk.text)).string());
      text += format("To keep it as a test, copy it into {}", corpus.string());
    } catch (const std::runtime_error& error) {
      text += entry("Not saved", error.what()) + "The whole input:\n" + shrunk.text;
    }
    return {false, text};
  }

  const detail::TargetProgram& program_;
  const Shape& shape_;
  Worker worker_;
  std::vector<StepCount> steps_;
  SizeLadder ladder_{std::min(shape_.largest_size, largest_size)};
  double seconds_ = static_cast<double>(setting("BANRYE_TIMEOUT", 1, 10));
};

}  // namespace

detail::Tried try_cases(const detail::TargetProgram& program, const Path& corpus) {
  return Trial(program).run(corpus);
}

int replay_without_libfuzzer(const detail::TargetProgram& program) {
  Worker worker(worker_command(program.target));
  const double seconds = std::atof(own_flag("-timeout").value_or("10").c_str());
  const Command& words = own_command();
  for (auto word = words.begin() + 1; word != words.end(); ++word) {
    if (word->starts_with('-')) continue;
    std::fprintf(stderr, "Running: %s\n", word->c_str());
    if (const Outcome failure = worker.check_alone(read_file(*word), seconds)) {
      std::string text = write_failure(*failure);
      for (const std::string_view line : lines_of(failure->arguments))
        text += format("{}{}\n", argument_label, line);
      std::fprintf(stderr, "%s%s%s\n", text.c_str(), std::string(step_label).c_str(),
                   failure->step.c_str());
      return 1;
    }
    std::fprintf(stderr, "Executed %s\n", word->c_str());
  }
  return 0;
}

}  // namespace banrye::fuzz
