// The other files that a program is made of: those that it names, and those that its compiler
// misses.
#pragma once

#include "fuzz/judge/languages/source.hpp"

namespace banrye::fuzz {

/// Far more than any solution has. A build copies each, so there must be some bound.
inline constexpr std::size_t most_dependencies = 200;

/// Where they may come from.
struct SearchPath {
  std::vector<Path> includes;  ///< More folders of headers.
  /// In a class: the file or the folder that was handed in, with its links followed. All else but
  /// the `includes` is other people's, and so is what is `hidden`.
  Path submitted;
  std::vector<Path> hidden;
  bool trusted = false;  ///< Its links may lead anywhere.

  /// Whether the program may be built with this file, whose links have been followed.
  bool admits(const Path& real) const;
};

struct Dependencies {
  std::vector<SourceFile> files;
  std::vector<std::string> links;  ///< Left unread, since they lead out of the submission.

  bool has(std::string_view name) const;
};

/// What a language's `scan` is made with. It decides which files may be read.
class DependencyFinder {
 public:
  DependencyFinder(const Source& main, const SearchPath& where)
      : source(main), search_path(where) {}

  /// Adds ROOT/PATH under the name PATH. False if it is not there, or may not be read.
  bool take(const Path& root, const Path& path);

  /// Shows `follow` the main file, and then each that has been taken, without their comments.
  Dependencies gather(const std::function<void(const SourceFile&, const Path& root)>& follow);

  const Source& source;
  const SearchPath& search_path;

 private:
  Dependencies found_;
  std::vector<Path> roots_;
};

bool is_header(const Path& path);

/// Those that the source names, and that they name.
Dependencies named_dependencies(const Source& source, const SearchPath& search_path);

/// These programs and the sources that they name, with their links followed. Headers are left out.
std::vector<Path> sources_of(const std::vector<Path>& programs, const std::vector<Path>& includes);

/// The sources below a folder, sorted. Links, hidden files and installed packages are left out. If
/// it must be `whole`, a part that cannot be searched is a JobError.
std::vector<Path> sources_below(const Path& folder, bool whole = false);

/// Those of its language that the source may be built with, named from `root`, which is its own
/// folder or one above. A class's folder is never searched.
std::vector<SourceFile> sources_near(const Source& source, const SearchPath& search_path,
                                     const Path& root);

/// For a language whose sources name no files: those that declare what the compiler misses, and
/// what they use in turn. `complaint` marks a line of the message that has a missing name.
std::vector<SourceFile> files_declaring(const Source& source, const SearchPath& search_path,
                                        const Path& root, std::string_view message,
                                        std::string_view complaint);

}  // namespace banrye::fuzz
