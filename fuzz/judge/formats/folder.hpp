// What a problem is made of, whichever format its folder has. Nothing is run here.
#pragma once

#include "fuzz/problem/problem.hpp"
#include "fuzz/shape/declared.hpp"
#include "fuzz/support/process.hpp"

namespace banrye::fuzz {

/// A case that comes with the problem: a file, or a program that always prints the same one.
struct FixedCase {
  Path input;
  Path answer;  ///< Empty if it has none.
  bool is_program = false;
  bool is_sample = false;
  std::size_t judging = 0;  ///< 0 for the problem's own, and from 1 for one of its others.
};

/// One of the problem's own programs.
struct HelperSource {
  Path path;  ///< A source, a Checktestdata script, or a folder with the scripts `build` or `run`.
  std::vector<std::string> arguments;
  bool follows_kattis = false;                   ///< In how it is called, and how it answers.
  std::map<std::string, std::string> constants;  ///< What stands for each {{NAME}} in it.

  bool operator==(const HelperSource&) const = default;
};

/// How an output is judged: by the checkers, each of which must take it, or else by the match.
struct Judging {
  Match match;
  std::vector<HelperSource> checkers;

  bool operator==(const Judging&) const = default;
};

/// A case is valid if each validator takes it.
struct Validity {
  std::vector<HelperSource> validators;
  /// A valid case. If there is one, a validator that does not work on it is left out.
  Path example;
};

/// For a time limit that is not stated: so many times the slowest accepted solution, rounded up.
struct Timing {
  double multiplier;
  double resolution;
};

struct ProblemFiles {
  About about;
  Path folder;  ///< Empty if the command line gave the problem.
  std::optional<Declared> shape;
  bool drafted = false;         ///< The shape's bounds are guesses.
  bool shape_is_extra = false;  ///< It is not the folder's own, so the folder's cases may not fit.
  Path reference;               ///< It may be empty.
  /// With no `reference`, the first of these that works here is taken for it.
  std::vector<HelperSource> accepted;
  /// The reference is an accepted solution, and no brute force. It can afford every case.
  bool reference_is_accepted = false;
  std::optional<Timing> timing;
  Judging judging;
  std::vector<Judging> other_judgings;
  Validity validation;
  std::vector<Path> generators;
  std::vector<FixedCase> fixed_cases;
  /// The fixed cases are a jury's, and are taken as they are. A checker may need an answer that is
  /// no valid output.
  bool is_package = false;
  bool has_no_input = false;
  std::vector<std::string> notes;  ///< Translated.
  std::vector<Path> settings;      ///< The other files and folders that it was read from.
  /// The files and folders, other than the reference, that give answers away. `grade` hides them.
  std::vector<Path> spoilers;
  std::vector<Path> replaced_programs;  ///< By flags. They give answers away all the same.
};

struct FolderFormat {
  bool (*recognises)(const Path& folder);
  ProblemFiles (*read)(const Path& folder);
};

// Each has a file of its name. folder.cpp lists them, and the first that recognises a folder reads
// it.
extern const FolderFormat problem_toml;
extern const FolderFormat kattis;
extern const FolderFormat testcase_ac;

bool is_problem_folder(const Path& path);
ProblemFiles read_problem_folder(const Path& folder);

std::vector<Path> programs_of(const ProblemFiles& files);

/// A template in this folder, which is compiled in.
std::string_view format_file(std::string_view file_name);

/// A script in scripts/, with this text as its `GIVEN`.
std::string filled_script(std::string_view file_name, const std::string& given);

/// With the value of each constant for its {{NAME}}.
std::string with_constants(std::string text, const std::map<std::string, std::string>& constants);

/// The files directly in a folder whose names start so, sorted.
std::vector<Path> files_starting(const Path& folder, std::string_view start);

/// As UTF-8, or empty if there is no such file.
std::string text_if_there(const Path& path);

}  // namespace banrye::fuzz
