// The names come from watching what it opens. Those in its source stand in where that cannot be
// done, and for a file that it opens only if it is there.

#include "fuzz/judge/habits/local_files.hpp"

#include <algorithm>

namespace banrye::fuzz {
namespace {

using Names = std::vector<std::string>;

bool has_name(const Names& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

// A runtime looks for many files of its own.
bool may_be_data(const std::string& name, const Recipe& recipe) {
  const Path path = Path(name).lexically_normal();
  const std::string file = lowered(path.filename().string());
  const auto holds = [&](const Path& folder) {
    return is_within(path, folder) || is_within(path, weakly_canonical(folder));
  };
  const auto is_own = [&](const SourceFile& own) { return own.name == path; };
  return !file.empty() && !file.starts_with('.') && !file.starts_with('<') &&
         !contains(file + ".", ".so.") && !language_of(path) &&
         !is_one_of(Path(file).extension().string(),
                    {".cfg", ".cnf", ".conf", ".json", ".pyc", "._pth", ".class", ".jar", ".zip",
                     ".node", ".properties"}) &&
         !is_system_path(path) && !is_within(path, "/proc") && !is_within(path, "/dev") &&
         !is_within(path, "/sys") && !is_within(path, "/run") && !is_within(path, "/var/db") &&
         std::none_of(recipe.view.readable.begin(), recipe.view.readable.end(), holds) &&
         std::none_of(recipe.files.begin(), recipe.files.end(), is_own);
}

class FileFinder {
 public:
  FileFinder(const Prober& prober, Program program, const Rebuild& rebuild)
      : prober_(prober), program_(std::move(program)), rebuild_(rebuild) {}

  // A program stops at the first file that it lacks, so each round may show one more.
  void gather() {
    constexpr int most_rounds = 5;
    for (int round = 0; round < most_rounds; ++round) {
      const std::size_t known = count();
      for (const std::string& line : prober_.opened_by(helped(outputs_))) {
        const std::string name = line.substr(2);
        if (line[0] == 'd') {
          const bool is_there = name == "." || name == "/" || is_system_path(name);
          if (!is_there && !has_name(folders_, name)) folders_.push_back(name);
        } else if (may_be_data(name, program_.plain.fresh)) {
          add(line[0] == 'w' ? outputs_ : inputs_, name);
          if (line[0] == 'r' && first_read_.empty()) first_read_ = name;
        }
      }
      if (round == 0) add_named_files();
      if (count() == known) break;
      make_relative();
    }
  }

  // Only one file is its answer. The others are logs, and are never judged.
  std::optional<LocalUse> choose(const Probed& without) {
    constexpr std::size_t most_tried = 4;
    if (count() == 0) return std::nullopt;
    std::stable_partition(inputs_.begin(), inputs_.end(),
                          [&](const std::string& name) { return name.ends_with(first_read_); });
    LocalUse best = inputs_.empty() ? LocalUse{helped({}), all_folders().front(), LocalUse::folder}
                                    : LocalUse{helped({}), inputs_.front()};
    Probed best_probed = prober_.probe(best.program);
    const bool reads =
        !best_probed.behaves_like(without) || best_probed.runs[0].run.out.size() == 0;
    std::stable_partition(outputs_.begin(), outputs_.end(), [](const std::string& name) {
      return !contains_any(lowered(Path(name).filename().string()), {"err", "log", "debug"});
    });
    const auto merit = [](const Probed& probed) {
      return std::tuple(probed.right, probed.runs[0].answered(), probed.runs[0].run.out.size() > 0);
    };
    for (std::size_t index = 0;
         index < std::min(outputs_.size(), most_tried) && !best_probed.works(); ++index) {
      Program program = helped({outputs_[index]});
      Probed probed = prober_.probe(program);
      if (merit(probed) <= merit(best_probed)) continue;
      best = reads && !inputs_.empty()
                 ? LocalUse{std::move(program), inputs_.front()}
                 : LocalUse{std::move(program), outputs_[index], LocalUse::answer};
      best_probed = std::move(probed);
    }
    // A bug further on may end it just as the lack of its file did.
    if (best_probed.behaves_like(without) &&
        (prober_.is_read_by(program_) || !prober_.is_read_by(best.program)))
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

  void add_named_files() {
    const Names seen = inputs_;
    const Names written = outputs_;
    // In __dirname + "/input.txt", the string is only the end of the name.
    const auto is_part = [&](const std::string& name) {
      const auto ends = [&](const std::string& whole) {
        return whole != name && ("/" + whole).ends_with(name);
      };
      return name.starts_with('/') && (std::any_of(seen.begin(), seen.end(), ends) ||
                                       std::any_of(written.begin(), written.end(), ends));
    };
    for (const std::string& name : program_.files.outputs) {
      if (!is_part(name)) add(outputs_, name);
    }
    for (const std::string& name : program_.files.inputs) {
      if (!is_part(name)) add(inputs_, name);
    }
  }

  // An absolute path may be a real file of the user's, or lie where the sandbox can put nothing.
  void make_relative() {
    const std::size_t before = made_relative_.size();
    for (Names* names : {&inputs_, &outputs_, &folders_}) {
      for (std::string& name : *names) {
        const bool is_in_source = names == &folders_ || has_name(program_.files.inputs, name) ||
                                  has_name(program_.files.outputs, name);
        if (!name.starts_with('/') || !is_in_source) continue;
        made_relative_.push_back(name);
        name.insert(0, ".");
      }
    }
    if (made_relative_.size() == before) return;
    if (Built built = rebuild_(made_relative_)) program_ = std::move(*built);
  }

  Program helped(const Names& outputs) const {
    Program program = program_;
    program.change_recipes([&](Recipe& recipe) {
      recipe.input_names = inputs_;
      recipe.output_names = outputs;
      recipe.folder_names = all_folders();
    });
    return program;
  }

  const Prober& prober_;
  Program program_;
  const Rebuild& rebuild_;
  Names inputs_;
  Names outputs_;
  Names folders_;
  std::string first_read_;  // A better name for a note than one that was guessed.
  Names made_relative_;
};

}  // namespace

std::optional<LocalUse> find_local_files(const Prober& prober, const Program& program,
                                         const Probed& without, const Rebuild& rebuild) {
  FileFinder finder(prober, program, rebuild);
  finder.gather();
  return finder.choose(without);
}

}  // namespace banrye::fuzz
