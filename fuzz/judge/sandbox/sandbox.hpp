// A sandbox runs one program on one case after another, within limits, and leaves nothing behind.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/judge/sandbox/isolation.hpp"
#include "fuzz/judge/sandbox/scratch_dir.hpp"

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
  /// This many more than `text` has.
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
    lost,  ///< Its host ended.
  };

  End end = lost;
  int code = 0;  ///< The exit code or the signal.
  double seconds = 0;
  bool warm = false;
  std::string output;  ///< All of stdout.
  Excerpt out;
  Excerpt err;

  bool succeeded() const { return end == exited && code == 0; }
  /// What bubblewrap or the warden said, if one of them could not start the program.
  std::string why_never_started() const;
};

/// What is put in the scratch folder for a program that does not use stdin and stdout.
struct LocalFiles {
  std::vector<std::string> inputs;   ///< Paths at which the case appears too.
  std::vector<std::string> outputs;  ///< Paths that lead to stdout.
  std::vector<std::string> folders;
};

/// How to start a program.
struct LaunchSpec {
  Command command;
  /// The command is a host. It says that it is ready with a line on descriptor 4, and then runs a
  /// case for each byte on 3, and answers on 4 as the warden does.
  bool warm = false;
  bool sanitized = false;
  std::vector<std::string> variables;
  View view;
  Path folder;                    ///< To run in. Empty for the scratch folder.
  std::vector<SourceFile> files;  ///< To put in the scratch folder.
  LocalFiles local_files;
  bool logs_opens = false;
};

/// A path that a program has tried to use. It is relative if it is in the scratch folder.
struct OpenedFile {
  enum Use : char { read = 'r', write = 'w', look_for = 's', enter = 'd' };
  Use use;
  std::string path;
};

/// For one thread at a time. A run throws `Interrupted` as soon as a stop is requested.
class Sandbox {
 public:
  Sandbox(LaunchSpec spec, RunLimits limits, const Isolation& isolation, std::stop_token stop);
  ~Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  /// Each run finds the scratch folder as the first did. Its path is taken out of stderr.
  Run run(std::string_view input, std::optional<double> seconds = {});
  /// Runs it, and tells whether it read the case, from stdin or by a path. True if that cannot be
  /// told.
  bool reads(std::string_view input);
  /// Of the last run, with `logs_opens`. There are none where ptrace is refused.
  std::vector<OpenedFile> opened() const;

 private:
  struct Running;

  void furnish();
  Run run_once(double seconds);
  void start();
  Run await(const Descriptor& replies, const RunLimits& limits);

  LaunchSpec spec_;
  RunLimits limits_;
  const Isolation& isolation_;
  std::stop_token stop_;
  TempFolder scratch_;
  ScratchDir scratch_dir_{scratch_.path() / "scratch"};
  Descriptor case_writer_;
  Descriptor case_reader_;
  std::unique_ptr<Running> running_;
};

}  // namespace banrye::fuzz
