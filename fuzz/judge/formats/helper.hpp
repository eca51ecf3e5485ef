// A problem's own programs: its reference, generators, validator and checker.
#pragma once

#include <atomic>
#include <mutex>
#include "fuzz/judge/formats/folder.hpp"
#include "fuzz/judge/formats/read_watch.hpp"
#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {

struct ProblemOptions {
  Path cache;
  Path out;
  std::vector<Path> includes;   ///< Folders in which to look for headers, such as testlib.h.
  bool has_time_limit = false;  ///< The user's, so the problem need not find its own.
  bool sandboxed = true;
  bool warm = true;
  bool patient = false;  ///< The reference may take as long as it needs.
  std::stop_token stop;

  /// It is tried only when it is first needed.
  const Isolation& isolation() const;
  SearchPath search_path() const { return {.includes = includes, .trusted = true}; }
};

/// One such program. It is built when it is first needed, and may be run from any thread.
class Helper {
 public:
  enum Role : std::uint8_t { reference, generator, validator, checker };

  Helper(Role role, HelperSource source, Purpose purpose, RunLimits limits,
         const ProblemOptions& options);

  const HelperSource& source() const { return source_; }
  /// Such as "the reference brute.py", translated.
  std::string name() const;
  /// Throws a HelperFault if it does not compile.
  const Program& program();
  /// As `fingerprint_of`, so it is built first.
  const std::string& fingerprint();

  /// Warm where that gives the same as a fresh process.
  Run run(std::string_view input, Start start = Start::warm, std::optional<double> seconds = {});
  /// As PROGRAM SEED.
  Run run_with_seed(std::uint64_t seed) { return run(std::to_string(seed) + "\n"); }
  struct RunWithFiles {
    Run run;
    Files feedback;  ///< What one that follows Kattis leaves in the folder that it is given too.
    bool left_the_last_unread = false;  ///< Only if it was watched.
  };
  /// As PROGRAM FILE..., with these in the files.
  RunWithFiles run_with_files(const std::vector<std::string_view>& contents, std::string_view input,
                              bool is_watched);

  /// Throws a HelperFault that says how a run ended, and shows and saves the case if there is one.
  [[noreturn]] void fail(const Run& run, std::optional<std::string_view> input) const;
  [[noreturn]] void fail(std::string message, std::optional<std::string_view> input) const;

 private:
  struct WithFiles {
    TempFolder folder;
    TempFolder feedback;
    std::optional<Sandbox> sandbox;
    std::optional<ReadWatch> watch;
  };

  Built build() const;

  Role role_;
  HelperSource source_;
  Purpose purpose_;
  RunLimits limits_;
  const ProblemOptions& options_;
  std::mutex building_;
  std::optional<Program> program_;
  std::string fingerprint_;
  std::vector<Descriptor> pins_;  ///< A large class fills the cache many times over.
  std::optional<Runner> runner_;
  ObjectPool<WithFiles> with_files_;
  std::atomic<int> compared_ = 0;
};

/// The last lines of what a run said on stderr.
std::string last_words_of(const Run& run);

}  // namespace banrye::fuzz
