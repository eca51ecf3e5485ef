// A package in the Kattis problem package format, by its versions legacy and 2025-09. BAPCtools and
// DOMjudge keep a time limit beside it, in files of their own.

#include "fuzz/judge/formats/kattis_data.hpp"
#include "fuzz/judge/formats/kattis_programs.hpp"
#include "fuzz/judge/formats/yaml.hpp"
#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {
namespace {

class PackageReader {
 public:
  explicit PackageReader(const Path& folder) : folder_(folder) {
    read_yaml(folder / "problem.yaml", {}, [&](const YAML::Node& keys) {
      read_kind(keys);
      read_limits(keys["limits"]);
      read_constants(keys["constants"]);
      flags_ = words_in(value_or(keys, "validator_flags", std::string()));
      const YAML::Node name = keys["name"];
      files.about.title = !name || !name.IsMap() ? value_or(keys, "name", std::string())
                                                 : value_or(name, "en", std::string());
    });
    read_other_tools_files();
    files.about.derives_seconds = files.timing.has_value();
    read_statement();
    read_programs();
    read_kattis_data(folder, flags_, constants_, files);
  }

  // The limits are the format's typical defaults.
  ProblemFiles files{
      .about = {.megabytes = 2048, .takes_any_main_class = true, .output_megabytes = 8},
      .reference_is_accepted = true,
      .timing = Timing{5, 1},
      .is_package = true};

 private:
  void read_kind(const YAML::Node& keys) {
    const std::string version = value_or(keys, "problem_format_version", std::string("legacy"));
    is_legacy_ = version.starts_with("legacy");
    if (!is_legacy_ && !contains_any(version, {"2023-07", "2025-09", "draft"}))
      refuse_package(folder_, tr("in version {0} of the package format", version));
    const YAML::Node type = keys["type"];
    const std::string kinds =
        (type && type.IsSequence() ? join(type.as<std::vector<std::string>>(), " ")
                                   : value_or(keys, "type", std::string())) +
        " " + value_or(keys, "validation", std::string());
    if (contains(kinds, "interactive")) refuse_package(folder_, tr("an interactive problem"));
    if (contains(kinds, "multi-pass")) refuse_package(folder_, tr("a multi-pass problem"));
    if (contains(kinds, "submit-answer")) refuse_package(folder_, tr("a submit-answer problem"));
    if (is_one_of("score", words_of(kinds)))
      refuse_package(folder_, tr("a scoring problem whose output validator gives the score"));
    if (contains(kinds, "scoring"))
      files.notes.push_back(
          tr("This is a scoring problem. No score is given: a solution passes only "
             "if it is right on every case of every group."));
    is_custom_ = contains(kinds, "custom");
  }

  void set_seconds(double seconds) {
    files.about.seconds = std::clamp(seconds, 0.1, 3600.0);
    files.timing.reset();
  }

  void read_limits(const YAML::Node& limits) {
    About& about = files.about;
    about.megabytes = std::clamp(value_or(limits, "memory", about.megabytes), 32, 1 << 20);
    about.output_megabytes =
        std::clamp(value_or(limits, "output", about.output_megabytes), 1, 1 << 14);
    const double multiplier =
        is_legacy_
            ? value_or(limits, "time_multiplier", 5.0)
            : value_or(value_or(limits, "time_multipliers", YAML::Node()), "ac_to_time_limit", 2.0);
    files.timing = {std::max(multiplier, 1.0),
                    std::max(value_or(limits, "time_resolution", 1.0), 0.1)};
    if (const double seconds = value_or(limits, "time_limit", 0.0); seconds > 0)
      set_seconds(seconds);
  }

  void read_constants(const YAML::Node& constants) {
    if (!constants || !constants.IsMap()) return;
    for (const auto& entry : constants) {
      using Variants = std::map<std::string, std::string>;
      const auto name = entry.first.as<std::string>();
      Variants variants = entry.second.IsMap()
                              ? entry.second.as<Variants>()
                              : Variants{{"value", entry.second.as<std::string>()}};
      constants_[name] = variants["value"];
      for (const auto& [variant, value] : variants)
        constants_[format("{}.{}", name, variant)] = value;
    }
  }

  void read_other_tools_files() {
    const std::string ini = text_if_there(folder_ / "domjudge-problem.ini");
    const auto setting = [&](std::string_view key) {
      for (const std::string_view line : lines_of(ini)) {
        const std::size_t sign = line.find('=');
        if (sign != line.npos && trimmed(line.substr(0, sign)) == key)
          return replaced(replaced(trimmed(line.substr(sign + 1)), "'", ""), "\"", "");
      }
      return std::string();
    };
    if (!is_one_of(setting("special_run"), {"", "run"}))
      refuse_package(folder_, tr("an interactive problem"));
    is_custom_ = is_custom_ || !is_one_of(setting("special_compare"), {"", "compare"});
    for (const auto& [name, text] : {std::pair(".timelimit", text_if_there(folder_ / ".timelimit")),
                                     std::pair("domjudge-problem.ini", setting("timelimit"))}) {
      if (!files.timing || trimmed(text).empty()) continue;
      const std::optional<long double> seconds = number_in(trimmed(text));
      if (!(seconds > 0))
        throw JobError(
            tr("{0}: the time limit must be a number of seconds", (folder_ / name).string()));
      set_seconds(static_cast<double>(*seconds));
    }
  }

  void read_statement() {
    std::vector<Path> texts;
    for (const char* name : {"statement", "problem_statement"}) {
      for (const Path& path : files_starting(folder_ / name, "problem.")) {
        if (is_one_of(path.extension().string(), {".md", ".tex"})) texts.push_back(path);
      }
    }
    const auto is_foreign = [](const Path& path) {
      return !is_one_of(path.stem().string(), {"problem", "problem.en"});
    };
    if (!texts.empty())
      files.about.statement = text_if_there(std::ranges::min(texts, {}, is_foreign));
  }

  void read_programs() {
    if (!inputs_in(folder_ / "include").empty())
      refuse_package(folder_, tr("a problem that adds its own code to each solution"));
    if (is_directory(folder_ / "static_validator"))
      files.notes.push_back(tr("The package's static validator is not run."));
    for (const char* name : {"input_validators", "input_format_validators"}) {
      for (const HelperSource& one : programs_in(folder_ / name, constants_))
        files.validation.validators.push_back(one);
    }
    // A legacy package may hold one that it does not use.
    std::vector<HelperSource>& checkers = files.judging.checkers;
    if (is_custom_ || !is_legacy_)
      checkers = programs_in(folder_ / "output_validators", constants_);
    if (const Path one = program_at(folder_ / "output_validator");
        !one.empty() && (is_custom_ || !is_legacy_))
      checkers = {{one, {}, true, constants_}};
    const bool has_some = !entries_of_package(folder_ / "output_validator").empty();
    if ((is_custom_ || (has_some && !is_legacy_)) && checkers.empty())
      throw JobError(tr("{0} asks for its own output validator, but no program was found for it",
                        folder_.string()));
    files.accepted = programs_in(folder_ / "submissions" / "accepted", constants_);
    std::erase_if(files.accepted, [](const HelperSource& one) { return !is_source(one.path); });
    std::ranges::stable_sort(files.accepted, {}, [](const HelperSource& one) {
      const Language& language = language_of(one.path);
      return std::tuple(language.is_outdated, !language.is_quick, language.allowance.time_factor);
    });
    files.settings = {folder_ / "problem.yaml", folder_ / "data" / "sample",
                      folder_ / "data" / "secret"};
    for (const Path& entry : entries_of_package(folder_)) {
      if (!is_one_of(entry.filename().string(), {"attachments", "statement", "problem_statement"}))
        files.spoilers.push_back(entry);
    }
  }

  const Path& folder_;
  bool is_legacy_ = true;
  bool is_custom_ = false;
  std::vector<std::string> flags_;
  std::map<std::string, std::string> constants_;
};

bool is_a_package(const Path& folder) {
  std::error_code unreadable;
  return exists(folder / "problem.yaml", unreadable) ||
         is_directory(folder / "data" / "secret", unreadable);
}

}  // namespace

const FolderFormat kattis{is_a_package,
                          [](const Path& folder) { return PackageReader(folder).files; }};

}  // namespace banrye::fuzz
