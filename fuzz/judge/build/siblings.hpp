// The other files that a program is made of.
#pragma once

#include <set>

#include "fuzz/judge/build/source.hpp"

namespace banrye::fuzz {

inline constexpr std::size_t most_siblings = 200;

/// Where they may come from.
struct Surroundings {
  std::vector<Path> includes;  ///< More folders of headers.
  /// In a class: the file or the folder that was handed in, with its links followed. All else but
  /// the `includes` is other people's, and so is what is `hidden`.
  Path submitted;
  std::vector<Path> hidden;
  bool trusted = false;             ///< Its links may lead anywhere.
  std::vector<std::string> linked;  ///< More C or C++ files of the program.

  /// Whether the program may be built with this file, whose links have been followed.
  bool admits(const Path& real) const;
};

struct Siblings {
  std::vector<SourceFile> files;
  std::vector<std::string> links;  ///< Left unread, since they lead out of the submission.

  bool has(std::string_view name) const;
};

/// Those that the source names, and that they name: headers, each with the source file of the same
/// stem, and modules. A header is looked for beside the file, and then in `includes` and include/.
/// Between them, testlib.h is looked for in third_party/testlib of each folder above, where
/// testcase.ac keeps it. A Python file never stands in for one of `libraries`, which is asked only
/// if need be.
Siblings named_siblings(const Source& source, const Surroundings& surroundings,
                        const std::function<std::set<std::string>()>& libraries = {});

/// These programs and the sources that they name, with their links followed. Headers are left out.
std::vector<Path> sources_of(const std::vector<std::string>& programs,
                             const std::vector<Path>& includes);

/// Java, Kotlin and Go name no files. These declare what the compiler's message says is missing.
Siblings siblings_declaring(const Source& source, const Surroundings& surroundings,
                            std::string_view message);

/// The C or C++ files, with no main of their own, that hold what the linker's message lacks.
std::vector<std::string> files_defining(const Source& source, const Surroundings& surroundings,
                                        std::string_view message);

/// The sources below a folder, sorted. Links, hidden files and installed packages are left out. If
/// it must be `whole`, a part that cannot be searched is a Trouble.
std::vector<Path> sources_below(const Path& folder, bool whole = false);

}  // namespace banrye::fuzz
