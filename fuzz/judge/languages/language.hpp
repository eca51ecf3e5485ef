// All that the judge knows of a language is in one record, in the language's own folder. No code
// outside that folder asks which language it has: it asks the record. rust/ is the shortest
// example.
#pragma once

#include "fuzz/judge/languages/instrumenter.hpp"

namespace banrye::fuzz {

/// As much as it takes to tell code from comments and strings.
struct Lexis {
  std::string_view line_comment = "//";
  bool has_block_comments = true;
  bool has_character_literals = true;         ///< Otherwise single quotes hold a string.
  bool takes_any_space = false;               ///< Such as a no-break space.
  void (*tidy)(std::string& text) = nullptr;  ///< For a source that has just been decoded.
};

/// What the contest allows a slower language, beyond a problem's limits.
struct Allowance {
  double time_factor = 1;
  double extra_seconds = 0;
  int memory_factor = 1;  ///< Above 1 for a large runtime.
  int extra_megabytes = 0;
};

/// Texts by which a compiler or a runtime says what went wrong. Each is looked for in the output of
/// every language, so it must be distinctive.
struct Symptoms {
  using Texts = std::vector<std::string_view>;
  Texts bad_source;  ///< Besides the name of one of its files.
  Texts out_of_memory;
  Texts out_of_stack;
  Texts uncaught_exception;  ///< After which it exits with a code that a checker may mean.
  Texts crashed_thread;      ///< After which it may still exit with 0.
  Texts missing_file;
  Texts refused_shared_memory;
};

/// Lines of shell that build a program and run it on another machine, for an export. {0} is its
/// main file, {1} that without its extension, {2} its dialect, and {3} the sources that it does not
/// name.
struct Recipe {
  std::string_view build;  ///< In its own folder. It may be empty.
  std::string_view run;    ///< With that folder in $here.
};

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;  ///< The usual one first, in lower case.
  Built (*build)(const Source&, const BuildOptions&) = nullptr;
  /// The other files that a source names. It is null if a source names none.
  Dependencies (*scan)(const Source&, const SearchPath&) = nullptr;
  bool names_all_its_files = false;  ///< Otherwise any source near it may be a part of it.
  /// For a command after --, if it starts this language's interpreter or tool.
  std::optional<Built> (*take_command)(const Command&, const BuildOptions&) = nullptr;
  /// A program starts at a function with one of these names. With none, it starts at its top.
  std::vector<std::string_view> entry_points;
  /// With no entry points, `grade` tells a program from a library by its use of one of these.
  std::vector<std::string_view> printing_names;
  /// With no entry points: the words after which a function's name is defined.
  std::vector<std::string_view> defining_words;
  Recipe recipe;
  Lexis lexis;
  Allowance allowance;
  Symptoms symptoms;
  bool is_quick = false;        ///< A small case takes well under a millisecond.
  bool is_outdated = false;     ///< Its tools are so old that an accepted solution may not build.
  bool has_sanitizers = false;  ///< Its builder makes a second build with them, if it is asked to.
  bool lists_reached = false;   ///< Its builder knows `Purpose::coverage`.
  bool shifts_clock = false;    ///< In that build, each run finds another time of day.
  std::optional<Instrumenter> instrumenter;  ///< `fix`, the guided hunt and line counts need one.
};

#define BANRYE_LANGUAGE(folder) const Language& folder##_language();
#include "fuzz/judge/languages/list.def"
#undef BANRYE_LANGUAGE

const std::vector<const Language*>& all_languages();

/// For a command or a file of no known language. It has no builder.
const Language& unknown_language();

/// By the extension.
const Language& language_of(const Path& path);
inline bool is_source(const Path& path) { return language_of(path).build != nullptr; }

/// Such as "C, C++, Go", for a message: of all the languages, or of those that can be instrumented.
std::string language_names(bool only_instrumented = false);

/// It goes by the texts of every language, since a command may run any of them.
bool shows(Symptoms::Texts Symptoms::*symptom, std::string_view text);

/// A file of a language's folder that is no part of banrye's own code, such as a host.
std::string_view language_file(std::string_view file_name);
inline SourceFile stored_file(const std::string& name) {
  return {name, std::string(language_file(name))};
}

}  // namespace banrye::fuzz
