// A sandbox runs one program on one case after another, within limits, and leaves nothing behind.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/judge/run/isolation.hpp"
#include "fuzz/judge/run/room.hpp"

namespace banrye::fuzz {

struct RunLimits {
  double seconds = 1;  ///< Of CPU.
  std::size_t megabytes = 512;
  std::size_t output_megabytes = 32;
  std::size_t processes = 32;
  std::size_t excerpt_bytes = 8192;  ///< So much is kept of each end of stdout and stderr.
};

/// The start and the end of a stream, however long it was.
class Excerpt {
 public:
  void append(std::string_view bytes, std::size_t most_at_each_end);

  std::size_t size() const { return size_; }
  /// So many more than `text` has.
  std::size_t lines_left_out() const {
    return lines_left_out_ - std::min<std::size_t>(lines_left_out_, 2);
  }
  /// With a line of dots where the middle was left out.
  std::string text() const;
  void rewrite(const std::function<std::string(std::string_view)>& change);

 private:
  std::string head_;
  std::string tail_;
  std::size_t size_ = 0;
  std::size_t lines_left_out_ = 0;
};

struct Run {
  enum End : std::uint8_t {
    exited,
    signalled,
    out_of_time,
    idle,  ///< The wall-clock backstop: it sleeps or waits, and so uses no CPU.
    out_of_memory,
    out_of_output,
    too_many_processes,
    lost,  ///< Its host ended, or we were interrupted.
  };

  End end = lost;
  int code = 0;  ///< The exit code or the signal.
  double seconds = 0;
  bool warm = false;
  std::string output;  ///< All of stdout.
  Excerpt out;
  Excerpt err;

  bool succeeded() const { return end == exited && code == 0; }
};

/// How to start a program.
struct Recipe {
  Command command;
  /// The command is a host. It says that it is ready with a line on descriptor 4, and then runs a
  /// case for each byte on 3, and answers on 4 as the warden does.
  bool warm = false;
  bool sanitized = false;
  std::vector<std::string> variables;
  View view;
  Path folder;                            ///< To run in. Empty for the scratch folder.
  std::vector<SourceFile> files;          ///< To put in the scratch folder.
  std::vector<std::string> input_names;   ///< Paths at which the case appears too.
  std::vector<std::string> output_names;  ///< Paths that lead to stdout.
  std::vector<std::string> folder_names;  ///< Folders to make.
  bool logs_opens = false;
};

class Sandbox {
 public:
  Sandbox(Recipe recipe, RunLimits limits, const Isolation& isolation);
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  /// Each run finds the scratch folder as the first did. Its path is taken out of stderr.
  Run run(std::string_view input, std::optional<double> seconds = {});
  /// Runs it, and tells whether it read the case, from stdin or by a path. True if that cannot be
  /// told.
  bool reads(std::string_view input);
  /// With `logs_opens`: the last run's "r PATH", "w PATH" and, for a change of folder, "d PATH"
  /// lines. A path is relative if it is in the scratch folder.
  std::vector<std::string> opened() const;

 private:
  struct Running;

  void furnish();
  Run run_once(double seconds);
  void start();
  Run await(const Descriptor& replies, const RunLimits& limits);

  Recipe recipe_;
  RunLimits limits_;
  const Isolation& isolation_;
  TempFolder scratch_;
  Room room_{scratch_.path() / "room"};
  Descriptor case_writer_;
  Descriptor case_reader_;
  std::unique_ptr<Running> running_;
};

}  // namespace banrye::fuzz
