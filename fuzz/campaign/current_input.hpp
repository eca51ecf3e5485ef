// A file that holds the input which a target is checking.
//
// libFuzzer saves a failing input as the process dies, and sometimes cannot: a smashed stack kills
// the sanitizer's own report, or the disk is full. This file is written before the check, in place.
#pragma once

#include <fcntl.h>
#include <sys/uio.h>

#include <array>
#include <cstring>
#include <optional>
#include <string>

#include "fuzz/support/files.hpp"

namespace banrye::fuzz {

class CurrentInput {
 public:
  /// Takes all the room that it will need. It holds no input yet.
  static void create(const Path& path, std::size_t longest) {
    write_over(path, std::string(sizeof(std::size_t) + longest, '\xFF'));
  }

  static std::optional<std::string> read(const Path& path) {
    const std::string bytes = read_file(path);
    std::size_t size = 0;
    if (bytes.size() < sizeof size) return std::nullopt;
    std::memcpy(&size, bytes.data(), sizeof size);
    if (size > bytes.size() - sizeof size) return std::nullopt;
    return bytes.substr(sizeof size, size);
  }

  explicit CurrentInput(const Path& path) : file_(open(path.c_str(), O_WRONLY | O_CLOEXEC)) {}

  bool write(std::string_view input) const {
    std::size_t size = input.size();
    const std::array<iovec, 2> parts{
        {{&size, sizeof size}, {const_cast<char*>(input.data()), size}}};
    return pwritev(file_.get(), parts.data(), parts.size(), 0) >= 0;
  }

 private:
  Descriptor file_;
};

}  // namespace banrye::fuzz
