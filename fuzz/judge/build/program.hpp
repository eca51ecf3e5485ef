// From a source file or a command to something that a sandbox can run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "banrye/core/result.hpp"
#include "fuzz/judge/build/named_files.hpp"
#include "fuzz/judge/build/siblings.hpp"
#include "fuzz/judge/run/sandbox.hpp"

namespace banrye::fuzz {

/// The ways to run one build. Only `fresh` ever decides anything.
struct Recipes {
  Recipe fresh;
  std::optional<Recipe> warm;
};

struct Program {
  Language language = Language::other;
  std::string file_name;
  Recipes plain;
  std::optional<Recipes> sanitized;
  LocalFiles files;
  std::vector<std::string> notes;
  std::string built_as;      ///< The name that its main file has in the sandbox, if not its own.
  std::vector<Path> builds;  ///< Its folders in the cache, the ordinary build first.
  std::string dialect;       ///< Of C or C++, such as "gnu++17".
  std::vector<std::string> made_relative;
  /// For a reference: as it runs, it may load an installed library, which its build did not read.
  bool loads_more = false;

  void change_recipes(const std::function<void(Recipe&)>& change);
  /// A message about it, with its own file's name for ours.
  std::string in_own_names(std::string_view message) const;
};

struct CompileError {
  std::string message;
  bool is_the_tools = false;  ///< The fault is not the source's.
};

using Built = Result<Program, CompileError>;

enum class Purpose : std::uint8_t {
  judged,
  reference,
  helper,    ///< Its speed matters less than that of its build: testlib takes long to optimise.
  coverage,  ///< It lists on stderr what it reached, in C, C++ and Python.
  woven,     ///< It calls a probe; see inside/probe.hpp.
  edited,    ///< The same, but built in haste. With `sanitize`, its only build is sanitized.
};

struct BuildOptions {
  const Isolation& isolation;
  Path cache;
  bool strict = false;
  bool sanitize = true;
  std::size_t megabytes = 1024;  ///< The limit that it will run under.
  Surroundings surroundings;
  Purpose purpose = Purpose::judged;
  std::vector<std::string> made_relative;  ///< Absolute paths in it that get a dot in front.
  std::optional<std::string> text;         ///< Stands in for that of the main file.
  std::string dialect;                     ///< If it is known, no other is tried.
  bool warm = true;

  bool has_probe() const { return purpose >= Purpose::woven; }
};

/// A compiler that fails through no fault of the source is a Trouble.
Built build_source(const Path& path, const BuildOptions& options);

/// Words that name existing files are made absolute, and those files are shown to the program.
/// `go run FILE` would compile for each case, so that file is built once instead.
Built program_of_command(const Command& command, const BuildOptions& options);

// One for each family of languages.
Built build_native(const Source& source, const BuildOptions& options);
Built build_jvm(const Source& source, const BuildOptions& options);
Built build_script(const Source& source, const BuildOptions& options);
Built build_rust(const Source& source, const BuildOptions& options);
Built build_go(const Source& source, const BuildOptions& options);

/// One of banrye's own programs. Its classes are in classes/.
Result<Path, CompileError> compile_java(std::vector<SourceFile> files, const BuildOptions& options);

/// The compiler's message, for a source that was built under this name, with what was left unread.
CompileError explained(CompileError error, const Source& source, std::string_view built_as,
                       const Siblings& siblings = {});

/// A host or a template of the judge, which is compiled in.
std::string_view stored_host(std::string_view file_name);

}  // namespace banrye::fuzz
