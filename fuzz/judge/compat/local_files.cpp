// The program is run under ptrace, which shows the paths that it tries. It is run again with the
// case at each path that it reads, until it tries no new one. Each file that it writes is then
// tried as its answer, and the smoke test says which choice works.
#include "fuzz/judge/compat/local_files.hpp"

#include <algorithm>
#include <tuple>

namespace banrye::fuzz {
namespace {

using Names = std::vector<std::string>;

bool has_name(const Names& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

// A runtime looks for many files of its own.
bool may_be_data(const std::string& name, const LaunchSpec& spec) {
  const Path path = Path(name).lexically_normal();
  const std::string file = lowered(path.filename().string());
  const auto holds = [&](const Path& folder) {
    return is_within(path, folder) || is_within(path, weakly_canonical(folder));
  };
  const auto is_own = [&](const SourceFile& own) { return own.name == path; };
  return !file.empty() && !file.starts_with('.') && !file.starts_with('<') &&
         !contains(file + ".", ".so.") && !is_source(path) &&
         !is_one_of(Path(file).extension().string(),
                    {".cfg", ".cnf", ".conf", ".json", ".pyc", "._pth", ".class", ".jar", ".zip",
                     ".node", ".properties"}) &&
         !is_system_path(path) && !is_within(path, "/proc") && !is_within(path, "/dev") &&
         !is_within(path, "/sys") && !is_within(path, "/run") && !is_within(path, "/var/db") &&
         std::none_of(spec.view.readable.begin(), spec.view.readable.end(), holds) &&
         std::none_of(spec.files.begin(), spec.files.end(), is_own);
}

// It may ask for a folder too, so the name must be that of a data file.
bool is_looked_for_as_input(const OpenedFile& file) {
  return file.use == OpenedFile::look_for && !file.path.starts_with('/') &&
         is_one_of(lowered(Path(file.path).extension().string()), {".txt", ".in", ".inp", ".dat"});
}

class FileFinder {
 public:
  FileFinder(ProgramUnderTest program, const std::vector<Case>& cases)
      : program_(std::move(program)), cases_(cases) {}

  // A program stops at the first file that it lacks, so each round may show one more.
  void gather() {
    constexpr int most_rounds = 5;
    for (int round = 0; round < most_rounds; ++round) {
      const std::size_t known = count();
      const std::vector<OpenedFile> files = helped(outputs_).opened_on(cases_.front());
      if (files.empty())
        add(inputs_, "input.txt");  // With no ptrace, the usual name is all there is.
      for (const OpenedFile& file : files) {
        const std::string& name = file.path;
        if (file.use == OpenedFile::enter) {
          const bool is_there = name == "." || name == "/" || is_system_path(name);
          if (!is_there && !has_name(folders_, name)) folders_.push_back(name);
        } else if ((file.use != OpenedFile::look_for || is_looked_for_as_input(file)) &&
                   may_be_data(name, program_.program().plain.fresh)) {
          add(file.use == OpenedFile::write ? outputs_ : inputs_, name);
        }
      }
      if (count() == known) break;
      make_relative();
    }
  }

  // Only one file is its answer. The others are logs, and are never judged.
  std::optional<LocalUse> choose(const SmokeResult& without) {
    constexpr std::size_t most_tried = 4;
    if (count() == 0) return std::nullopt;
    LocalUse best = inputs_.empty() ? LocalUse{helped({}), all_folders().front(), LocalUse::folder}
                                    : LocalUse{helped({}), inputs_.front()};
    SmokeResult best_result = smoke_test(best.program, cases_);
    const bool reads =
        !best_result.behaves_like(without) || best_result.runs[0].run.out.size() == 0;
    std::stable_partition(outputs_.begin(), outputs_.end(), [](const std::string& name) {
      return !contains_any(lowered(Path(name).filename().string()), {"err", "log", "debug"});
    });
    const auto merit = [](const SmokeResult& result) {
      return std::tuple(result.right, result.runs[0].answered(), result.runs[0].run.out.size() > 0);
    };
    for (std::size_t index = 0;
         index < std::min(outputs_.size(), most_tried) && !best_result.works(); ++index) {
      ProgramUnderTest program = helped({outputs_[index]});
      SmokeResult result = smoke_test(program, cases_);
      if (merit(result) <= merit(best_result)) continue;
      best = reads && !inputs_.empty()
                 ? LocalUse{std::move(program), inputs_.front()}
                 : LocalUse{std::move(program), outputs_[index], LocalUse::answer};
      best_result = std::move(result);
    }
    // A bug further on may end it just as the lack of its file did.
    if (best_result.behaves_like(without) &&
        (program_.reads(cases_.front()) || !best.program.reads(cases_.front())))
      return std::nullopt;
    const auto was_absolute = [&](const std::string& name) {
      return ("." + name).starts_with(best.name);
    };
    if (std::any_of(made_relative_.begin(), made_relative_.end(), was_absolute))
      best.name.erase(0, 1);
    return best;
  }

 private:
  std::size_t count() const { return inputs_.size() + outputs_.size() + folders_.size(); }

  // Those that it enters or writes in, with its own one last.
  Names all_folders() const {
    Names folders = folders_;
    for (const Path name : outputs_) {
      if (name.has_parent_path()) folders.push_back(name.parent_path());
    }
    folders.emplace_back(".");
    return folders;
  }

  void add(Names& names, const std::string& name) {
    if (!has_name(inputs_, name) && !has_name(outputs_, name)) names.push_back(name);
  }

  // An absolute path may be a real file of the user's, or lie where the sandbox can put nothing.
  void make_relative() {
    const Submission& submission = program_.submission();
    if (submission.source.empty()) return;
    const std::string text = read_source(submission.source).main.text;
    const std::size_t before = made_relative_.size();
    for (Names* names : {&inputs_, &outputs_, &folders_}) {
      for (std::string& name : *names) {
        const bool is_in_source =
            names == &folders_ ||
            contains_any(text, Names{'"' + name + '"', '\'' + name + '\'', '`' + name + '`'});
        if (!name.starts_with('/') || !is_in_source) continue;
        made_relative_.push_back(name);
        name.insert(0, ".");
      }
    }
    if (made_relative_.size() == before) return;
    const auto built = ProgramUnderTest::build(program_.judge(), submission, made_relative_);
    if (built)
      program_ = program_.changed(
          [&](ProgramUnderTest::Setup& setup) { setup.program = built->program(); });
  }

  ProgramUnderTest helped(const Names& outputs) const {
    return program_.changed([&](ProgramUnderTest::Setup& setup) {
      setup.program.change_specs([&](LaunchSpec& spec) {
        spec.local_files = {inputs_, outputs, all_folders()};
      });
    });
  }

  ProgramUnderTest program_;
  const std::vector<Case>& cases_;
  Names inputs_;
  Names outputs_;
  Names folders_;
  Names made_relative_;
};

}  // namespace

std::optional<LocalUse> find_local_files(const ProgramUnderTest& program,
                                         const std::vector<Case>& cases,
                                         const SmokeResult& without) {
  FileFinder finder(program, cases);
  finder.gather();
  return finder.choose(without);
}

}  // namespace banrye::fuzz
