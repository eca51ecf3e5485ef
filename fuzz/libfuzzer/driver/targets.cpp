#include "fuzz/libfuzzer/driver/targets.hpp"
#include <deque>
#include <map>
#include <sstream>
#include "fuzz/libfuzzer/driver/replay.hpp"
#include "fuzz/libfuzzer/worker/subcommands.hpp"
#include "fuzz/libfuzzer/worker/worker.hpp"
#include "fuzz/shape/declared.hpp"

namespace banrye::fuzz {
namespace {

struct Described {
  Target target;
  std::string declaration;
  std::string error;  // One test's does not keep the others from being chosen.
};

void read_description(std::string_view line, const std::string& path, std::deque<Described>& all) {
  const auto after = [&](std::string_view label) { return std::string(line.substr(label.size())); };
  const bool is_test = line.starts_with(test_label);
  if (is_test ||
      (all.empty() && (line.starts_with(shape_label) || line.starts_with(error_label)))) {
    const std::string name = is_test ? after(test_label) : Path(path).filename().string();
    all.push_back({{.name = name,
                    .problem = name,
                    .takes_mutants = false,
                    .program = path,
                    .is_test = is_test}});
  }
  if (all.empty()) return;
  Described& last = all.back();
  if (line.starts_with(shape_label)) last.declaration += after(shape_label) + '\n';
  if (line.starts_with(corpus_label)) last.target.corpus = after(corpus_label);
  if (line.starts_with(error_label)) last.error = after(error_label);
  if (line.starts_with(limits_label))
    std::istringstream(after(limits_label)) >> last.target.longest_input >>
        last.target.has_larger >> last.target.clang;
}

// Any other libFuzzer program ignores all but the last flag, which ends it.
std::deque<Described>& described(const std::string& path) {
  static std::map<std::string, std::deque<Described>> known;
  if (known.contains(path)) return known.at(path);
  if (find_program(path).empty()) throw JobError(tr("{0} is not a program that can be run", path));
  Command command = flags_for_test("");
  command.insert(command.begin(), std::filesystem::absolute(path));
  command.insert(command.end(), {"--banrye_describe", "-runs=0"});
  std::deque<Described> all;
  std::string log;
  const auto read = [&](std::string_view line) {
    read_description(line, path, all);
    if (!line.empty() && log.size() < 2000) log.append(line) += '\n';
  };
  if (run_to_end(command, read, kill_at(Deadline(60)), {sanitizer_variables()}) != 0 &&
      (all.empty() || all.back().error.empty()))
    throw JobError(tr("{0} does not work:\n{1}", path, trimmed(log)));
  return known[path] = std::move(all);
}

// No other program in the folder is run. The mark is put together here, or this program would have
// it.
std::vector<std::string> programs_in(const Path& folder) {
  const std::string mark = format("==banrye== {}", "a program with targets");
  std::vector<std::string> programs;
  namespace fs = std::filesystem;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied),
       end;
       entry != end; ++entry) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "CMakeFiles") {
      entry.disable_recursion_pending();
    } else if (!entry->is_symlink() && entry->is_regular_file() &&
               access(entry->path().c_str(), R_OK | X_OK) == 0 &&
               !is_one_of(entry->path().extension().string(), {".a", ".o", ".so"})) {
      const std::string bytes = read_file(entry->path());
      if (bytes.starts_with("\177ELF") && contains(bytes, mark)) programs.push_back(entry->path());
    }
  }
  std::sort(programs.begin(), programs.end());
  return programs;
}

const Target& opened(Described& one) {
  if (!one.error.empty()) throw JobError(format("{}: {}", one.target.program, one.error));
  if (!one.target.shape)
    one.target.shape =
        std::make_shared<Shape>(Declared(one.declaration, {one.target.program}).shape());
  return one.target;
}

}  // namespace

Targets find_targets(const Targets& built_in, std::string_view name, std::string_view test) {
  const bool is_ours = std::any_of(built_in.begin(), built_in.end(),
                                   [&](const Target* target) { return target->name == name; });
  const std::string path = contains(name, "/") ? std::string(name) : format("./{}", name);
  std::error_code unknown;
  const bool is_folder = !name.empty() && std::filesystem::is_directory(path, unknown);
  if (is_ours || (!contains(name, "/") && !is_folder && find_program(path).empty()))
    return {&target_named(name, built_in)};

  std::vector<const Target*> targets;
  std::vector<std::string> names;
  for (const std::string& program :
       is_folder ? programs_in(contains(name, "/") ? path : std::string(name))
                 : std::vector{path}) {
    for (Described& one : described(program)) {
      const std::string& own = names.emplace_back(one.target.name);
      const bool is_disabled = own.starts_with("DISABLED_") || contains(own, ".DISABLED_");
      if (test.empty() ? !is_disabled : own == test) targets.push_back(&opened(one));
    }
  }
  if (!targets.empty()) return targets;
  if (!names.empty() && !test.empty())
    throw JobError(tr("{0} has no test '{1}'; choose from {2}", name, test, join(names, ", ")));
  throw JobError(
      is_folder
          ? tr("{0} holds no program that banrye_add_tests or banrye_add_target has built", name)
          : tr("{0} is not a target, and has no BANRYE_TEST; if another release of banrye built "
               "it, build it again",
               path));
}

const Target& find_target(const Targets& built_in, std::string_view name, std::string_view test) {
  const std::vector<const Target*> targets = find_targets(built_in, name, test);
  if (targets.size() == 1) return *targets.front();
  std::vector<std::string> names;
  names.reserve(targets.size());
  for (const Target* target : targets) names.push_back(target->name);
  throw JobError(tr("{0} has several tests; choose one with --test: {1}", name, join(names, ", ")));
}

}  // namespace banrye::fuzz
