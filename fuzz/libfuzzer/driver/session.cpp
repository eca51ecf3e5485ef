#include "fuzz/libfuzzer/driver/session.hpp"

#include <csignal>

#include "fuzz/libfuzzer/current_input.hpp"
#include "fuzz/libfuzzer/driver/corpus.hpp"
#include "fuzz/libfuzzer/driver/work_folder.hpp"
#include "fuzz/libfuzzer/worker/failure_log.hpp"

namespace banrye::fuzz {
namespace {

class Session {
 public:
  Session(const Campaign& campaign, const Subject& subject, TargetReport& report)
      : campaign_(campaign),
        subject_(subject),
        report_(report),
        work_(campaign.out, *subject.target) {}

  void run(std::uint32_t seed, double seconds, const Update& update) {
    for (;; screens_ = true) {
      const std::size_t known = report_.findings.size();
      const int status = fuzz(seed++, seconds, update);
      try {
        work_.take_in();
      } catch (const std::runtime_error& error) {
        report_.errors.emplace_back(error.what());
      }
      keep_screened();
      if (status == 0) return;
      explain_the_end();
      // A screened process dies only of what earlier cases have left behind, and would again.
      const bool is_stuck = screens_ && report_.findings.size() == known;
      report_.counts.gave_up = report_.counts.gave_up || is_stuck;
      if (!campaign_.goes_on(*subject_.target) || is_stuck || !report_.errors.empty() ||
          is_stopped() || watch_.seconds() >= seconds ||
          report_.counts.runs >= campaign_.runs.value_or(UINT64_MAX))
        return;
    }
  }

 private:
  bool is_stopped() const { return subject_.stop.stop_requested(); }

  int fuzz(std::uint32_t seed, double seconds, const Update& update) {
    const Command words = command(seed);
    const Counts earlier = report_.counts;
    const auto count = [&] {
      report_.counts = earlier;
      report_.counts.add(log_.counts());
      report_.seconds = watch_.seconds();
    };
    log_ = {};
    std::optional<Stopwatch> since_asked;
    const auto tick = [&](const Child& child) {
      count();
      const bool wanted = update(report_) && report_.seconds < seconds && !is_stopped();
      if (!wanted && !since_asked) {
        child.signal(SIGUSR1);
        since_asked.emplace();
      }
      // An input that hangs must have the time to be reported, unless the user has had enough.
      const double patience = is_stopped() ? 2 : 60 + 2.0 * subject_.timeout;
      if (since_asked && since_asked->seconds() > patience) child.signal(SIGKILL);
    };
    const int status =
        run_to_end(words, [&](std::string_view line) { log_.read(line); }, tick,
                   {.more_variables = sanitizer_variables(), .held_signal = SIGUSR1});
    count();
    return status;
  }

  Command command(std::uint32_t seed) const {
    Command words = command_for(subject_);
    words.insert(words.end(),
                 {format("-seed={}", seed), format("-max_len={}", subject_.target->longest_input),
                  "-print_final_stats=1", "-print_funcs=0", "-reload=0", "-report_slow_units=86400",
                  "-dict=" + (data_folder() / "banrye.dict").string(),
                  "--current=" + work_.current().string(),
                  "-exact_artifact_path=" + work_.failing().string()});
    if (campaign_.runs) words.push_back(format("-runs={}", *campaign_.runs - report_.counts.runs));
    if (screens_) {
      // libFuzzer's own limit must leave the worker time to report a hang.
      words.insert(words.end(), {"--screen=" + work_.screened().string(),
                                 format("-timeout={}", 30 + 8 * subject_.timeout),
                                 format("--patience={}",
                                        report_.has_repeating("timeout") ? 1 : subject_.timeout)});
    }
    words.push_back(work_.corpus());
    if (campaign_.empty) return words;
    for (const Path& folder :
         {seed_corpus(*subject_.target), grown_corpus(campaign_.out, *subject_.target)}) {
      if (is_directory(folder)) words.push_back(absolute(folder));
    }
    return words;
  }

  void explain_the_end() {
    const std::optional<std::string> input = CurrentInput::read(work_.current());
    Outcome told = failure_in_log(log_.text());
    if (!input && is_stopped()) return;
    if (!input) throw unexplained_end(subject_, log_.text());
    if (told) return keep(*input, std::move(*told));
    // If it died without a word, the input is to blame only if it does so again.
    if (Outcome failure = run_again(*input).value_or(Outcome()))
      return keep(*input, std::move(*failure), true);
    if (!is_stopped()) report_.errors.emplace_back(unexplained_end(subject_, log_.text()).what());
    const Path path =
        save_by_content(campaign_.out / "unconfirmed" / subject_.target->name, *input);
    report_.notes.push_back(
        tr("The target {0} was ended in the middle of {1}", subject_.target->name, path.string()));
  }

  void keep_screened() {
    for (const Path& file : inputs_in(work_.screened())) {
      const Path told = answer_beside(file);
      if (Outcome failure = told.empty() ? Outcome() : read_failure(read_file(told)))
        keep(read_file(file), std::move(*failure));
      remove(file);
    }
  }

  void keep(const std::string& input, Failure failure, bool confirmed = false) {
    if (report_.has_repeating(failure.kind)) return static_cast<void>(remove(work_.failing()));
    Finding finding = record(subject_, input, std::move(failure), campaign_.out);
    remove(work_.failing());
    // The second run also tells a test's arguments.
    const std::optional<Outcome> second = confirmed ? std::nullopt : run_again(input);
    if (second && *second) finding.failure = **second;
    finding.repeats = !second || *second;
    if (!finding.repeats && finding.failure.kind == "timeout") {  // A busy machine can do that.
      report_.notes.push_back(
          tr("{0} ran out of time once, but not when it was run again", finding.path.string()));
    } else {
      report_.add(std::move(finding));
    }
  }

  // Nothing if that could not be done.
  std::optional<Outcome> run_again(const std::string& input) {
    try {
      const Outcome outcome = replay_bytes(subject_, input);
      if (!is_stopped()) return outcome;
    } catch (const std::runtime_error& error) {
      report_.errors.emplace_back(error.what());
    }
    return std::nullopt;
  }

  const Campaign& campaign_;
  const Subject& subject_;
  TargetReport& report_;
  WorkFolder work_;
  Stopwatch watch_;
  TargetLog log_;         // Of the latest process.
  bool screens_ = false;  // It has failed, so each case is tried in a worker first.
};

}  // namespace

TargetReport run_session(const Campaign& campaign, const Subject& subject, std::uint32_t seed,
                         double seconds, const Update& update) {
  TargetReport report{.target = subject.target};
  try {
    Session(campaign, subject, report).run(seed, seconds, update);
  } catch (const std::exception& error) {
    report.errors.emplace_back(error.what());
  }
  return report;
}

}  // namespace banrye::fuzz
