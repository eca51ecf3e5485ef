// A file that holds the input which a target is checking.
//
// libFuzzer saves a failing input as the process dies, and sometimes cannot: a smashed stack kills
// the sanitizer's own report, or the disk is full. This file is written before the check, in place
// and through memory, since a system call would take as long as a small check.
#pragma once

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <cstring>
#include <optional>
#include <string>

#include "fuzz/support/files.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {

class CurrentInput {
 public:
  /// Takes all the room that it will need. It holds no input yet.
  static void create(const Path& path, std::size_t longest) {
    write_over(path, std::string(sizeof(std::size_t), '\xFF'));
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (const int error = posix_fallocate(file.get(), 0, sizeof(std::size_t) + longest); error != 0)
      throw JobError(tr("cannot write {0}: {1}", path.string(), std::strerror(error)));
  }

  static std::optional<std::string> read(const Path& path) {
    const std::string bytes = read_file(path);
    std::size_t size = 0;
    if (bytes.size() < sizeof size) return std::nullopt;
    std::memcpy(&size, bytes.data(), sizeof size);
    if (size > bytes.size() - sizeof size) return std::nullopt;
    return bytes.substr(sizeof size, size);
  }

  explicit CurrentInput(const Path& path) : scratch_dir_(file_size(path)) {
    const Descriptor file(open(path.c_str(), O_RDWR | O_CLOEXEC));
    void* const memory =
        mmap(nullptr, scratch_dir_, PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0);
    if (memory == MAP_FAILED)
      throw JobError(tr("cannot write {0}: {1}", path.string(), std::strerror(errno)));
    memory_ = static_cast<char*>(memory);
  }
  ~CurrentInput() { munmap(memory_, scratch_dir_); }
  CurrentInput(const CurrentInput&) = delete;
  CurrentInput& operator=(const CurrentInput&) = delete;

  /// One that does not fit leaves it with no input.
  void write(std::string_view input) const {
    const std::size_t size = input.size();
    std::memcpy(memory_, &size, sizeof size);
    if (size <= scratch_dir_ - sizeof size) input.copy(memory_ + sizeof size, size);
  }

 private:
  std::size_t scratch_dir_;
  char* memory_ = nullptr;
};

}  // namespace banrye::fuzz
