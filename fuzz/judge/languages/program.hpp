// From a source file or a command to something that a sandbox can run.
#pragma once

#include "banrye/core/result.hpp"
#include "fuzz/judge/languages/dependencies.hpp"
#include "fuzz/judge/languages/toolchain.hpp"
#include "fuzz/judge/sandbox/runner.hpp"

namespace banrye::fuzz {

struct Program {
  const Language* language = nullptr;
  LaunchSpecs plain;
  std::optional<LaunchSpecs> sanitized;
  std::string built_as;      ///< The name that its main file has in the sandbox, if not its own.
  std::vector<Path> builds;  ///< Its folders in the cache, the ordinary build first.
  std::string dialect;       ///< Such as "gnu++17", where several were open to choice.
  /// For a reference: as it runs, it may load an installed library, which its build did not read.
  bool loads_more = false;
  std::vector<std::string> notes;
  std::string file_name;
  std::vector<std::string> made_relative;

  void change_specs(const std::function<void(LaunchSpec&)>& change);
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
  helper,        ///< Its speed matters less than that of its build: testlib takes long to optimise.
  coverage,      ///< It lists on stderr what it reached.
  instrumented,  ///< It calls a probe; see instrument/probe.hpp.
  stepped,       ///< The same. If its language allows, the library's steps burn fuel too.
  edited,  ///< As `instrumented`, but built in haste. With `sanitize`, its only build is sanitized.
};

struct BuildOptions {
  const Isolation& isolation;
  Path cache;
  std::stop_token stop;
  bool strict = false;
  bool sanitize = true;
  std::size_t megabytes = 1024;  ///< The limit that it will run under.
  SearchPath search_path;
  Purpose purpose = Purpose::judged;
  std::vector<std::string> made_relative;  ///< Absolute paths in it that get a dot in front.
  std::optional<std::string> text;         ///< Stands in for that of the main file.
  std::string dialect;                     ///< If it is known, no other is tried.
  bool warm = true;
  bool takes_any_main_class = false;  ///< With no allowance.

  bool has_probe() const { return purpose >= Purpose::instrumented; }
};

/// A compiler that fails through no fault of the source is a JobError.
Built build_source(Source source, const BuildOptions& options);
inline Built build_source(const Path& path, const BuildOptions& options) {
  return build_source(read_source(path), options);
}

/// Words that name existing files are made absolute, and those files are shown to the program.
Built build_command(const Command& command, const BuildOptions& options);

// The rest is for the languages' builders.

/// Some files, and the commands that turn them into a program, run in order in their folder.
struct Build {
  std::vector<SourceFile> files;
  std::vector<Command> commands;
  std::vector<Tool> tools;
  std::vector<std::string> variables;
  Path tools_cache;  ///< CACHE/EXTENSION, if the tools keep what serves other builds too.
};

/// For a build that has made the file "program".
Program executable_in(const Path& folder, const std::string& built_as);

/// For an interpreter, which is the build's first tool. The files are copied into each scratch
/// folder, beside the program's local files. The flags go before the main file's name. `warm_flags`
/// start the language's host, and are empty if it has none.
Built build_script(const Source& source, const std::string& built_as, const Build& build,
                   const Dependencies& dependencies, const Command& warm_flags,
                   const Command& fresh_flags, const BuildOptions& options);

/// `tool` takes the place of the command's first word.
Program program_of_command(const Language& language, const Tool& tool, const Command& command);

/// The compiler's message, for a source that was built under this name, with what was left unread.
CompileError explained(CompileError error, const Source& source, std::string_view built_as,
                       const Dependencies& dependencies = {});

/// For something that a judge would refuse: an error under --strict, and otherwise a note.
Built with_allowance(Built built, std::string note, const BuildOptions& options);

}  // namespace banrye::fuzz
