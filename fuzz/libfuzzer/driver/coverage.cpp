#include "fuzz/libfuzzer/driver/coverage.hpp"

#include <fnmatch.h>

#include <set>

#include "fuzz/libfuzzer/driver/corpus.hpp"

namespace banrye::fuzz {
namespace {

std::string llvm_version(int clang) {
  return clang != 0 ? std::to_string(clang) : BANRYE_LLVM_MAJOR;
}

// A profile's format changes with the compiler, so its own version of a tool comes first.
std::string llvm_tool(const std::string& name, int clang) {
  const std::string versioned = format("{}-{}", name, llvm_version(clang));
  for (const std::string& candidate : {versioned, name}) {
    if (const Path path = find_program(candidate); !path.empty()) return path;
  }
  throw JobError(tr("{0} is needed, and is not on the PATH; it comes with LLVM", versioned));
}

std::string output_of_tool(const Command& command) {
  std::string output;
  const int status =
      run_to_end(command, [&](std::string_view line) { output.append(line) += '\n'; });
  if (status != 0) throw JobError(tr("{0} does not work:\n{1}", command.front(), output));
  return output;
}

// A compiled target's own program counts edges for libFuzzer, and `covered` counts its lines.
Command counting_program(const Target& target) {
  if (!target.shape) return {helper_program("covered"), target.name};
  Command command = command_for({&target});
  command.push_back(format("--patience={}", target.program.empty() ? 120 : Subject().timeout));
  return command;
}

// What the targets of one group have recorded. A user's programs are one group, since they may
// share sources.
struct Profiles {
  int clang = 0;
  std::vector<std::string> files;
  std::set<std::string> programs;
  std::set<std::string> libraries;  // That they load, whether instrumented or not.
};

// A crash loses the counts, so the rest are then run again without its file.
void record_profile(const Target& target, std::vector<std::string> files, const Path& work,
                    Profiles& profiles, std::vector<std::string>& failing,
                    const std::stop_token& stop) {
  Command command = counting_program(target);
  command.emplace_back("--list=list");
  // A % in the profile's path would be taken for a pattern, so the path is relative.
  Setting setting{sanitizer_variables(), work};
  const std::string profile = format("{:x}.profraw", hash_of(target.program + '\n' + target.name));
  setting.more_variables.insert(setting.more_variables.end(),
                                {"LLVM_PROFILE_FILE=" + profile, "LSAN_OPTIONS=detect_leaks=0"});
  for (int status = 1; status != 0;) {
    write_over(work / "list", join(files, "\n"));
    auto next = files.begin();  // The code under test may print such lines too.
    std::string running;
    std::string last;
    std::vector<std::string> failed_files;
    const auto read = [&](std::string_view line) {
      const std::string rest(line.substr(line.find(' ') + 1));
      if (line.starts_with("running ") && next != files.end() && rest == *next) running = *next++;
      if (line.starts_with("failed ") && rest == running) failed_files.push_back(rest);
      if (line.starts_with("library /") && running.empty() && !target.program.empty())
        profiles.libraries.insert(rest);
      if (!line.empty()) last = line;
    };
    status = run_to_end(command, read, kill_at(Deadline(for_ever, stop)), setting);
    throw_if_stopped(stop);
    if (status != 0 && running.empty())
      throw JobError(tr("{0} does not work:\n{1}", command.front(), last));
    if (status != 0) failed_files = {running};
    if (status != 0) std::erase(files, running);
    for (const std::string& file : failed_files)
      failing.push_back(format("{}: {}", target.name, file));
  }
  profiles.clang = target.clang;
  profiles.files.push_back(work / profile);
  profiles.programs.insert(command.front());
}

std::string exported(const Profiles& profiles, const Path& work) {
  const std::string merged = work / "all.profdata";
  Command merge{llvm_tool("llvm-profdata", profiles.clang), "merge", "-sparse", "-o", merged};
  merge.insert(merge.end(), profiles.files.begin(), profiles.files.end());
  try {
    output_of_tool(merge);
  } catch (const JobError&) {
    const std::string version = llvm_version(profiles.clang);
    if (merge[0].ends_with("-" + version)) throw;
    throw JobError(
        tr("{0} cannot read the counts of a target that clang {1} built. Install llvm-{1}, or "
           "build the target with this system's clang",
           merge[0], version));
  }
  Command command{llvm_tool("llvm-cov", profiles.clang), "export", "-format=lcov",
                  "-instr-profile=" + merged};
  command.push_back(*profiles.programs.begin());
  for (const std::string& program : profiles.programs) {
    if (program != *profiles.programs.begin()) command.push_back("-object=" + program);
  }
  for (const std::string& library : profiles.libraries) {
    if (contains(read_file(library), "__llvm_covmap")) command.push_back("-object=" + library);
  }
  return output_of_tool(command);
}

bool is_excluded(const std::string& path, const std::vector<std::string>& globs) {
  return std::any_of(globs.begin(), globs.end(), [&](const std::string& glob) {
    return fnmatch(glob.c_str(), path.c_str(), 0) == 0 ||
           fnmatch(("*/" + glob).c_str(), path.c_str(), 0) == 0;
  });
}

std::vector<std::string> corpus_of(const Target& target, const Path& out) {
  std::vector<std::string> files;
  const Path regression = target.shape ? Path() : data_folder() / "corpus/regression";
  for (const Path& folder : {seed_corpus(target), regression, grown_corpus(out, target)}) {
    for (const Path& file : inputs_in(folder)) files.push_back(absolute(file));
  }
  return files;
}

// The name from the repository's root, if the file is core's, the reference's or a puzzle's.
std::string_view name_in_repository(std::string_view path) {
  for (const std::string_view folder : {"/core/src/", "/core/include/", "/reference/src/",
                                        "/reference/include/", "/fuzz/puzzles/"}) {
    if (const std::size_t at = path.rfind(folder); at != std::string_view::npos)
      return path.substr(at + 1);
  }
  return {};
}

std::string name_of_source(std::string_view path, Sources sources) {
  if (sources == Sources::users) {
    const bool others = contains_any(path, {"/include/banrye/", "/include/c++/", "/include/gtest/",
                                            "/include/gmock/"}) ||
                        path.starts_with("/usr/include/");
    return others ? "" : std::string(path);
  }
  const std::string name(name_in_repository(format("/{}", path)));
  return name.starts_with("fuzz/") == (sources == Sources::puzzles) ? name : "";
}

// In a build tree, the corpus is a link into the checkout. An installation has no sources.
Path source_root() {
  const Path root = weakly_canonical(data_folder() / "corpus").parent_path();
  return is_directory(root / "core/src") ? root : Path();
}

}  // namespace

// It is left to find the prefix: lcov 2.0 fails on one that is a source's own folder.
Path write_html(const Path& tracefile) {
  const Path genhtml = find_program("genhtml");
  if (genhtml.empty()) return {};
  const Path folder = tracefile.parent_path() / "html";
  Command command{genhtml,    "--branch-coverage",  "--no-function-coverage",
                  "--legend", "--output-directory", folder,
                  tracefile};
  // lcov 2 takes a template's branches on a line that one instance never reaches for corruption.
  if (!contains(output_of_tool({genhtml, "--version"}), "version 1."))
    command.insert(command.end(), {"--ignore-errors", "inconsistent"});
  output_of_tool(command);
  return folder / "index.html";
}

Coverage read_tracefile(std::string_view exported, const Path& root, Sources sources,
                        const std::vector<std::string>& excluded) {
  Coverage coverage;
  bool wanted = false;
  for (const std::string_view line : lines_of(exported)) {
    if (line.starts_with("SF:")) {
      const std::string name = name_of_source(line.substr(3), sources);
      wanted = !name.empty() && !is_excluded(name, excluded);
      if (!wanted) continue;
      coverage.files.push_back({name});
      coverage.tracefile += format("SF:{}\n", (root / name).string());
    } else if (wanted) {
      coverage.tracefile.append(line) += '\n';
      wanted = line != "end_of_record";
      FileCoverage& file = coverage.files.back();
      if (line.starts_with("BRDA:")) {
        ++file.branches;
        if (!line.ends_with(",0") && !line.ends_with(",-")) ++file.branches_reached;
      }
      if (!line.starts_with("DA:")) continue;
      ++file.lines;
      if (line.ends_with(",0")) file.missed.push_back(std::stoi(std::string(line.substr(3))));
    }
  }
  return coverage;
}

Coverage measure_coverage(const std::vector<const Target*>& targets,
                          const std::vector<std::string>& excluded, const Path& out,
                          const Progress& progress, const std::stop_token& stop) {
  for (const Target* target : targets) {
    require_fuzzable(*target);
    llvm_tool("llvm-cov", target->clang);  // Its lack is told before any work.
  }
  const TempFolder work(out);
  const Path root = source_root();
  Coverage all;
  std::map<Sources, Profiles> groups;
  for (const Target* target : targets) {
    progress(target->name);
    const std::vector<std::string> files = corpus_of(*target, out);
    if (files.empty()) all.unfuzzed.push_back(target->name);
    all.inputs += files.size();
    const Sources sources = !target->program.empty() ? Sources::users
                            : target->shape          ? Sources::puzzles
                                                     : Sources::libraries;
    record_profile(*target, files, work.path(), groups[sources], all.failing, stop);
  }
  if (all.inputs == 0)
    throw JobError(
        tr("{0} has no corpus yet; 'banrye fuzz' grows one", targets.front()->argument()));
  for (const auto& [sources, profiles] : groups) {
    const Coverage part = read_tracefile(exported(profiles, work.path()), root, sources, excluded);
    all.files.insert(all.files.end(), part.files.begin(), part.files.end());
    all.tracefile += part.tracefile;
  }
  if (all.files.empty()) throw JobError(tr("--exclude leaves no file to count"));
  all.path = out / "coverage" / "lcov.info";
  write_over(all.path, all.tracefile);
  const bool only_users = groups.size() == 1 && groups.contains(Sources::users);
  if (only_users || !root.empty()) all.page = write_html(all.path);
  return all;
}

}  // namespace banrye::fuzz
