// What keeps a program from the network and from the user's files: bubblewrap, or else Landlock.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "fuzz/support/process.hpp"

namespace banrye::fuzz {

/// What a program may see beyond the system's own folders. Paths are the same inside as outside.
struct View {
  std::vector<Path> readable;
  std::vector<Path> writable;
  bool sets_modes = false;  ///< As a linker must. Landlock could not keep that to its own files.
  // Only bubblewrap can do these two.
  std::vector<std::pair<Path, Path>> placed;  ///< A file, and another path at which it appears.
  Path shared_memory;  ///< The folder that appears as /dev/shm, where processes keep their locks.
};

class Isolation {
 public:
  /// Takes the first way that works here, unless none is wanted. `hidden` files and folders stay
  /// out of sight even inside one that is shown, such as /usr. A view may show a part of them
  /// again.
  explicit Isolation(bool wanted, const std::vector<Path>& hidden = {});

  bool confines() const { return way_ != Way::none; }
  /// Why it does not.
  const std::string& error() const { return error_; }
  /// One line on that, for a report.
  std::string absence() const;
  /// With their links followed.
  const std::vector<Path>& hidden() const { return hidden_; }

  /// The start of a command, to which the warden's own arguments are added.
  Command warden(const View& view, const Path& folder) const;

 private:
  enum class Way : std::uint8_t { none, bubblewrap, landlock };

  Command in_bubblewrap(const View& view, const Path& folder, const Path& program) const;
  Command in_landlock(const View& view) const;

  Way way_ = Way::none;
  Path bubblewrap_;
  std::vector<Path> hidden_;
  std::string error_;
};

/// Whether the sandbox shows this path unless it is hidden.
bool is_system_path(const Path& path);

}  // namespace banrye::fuzz
