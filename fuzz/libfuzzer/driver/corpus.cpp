#include "fuzz/libfuzzer/driver/corpus.hpp"

#include <set>

#include "fuzz/libfuzzer/driver/target_log.hpp"
#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

// To merge, libFuzzer starts itself again through a shell, with nothing quoted. So it runs in the
// work folder, under a plain name, and is given no other path.
class Merger {
 public:
  Merger(const Subject& subject, Path folder, const std::vector<Path>& files)
      : subject_(subject), folder_(std::move(folder)), command_(command_for(subject)) {
    std::error_code no_links;
    std::filesystem::create_symlink(command_.front(), folder_ / "target", no_links);
    if (no_links) std::filesystem::copy_file(command_.front(), folder_ / "target");
    command_.front() = "./target";
    std::uintmax_t longest = 1;  // Left to itself, it cuts inputs short at 1 MB.
    for (const Path& file : files) longest = std::max(longest, file_size(file));
    command_.push_back(format("-max_len={}", longest));
    command_.emplace_back(
        "-timeout=0");  // Each has just passed. One that is slow now would be dropped.
  }

  Counts run(const Command& flags) const {
    Command command = command_;
    command.insert(command.end(), flags.begin(), flags.end());
    TargetLog log;
    const int status =
        run_to_end(command, [&](std::string_view line) { log.read(line); },
                   kill_at(Deadline(for_ever, subject_.stop)), {sanitizer_variables(), folder_});
    throw_if_stopped(subject_.stop);
    if (status != 0) throw unexplained_end(subject_, log.text());
    return log.counts();
  }

 private:
  const Subject& subject_;
  Path folder_;
  Command command_;
};

}  // namespace

Path seed_corpus(const Target& target) {
  return target.program.empty() ? data_folder() / "corpus" / target.name : Path(target.corpus);
}

Path grown_corpus(const Path& out, const Target& target) { return out / "corpus" / target.name; }

std::vector<NamedCase> shipped_cases(const Problem& problem) {
  std::vector<NamedCase> cases;
  const Path corpus = data_folder() / "corpus";
  const auto add = [&](const Path& folder) {
    for (const Path& file : inputs_in(folder)) {
      const CaseOrError reading = problem.shape.read(read_file(file), Limits::solver);
      if (reading) cases.push_back({file.lexically_relative(corpus), reading->input});
    }
  };
  add(corpus / "regression");
  int number = 0;
  for (const NamedCase& one : suite_of(problem).cases) {
    cases.push_back({format("suite case {} ({})", ++number, one.name), one.input});
  }
  for (const Target& target : problem.checks.targets) add(seed_corpus(target));
  return cases;
}

Minimised minimise(const Subject& subject, const std::vector<Path>& sources, const Path& out) {
  Minimised result{.folder = grown_corpus(out, *subject.target)};
  const std::vector<Path> own = inputs_in(result.folder);
  const TempFolder work(out);
  const Path all = work.path() / "all";
  const Path kept = work.path() / "kept";
  create_directory(all);
  create_directory(kept);
  for (const Path& file : own) save_by_content(all, read_file(file));
  for (const Path& source : sources) {
    for (const Path& file : inputs_in(source)) save_by_content(all, read_file(file));
  }
  const std::vector<Path> files = inputs_in(all);
  result.before = result.after = files.size();

  // libFuzzer's merge drops a failing input without a word, and that is the one to keep.
  const std::vector<Outcome> outcomes = replay(subject, files);
  for (std::size_t index = 0; index < outcomes.size(); ++index) {
    if (const Outcome& outcome = outcomes[index]) {
      result.findings.push_back(record(subject, read_file(files[index]), *outcome, out));
    }
  }
  if (!result.findings.empty() || files.empty()) return result;

  const Merger merger(subject, work.path(), files);
  merger.run({"-merge=1", "-merge_control_file=control", "kept", "all"});
  const Counts before = merger.run({"-runs=0", "all"});
  const Counts after = merger.run({"-runs=0", "kept"});
  if (after.edges < before.edges || after.features < before.features) {
    throw JobError(
        tr("the minimised corpus of {0} has {1} of the {2} features, so nothing was removed",
           subject.target->name, after.features, before.features));
  }

  std::set<Path> wanted;
  for (const Path& file : inputs_in(kept))
    wanted.insert(save_by_content(result.folder, read_file(file)));
  for (const Path& file : own) {
    if (!wanted.contains(file)) remove(file);
  }
  result.after = wanted.size();
  return result;
}

}  // namespace banrye::fuzz
