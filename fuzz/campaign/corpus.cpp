#include "fuzz/campaign/corpus.hpp"

#include <set>

#include "fuzz/inputs/suite.hpp"

namespace banrye::fuzz {

Path seed_corpus(const Target& target) { return data_folder() / "corpus" / target.name; }

Path grown_corpus(const Path& out, const Target& target) { return out / "corpus" / target.name; }

std::vector<NamedCase> shipped_cases(const Puzzle& puzzle) {
  std::vector<NamedCase> cases;
  const Path corpus = data_folder() / "corpus";
  const auto add = [&](const Path& folder) {
    for (const Path& file : inputs_in(folder)) {
      const TextOrError reading = puzzle.read(read_file(file), Limits::solver);
      if (reading) cases.push_back({file.lexically_relative(corpus), reading->input});
    }
  };
  add(corpus / "regression");
  int number = 0;
  for (const NamedCase& one : stored_suite(puzzle)) {
    cases.push_back({compose("suite case {} ({})", ++number, one.name), one.text});
  }
  for (const Target& target : puzzle.targets()) add(seed_corpus(target));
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

  Command command = command_for(subject);
  command.insert(
      command.end(),
      {"-merge=1", "-merge_control_file=" + (work.path() / "control").string(), kept, all});
  std::string log;
  const int status = run_to_end(
      command, [&](std::string_view line) { log.append(line) += '\n'; }, kill_if_interrupted);
  if (interrupted()) throw Trouble(tr("interrupted"));
  if (status != 0) throw unexplained_end(subject, log);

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
