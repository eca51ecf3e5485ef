#include "fuzz/campaign/coverage.hpp"

#include "fuzz/campaign/corpus.hpp"

namespace banrye::fuzz {
namespace {

// A profile's format changes with the compiler, so its own version of a tool comes first.
std::string llvm_tool(const std::string& name) {
  const std::string versioned = name + "-" BANRYE_LLVM_MAJOR;
  for (const std::string& candidate : {versioned, name}) {
    if (const Path path = find_program(candidate); !path.empty()) return path;
  }
  throw Trouble(tr("{0} is needed, and is not on the PATH; it comes with LLVM", versioned));
}

std::string output_of_tool(const Command& command) {
  std::string output;
  const int status = run_to_end(
      command, [&](std::string_view line) { output.append(line) += '\n'; }, kill_if_interrupted);
  if (interrupted()) throw Trouble(tr("interrupted"));
  if (status != 0) throw Trouble(tr("{0} does not work:\n{1}", command.front(), output));
  return output;
}

// Runs the inputs that the file `list` in `work` names, and returns those that fail.
std::vector<std::string> record_profile(const std::string& target, const Path& work) {
  const std::string program = helper_program("covered");
  std::vector<std::string> failing;
  std::string last;
  const auto read = [&](std::string_view line) {
    if (line.starts_with("failed ")) failing.push_back(compose("{}: {}", target, line.substr(7)));
    last = line;
  };
  // A % in the profile's path would be taken for a pattern, so the path is relative.
  const int status = run_to_end({program, target, "list"}, read, kill_if_interrupted,
                                {{"LLVM_PROFILE_FILE=" + target + ".profraw"}, work});
  if (interrupted()) throw Trouble(tr("interrupted"));
  if (status == 0) return failing;
  if (!last.starts_with("running ")) throw Trouble(tr("{0} does not work:\n{1}", program, last));
  throw Trouble(tr("{0} crashes or hangs on {1}; repro shows how", target, last.substr(8)));
}

std::vector<std::string> corpus_of(const Target& target, const Path& out) {
  std::vector<std::string> files;
  for (const Path& folder :
       {seed_corpus(target), data_folder() / "corpus/regression", grown_corpus(out, target)}) {
    for (const Path& file : inputs_in(folder)) files.push_back(absolute(file));
  }
  return files;
}

// The name from the repository's root, if the file is core's or the reference's.
std::string_view name_in_repository(std::string_view path) {
  for (const std::string_view folder :
       {"/core/src/", "/core/include/", "/reference/src/", "/reference/include/"}) {
    if (const std::size_t at = path.rfind(folder); at != std::string_view::npos)
      return path.substr(at + 1);
  }
  return {};
}

// In a build tree, the corpus is a link into the checkout. An installation has no sources.
Path source_root() {
  const Path root = weakly_canonical(data_folder() / "corpus").parent_path();
  return is_directory(root / "core/src") ? root : Path();
}

Path write_html(const Path& tracefile, const Path& root) {
  const Path genhtml = find_program("genhtml");
  if (genhtml.empty() || root.empty()) return {};
  const Path folder = tracefile.parent_path() / "html";
  Command command{genhtml,
                  "--branch-coverage",
                  "--no-function-coverage",
                  "--legend",
                  "--title",
                  "corpus",
                  "--prefix",
                  root,
                  "--output-directory",
                  folder,
                  tracefile};
  // lcov 2 takes a template's branches on a line that one instance never reaches for corruption.
  if (!contains(output_of_tool({genhtml, "--version"}), "version 1."))
    command.insert(command.end(), {"--ignore-errors", "inconsistent"});
  output_of_tool(command);
  return folder / "index.html";
}

}  // namespace

Coverage read_tracefile(std::string_view exported, const Path& root) {
  Coverage coverage;
  bool wanted = false;
  for (const std::string_view line : lines_of(exported)) {
    if (line.starts_with("SF:")) {
      const std::string name(name_in_repository(compose("/{}", line.substr(3))));
      wanted = !name.empty();
      if (!wanted) continue;
      coverage.files.push_back({name});
      coverage.tracefile += compose("SF:{}\n", (root / name).string());
    } else if (wanted) {
      coverage.tracefile.append(line) += '\n';
      wanted = line != "end_of_record";
      if (!line.starts_with("DA:")) continue;
      FileCoverage& file = coverage.files.back();
      ++file.lines;
      if (line.ends_with(",0")) file.missed.push_back(std::stoi(std::string(line.substr(3))));
    }
  }
  return coverage;
}

Coverage measure_coverage(const std::vector<const Target*>& targets, const Path& out,
                          const Progress& progress) {
  const std::string program = helper_program("covered");
  const std::string reader = llvm_tool("llvm-cov");
  const TempFolder work(out);
  const std::string profile = work.path() / "all.profdata";
  Command merge{llvm_tool("llvm-profdata"), "merge", "-sparse", "-o", profile};
  std::size_t inputs = 0;
  std::vector<std::string> failing;
  for (const Target* target : targets) {
    const std::string name(target->name);
    progress(name);
    const std::vector<std::string> files = corpus_of(*target, out);
    inputs += files.size();
    write_over(work.path() / "list", join(files, "\n"));
    merge.push_back(work.path() / (name + ".profraw"));
    for (std::string& one : record_profile(name, work.path())) failing.push_back(std::move(one));
  }
  output_of_tool(merge);

  const Path root = source_root();
  Coverage coverage = read_tracefile(
      output_of_tool({reader, "export", "-format=lcov", "-instr-profile=" + profile, program}),
      root);
  coverage.inputs = inputs;
  coverage.failing = std::move(failing);
  coverage.path = out / "coverage" / "lcov.info";
  write_over(coverage.path, coverage.tracefile);
  coverage.page = write_html(coverage.path, root);
  return coverage;
}

}  // namespace banrye::fuzz
