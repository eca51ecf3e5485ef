// What a problem is made of, whichever format its folder has. Nothing is run here.
#pragma once

#include "fuzz/problem/problem.hpp"
#include "fuzz/shape/declared.hpp"
#include "fuzz/support/files.hpp"

namespace banrye::fuzz {

/// A case that comes with the problem: a file, or a program that always prints the same one.
struct FixedCase {
  Path input;
  Path answer;  ///< Empty if it has none.
  bool is_program = false;
};

/// A path that is empty stands for a program that the problem does not have.
struct ProblemFiles {
  About about;
  Path folder;  ///< Empty if the command line gave the problem.
  std::optional<Declared> shape;
  bool drafted = false;  ///< The shape's bounds are guesses.
  Path reference;
  /// The reference is an accepted solution, and no brute force. It can afford every case.
  bool reference_is_accepted = false;
  Path checker;
  Path validator;
  std::vector<Path> generators;
  std::optional<double> tolerance;
  Match match = Match::tokens;
  std::vector<FixedCase> fixed_cases;
  bool has_no_input = false;
  std::vector<Path> settings;  ///< The other files and folders that it was read from.
  /// The files and folders, other than the reference, that give answers away. `grade` hides them.
  std::vector<Path> spoilers;
};

struct FolderFormat {
  bool (*recognises)(const Path& folder);
  ProblemFiles (*read)(const Path& folder);
};

// Each has a file of its name. folder.cpp lists them, and the first that recognises a folder reads
// it.
extern const FolderFormat problem_toml;
extern const FolderFormat testcase_ac;

bool is_problem_folder(const Path& path);
ProblemFiles read_problem_folder(const Path& folder);

/// A template in this folder, which is compiled in.
std::string_view format_file(std::string_view file_name);

/// The files directly in a folder whose names start so, sorted.
std::vector<Path> files_starting(const Path& folder, std::string_view start);

/// As UTF-8, or empty if there is no such file.
std::string text_if_there(const Path& path);

}  // namespace banrye::fuzz
