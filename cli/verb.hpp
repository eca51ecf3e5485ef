// A verb is a file of verbs/, with its own options. Its constructor declares its flags, and `run`
// calls an engine and puts the result in the report. verbs/new.cpp is a short example.
#pragma once

#include "cli/flags.hpp"
#include "cli/report/render.hpp"
#include "fuzz/shape/pasted/pasted.hpp"

namespace banrye::cli {

using fuzz::BadInput;

enum Exit : std::uint8_t { nothing_found = 0, found = 1, job_failed = 2 };

/// What every verb is given.
struct Context {
  Console& console;
  std::string self;  ///< What the user types to run banrye, with --lang if that was given.
  bool wants_json = false;
  std::optional<Path> given_out;
  Words command;  ///< What follows --, for a verb that takes that.
  std::stop_token stop;
  Report report;  ///< It is shown at the end, whatever happens.
  JsonRenderer json;

  Path out() const { return given_out.value_or(".banrye"); }
  /// Shows the blocks so far, before work that takes long.
  void flush();
  /// Whole lines, such as a case, at once and as they are. There may be none.
  void print(std::string_view lines);
  /// Prose, on stderr.
  void note(std::string_view text);
  /// From now on Ctrl-C, SIGTERM and SIGHUP only set `stop`, so that work can wind down and report.
  /// With `resumes`, a read or a write that is waiting goes on, and does not fail.
  void catch_interrupts(bool resumes = false);
  /// Throws for an error, and says which lines were skipped.
  fuzz::Pasted accept(const std::string& name, Result<fuzz::Pasted, InputError> reading);
  /// Writes it, and says where it is.
  void write_page(const std::vector<Report>& reports, const Path& path);
};

/// The token that `catch_interrupts` sets.
std::stop_token interrupt_token();

struct Verb {
  Verb(const char* what_it_does, const char* lines) : summary(what_it_does), examples(lines) {}
  Verb(const Verb&) = delete;
  virtual ~Verb() = default;
  /// Gives the exit code. An exception ends the job with code 2.
  virtual int run(Context& context) = 0;

  std::string name;
  Help summary;
  std::string examples;
  Flags flags;
  bool takes_command = false;
};

using VerbPointer = std::unique_ptr<Verb>;

/// Standard input if there are none.
inline Words files_or_stdin(const Words& files) { return files.empty() ? Words{"-"} : files; }
std::string only_file(const Verb& verb, const Words& files);

}  // namespace banrye::cli
