// What the languages of the JVM share.
#pragma once

#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {

inline constexpr Allowance jvm_allowance{2, 1, 2, 16};

Tool find_java(std::string_view name = "java");

/// With the flags that suit a short run.
Command java_command(const Tool& java);
/// A JobError if it is only a runtime.
Command javac_command(const Tool& java);

/// The classes are then in classes/ of the folder that it gives.
Result<Path, CompileError> compile_classes(Command compiler, std::vector<SourceFile> files,
                                           std::vector<Tool> tools, const BuildOptions& options);

struct JvmBuild {
  Command compiler;
  std::vector<SourceFile> files;  ///< The main one first, under the name that it must have.
  std::vector<Tool> tools;        ///< The JVM first.
  std::string library;            ///< A jar that the program needs, if any.
  std::string_view complaint;     ///< As `files_declaring` takes it.
  std::string likeliest_main;
  std::string judges_main;
};

Built build_for_jvm(const Source& source, const JvmBuild& build, const BuildOptions& options);

}  // namespace banrye::fuzz
