#include "fuzz/judge/formats/kattis_data.hpp"
#include <set>
#include "fuzz/judge/formats/kattis_programs.hpp"
#include "fuzz/judge/formats/yaml.hpp"

namespace banrye::fuzz {
namespace {

using Arguments = std::vector<std::string>;

// What a group's files say, or those of the groups around it.
struct GroupFlags {
  std::map<std::string, Arguments> of_validators;  // By name. The empty name stands for all.
  Arguments of_checkers;

  bool operator==(const GroupFlags&) const = default;
  bool operator<(const GroupFlags& other) const {
    return std::tie(of_validators, of_checkers) < std::tie(other.of_validators, other.of_checkers);
  }
};

Arguments arguments_in(const YAML::Node& node) {
  if (node.IsNull()) return {};
  return node.IsSequence() ? node.as<Arguments>() : words_in(node.as<std::string>());
}

std::map<std::string, Arguments> arguments_by_name(const YAML::Node& node) {
  if (!node.IsMap()) return {{"", arguments_in(node)}};
  if (node["name"] && node["flags"])
    return {{Path(node["name"].as<std::string>()).stem(), arguments_in(node["flags"])}};
  std::map<std::string, Arguments> all;
  for (const auto& entry : node)
    all[Path(entry.first.as<std::string>()).stem()] = arguments_in(entry.second);
  return all;
}

// The default output validator's.
Match match_for(const Arguments& flags, const Path& package) {
  Match match{.ignores_case = true};
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const std::string& name = *flag;
    const bool is_absolute = is_one_of(name, {"float_tolerance", "float_absolute_tolerance"});
    const bool is_relative = is_one_of(name, {"float_tolerance", "float_relative_tolerance"});
    if (name == "case_sensitive") {
      match.ignores_case = false;
    } else if (name == "space_change_sensitive") {
      match.blanks = Blanks::exact;
    } else if ((is_absolute || is_relative) && flag + 1 != flags.end() && number_in(flag[1]) >= 0) {
      const auto value = static_cast<double>(*number_in(*++flag));
      const Tolerance before = match.tolerance.value_or(Tolerance());
      match.tolerance = {is_absolute ? value : before.absolute,
                         is_relative ? value : before.relative};
    } else {
      throw JobError(
          tr("{0}: the default output validator does not understand '{1}' in its flags '{2}'",
             package.string(), name, join(flags, " ")));
    }
  }
  return match;
}

class DataReader {
 public:
  DataReader(const Path& package, const std::map<std::string, std::string>& constants)
      : package_(package), constants_(constants) {
    const GroupFlags top = flags_of_group(package / "data", {});
    for (const char* name : {"sample", "secret"}) read_group(package / "data" / name, top, 0);
  }

  struct Found {
    FixedCase fixed;
    GroupFlags flags;
    std::uintmax_t bytes;
  };

  std::vector<Found> found;
  std::vector<Path> lone_answers;

 private:
  GroupFlags with_file(const Path& file, GroupFlags flags) const {
    read_yaml(file, constants_, [&](const YAML::Node& keys) {
      if (keys["args"] && !arguments_in(keys["args"]).empty())
        refuse_package(package_, tr("a problem whose cases have command-line arguments"));
      for (const char* key : {"input_validator_flags", "input_validator_args"}) {
        if (keys[key]) flags.of_validators = arguments_by_name(keys[key]);
      }
      for (const char* key : {"output_validator_flags", "output_validator_args"}) {
        if (!keys[key]) continue;
        const std::map<std::string, Arguments> all = arguments_by_name(keys[key]);
        flags.of_checkers = all.empty() ? Arguments() : all.begin()->second;
      }
    });
    return flags;
  }

  GroupFlags flags_of_group(const Path& folder, const GroupFlags& around) const {
    return with_file(folder / "test_group.yaml", with_file(folder / "testdata.yaml", around));
  }

  void read_group(const Path& folder, const GroupFlags& around, int depth) {
    constexpr int deepest = 16;  // A link may lead in a circle.
    const GroupFlags flags = flags_of_group(folder, around);
    for (const Path& path : entries_of_package(folder)) {
      if (path.extension() == ".files")
        refuse_package(package_, tr("a problem whose cases have files besides their input"));
      if (std::error_code circle; is_directory(path, circle) && depth < deepest)
        read_group(path, flags, depth + 1);
      if (path.extension() == ".ans" && !exists(Path(path).replace_extension(".in")))
        lone_answers.push_back(path);
      if (path.extension() != ".in") continue;
      if (!is_regular_file(path)) read_file(path);  // It says why.
      const Path answer = Path(path).replace_extension(".ans");
      found.push_back({{.input = path,
                        .answer = is_regular_file(answer) ? answer : Path(),
                        .is_sample = is_within(path, package_ / "data" / "sample")},
                       with_file(Path(path).replace_extension(".yaml"), flags),
                       file_size(path)});
    }
  }

  const Path& package_;
  const std::map<std::string, std::string>& constants_;
};

}  // namespace

void read_kattis_data(const Path& package, const Arguments& flags,
                      const std::map<std::string, std::string>& constants, ProblemFiles& files) {
  using Found = DataReader::Found;
  DataReader data(package, constants);
  std::vector<Found>& found = data.found;
  if (!data.lone_answers.empty())
    files.notes.push_back(
        tr("{0} of the package's answers have no input, so those cases were not tried. One is {1}",
           data.lone_answers.size(), data.lone_answers.front().string()));
  if (found.empty())
    throw JobError(
        tr("{0} has no case in data/sample or data/secret; if BAPCtools makes its data, "
           "run 'bt generate' there first",
           package.string()));
  // Subtasks share cases, and the last takes the widest, so it wins a tie.
  std::map<GroupFlags, std::size_t> members;
  GroupFlags usual = found.back().flags;
  for (const Found& one : found) {
    if (!one.fixed.is_sample && ++members[one.flags] >= members[usual]) usual = one.flags;
  }
  if (members.empty()) files.notes.push_back(tr("The package has no secret cases, only samples."));
  std::stable_sort(found.begin(), found.end(), [](const Found& one, const Found& other) {
    return std::pair(!one.fixed.is_sample, one.bytes) <
           std::pair(!other.fixed.is_sample, other.bytes);
  });

  const auto judging_by = [&, checkers = files.judging.checkers](const GroupFlags& group) {
    Arguments all = flags;
    all.insert(all.end(), group.of_checkers.begin(), group.of_checkers.end());
    Judging judging{checkers.empty() ? match_for(all, package) : Match(), checkers};
    for (HelperSource& checker : judging.checkers) checker.arguments = all;
    return judging;
  };
  files.judging = judging_by(usual);
  std::vector<Judging>& others = files.other_judgings;
  std::set<std::pair<Path, std::size_t>> seen;
  for (Found& one : found) {
    if (one.flags == usual && files.validation.example.empty())
      files.validation.example = one.fixed.input;
    if (const Judging own = judging_by(one.flags); own != files.judging) {
      one.fixed.judging = std::find(others.begin(), others.end(), own) - others.begin() + 1;
      if (one.fixed.judging > others.size()) others.push_back(own);
    }
    if (seen.emplace(canonical(one.fixed.input), one.fixed.judging).second)
      files.fixed_cases.push_back(one.fixed);
  }
  for (HelperSource& validator : files.validation.validators) {
    const Path name = std::next(validator.path.lexically_relative(package).begin())->stem();
    validator.arguments = usual.of_validators[usual.of_validators.contains("") ? "" : name];
  }
}

std::vector<std::string> words_in(std::string_view text) {
  const std::vector<std::string_view> words = words_of(text);
  return {words.begin(), words.end()};
}

void refuse_package(const Path& package, const std::string& kind) {
  throw JobError(tr("{0} is {1}, which banrye cannot judge", package.string(), kind));
}

}  // namespace banrye::fuzz
