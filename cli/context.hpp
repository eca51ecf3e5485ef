// What a verb is given, and the verbs.
#pragma once

#include <nlohmann/json.hpp>
#include <random>
#include <string>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "fuzz/campaign/targets.hpp"
#include "fuzz/puzzle/registry.hpp"
#include "fuzz/puzzles/built_in.hpp"
#include "fuzz/shape/pasted/pasted.hpp"
#include "fuzz/support/threads.hpp"

namespace banrye::cli {

using Json = nlohmann::ordered_json;
using fuzz::BadInput;
using fuzz::compose;
using fuzz::Path;
using fuzz::tr;
using fuzz::Trouble;

enum Exit : std::uint8_t { nothing_found = 0, found = 1, trouble = 2 };

/// In ASCII, so that a program's output cannot reach a terminal as a control code.
inline std::string json_text(const Json& json) {
  return json.dump(2, ' ', true, Json::error_handler_t::replace);
}

inline Json path_or_null(const Path& path) { return path.empty() ? Json() : Json(path); }

struct Context {
  const Arguments& arguments;
  Console& console;
  Json& json;        ///< Printed with --json, whatever happens.
  std::string self;  ///< What the user types to run banrye.

  Path out() const { return arguments.out.value_or(".banrye"); }
  int jobs() const { return arguments.jobs.value_or(fuzz::core_count()); }
  std::uint64_t seed() const {
    return arguments.seed ? *arguments.seed : std::random_device()() % 1'000'000;
  }
  Words files() const { return arguments.files.empty() ? Words{"-"} : arguments.files; }

  std::string only_file() const {
    if (files().size() > 1) throw Trouble(tr("{0} takes one file", arguments.verb));
    return files().front();
  }

  fuzz::ProblemOptions problem_options() const;
  fuzz::CheckOptions check_options() const;
  /// The one that the command line names or declares.
  fuzz::PuzzlePointer puzzle() const;
  /// Those that these words and --test name, each once. None if there are no words.
  std::vector<const fuzz::Target*> targets(const Words& names) const;
  /// The words that name it again, as a shell needs them.
  std::string typed_puzzle(const fuzz::Puzzle& puzzle) const;

  /// Throws for an error, and says which lines were skipped.
  fuzz::Pasted accept(const std::string& name, Result<fuzz::Pasted, InputError> reading) const {
    if (!reading) throw BadInput(name, reading.error());
    if (!reading->skipped_lines.empty())
      console.note(fuzz::describe_skipped(name == "-" ? "stdin" : name, reading->skipped_lines));
    return std::move(*reading);
  }
};

int run_solve(Context& context);
int run_trace(Context& context);
int run_gen(Context& context);
int run_validate(Context& context);
int run_export(Context& context);
int run_fuzz(Context& context);
int run_repro(Context& context);
int run_shrink(Context& context);
int run_debug(Context& context);
int run_cmin(Context& context);
int run_coverage(Context& context);
int run_mutants(Context& context);
int run_exhaust(Context& context);
int run_new(Context& context);
int run_show(Context& context);
int run_check(Context& context);
int run_fix(Context& context);
int run_grade(Context& context);

}  // namespace banrye::cli
