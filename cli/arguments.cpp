// Each verb and flag is declared once, here.

#include "cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <array>

#include "cli/help/help.hpp"
#include "cli/language.hpp"
#include "cli/verb.hpp"

namespace banrye::cli {
namespace {

using fuzz::compose;
using fuzz::tr;
using fuzz::Trouble;

void declare_judging(Verb& v) {
  fuzz::CheckOptions& check = v.a.check;
  v.jobs();
  v.list("--tests", "DIR", check.tests, "Run your own cases too");
  v.text("--compare", "HOW", v.a.compare, "What must match: tokens (default), lines or nocase");
  v.flag("--strict", check.strict, "Make no allowance that a judge would not make");
  v.number("--time-limit", "S", check.time_limit, 0.01, 3600.0, "CPU seconds for one case");
  v.number("--memory-limit", "MB", check.memory_limit, 16, 1 << 20, "Memory for one case");
  v.number("--output-limit", "MB", check.output_limit, 1, 1 << 14,
           "Output for one case (default 32)");
  v.list("--allow-read", "PATH", check.readable, "Let the program read this file or folder");
  v.helpers();
  v.flag("--no-warm", v.a.no_warm, "Start a fresh process for every case");
}

void declare_hunt(Verb& v, const std::string& source_help, const std::string& time_help) {
  v.puzzle();
  v.list("SOURCE", "", v.a.files, source_help);
  v.puzzle_options();
  v.text("--reference", "FILE", v.a.reference_program,
         "In place of PUZZLE: a right program, such as a brute force");
  v.text("--input", "SHAPE", v.a.input,
         "With --reference: the input, such as 'N:1..100; A[N]:-50..50'");
  v.number("--tolerance", "E", v.a.tolerance, 0.0, 1e9,
           "With --reference: numbers may differ by E, or by that share");
  v.seconds(time_help);
  v.count("--cases", "Hunt for N cases");
  v.seed();
  v.text("--case", "FILE", v.a.check.only_cases,
         "Run just this case, and show what the program prints");
  v.text("--size", "LO..HI", v.a.sizes, "Use only cases of these sizes, such as 2..4");
  declare_judging(v);
  v.flag("--no-sanitizers", v.a.no_sanitizers, "Do not look for undefined behaviour");
  v.flag("--no-guide", v.a.no_guide, "Do not guide the hunt by the program's coverage");
}

void declare_check(Verb& v) {
  declare_hunt(v,
               "C, C++, Go, Java, JavaScript, Kotlin, Python or Rust; or give a command after --",
               "Take about S seconds (default: the whole suite, and at least 10)");
  v.flag("--watch", v.a.watch, "Check again on each save, the last counterexample first");
  v.html();
}

void declare_fix(Verb& v) {
  declare_hunt(v, "C, C++, Java, JavaScript or Python", "Search for an edit for about S seconds");
  v.flag("--hint", v.a.hint, "Give the place, and no edit");
  v.text("--patch", "FILE", v.a.patch, "Save the edit as a diff");
  v.html();
}

void declare_grade(Verb& v) {
  v.puzzle()->required();
  v.text("FOLDER", "", v.a.folder, "Each file or folder in it is one submission")->required();
  v.puzzle_options();
  v.text("--csv", "FILE", v.a.csv, "Also write the table for a spreadsheet");
  v.text("--junit", "FILE", v.a.junit, "Also write it as JUnit XML");
  v.text("--html", "FILE", v.a.html, "Also write it as a page, linked to a report for each");
  v.count("--cases", "Use only the first N cases, which are the strongest");
  v.flag("--all", v.a.all, "Run every case, even after many like it passed the time limit");
  declare_judging(v);
}

void declare_solve(Verb& v) {
  v.puzzle()->required();
  v.list("FILE", "", v.a.files, "Cases (default: standard input)");
  v.puzzle_options();
  v.jobs();
  v.flag("--reference", v.a.reference, "Use the slow, plain solver");
  v.helpers();
}

void declare_trace(Verb& v) {
  v.puzzle()->required();
  v.file();
  v.puzzle_options();
  v.text("--play", "MOVES", v.a.play, "2048: play these moves, such as LURD");
  v.text("--mutant", "ID", v.a.mutant, "Show this known bug's play beside the right one");
  v.flag("--plain", v.a.plain, "Print every step in a form for diff");
  v.flag("--all", v.a.all, "Leave out no step and no cell");
  v.html();
}

void declare_fuzz(Verb& v) {
  v.list("TARGET", "", v.a.targets,
         "Names, or your own programs or build folders (default: all built in)");
  v.test();
  v.seconds("Fuzz for S seconds in all (default 30)");
  v.count("--runs", "Run N inputs through each target");
  v.jobs();
  v.seed();
  v.mutant();
  v.flag("--empty", v.a.empty, "Start from no corpus");
  v.flag("--no-shrink", v.a.no_shrink, "Keep findings as they were found");
  v.flag("--first", v.a.first, "Stop your own target at its first finding");
  v.text("--junit", "FILE", v.a.junit, "Also write the results as JUnit XML");
  v.timeout();
}

void declare_repro(Verb& v) {
  v.list("FILE", "", v.a.files, "Files and folders (default: standard input)");
  v.target();
  v.mutant();
  v.timeout();
  v.html();
}

void declare_shrink(Verb& v) {
  v.file();
  v.target();
  v.mutant();
  v.seconds("Stop after S seconds (default 30)");
  v.timeout();
}

void declare_debug(Verb& v) {
  v.list("FILE", "", v.a.files, "The case; flags after -- go to gdb")->required();
  v.target();
  v.mutant();
  v.timeout();
}

void declare_cmin(Verb& v) {
  v.list("TARGET", "", v.a.targets,
         "Names, or your own programs or build folders (default: all built in)");
  v.test();
  v.list("--from", "DIR", v.a.files, "Merge this folder in too");
  v.flag("--empty", v.a.empty, "Leave out the seeds that come with banrye");
  v.timeout();
}

void declare_coverage(Verb& v) {
  v.list("TARGET", "", v.a.targets,
         "Names, or your own programs or build folders (default: all built in); or else PUZZLE "
         "SOURCE");
  v.test();
  v.number("--min-lines", "P", v.a.min_lines, 0.0, 100.0,
           "Exit with 1 if under P% of the lines are reached");
  v.number("--min-branches", "P", v.a.min_branches, 0.0, 100.0,
           "Exit with 1 if under P% of the branches are reached");
  v.list("--exclude", "GLOB", v.a.excluded, "Leave out the files that match, such as 'tests/*'");
  v.puzzle_options();
  v.list("--tests", "DIR", v.a.check.tests, "With a source: run your own cases too");
  v.helpers();
}

void declare_exhaust(Verb& v) {
  v.flag("--full", v.a.full, "Add the long sweeps");
  v.text("--shard", "I/N", v.a.shard, "Do part I of N, counting from 1");
  v.text("--only", "TEXT", v.a.only, "Do the sweeps whose name holds this text");
  v.jobs();
  v.mutant();
}

void declare_gen(Verb& v) {
  v.puzzle()->required();
  v.text("--family", "NAME", v.a.family, "Use only this family");
  v.count("--count", "Make N cases (default 1)");
  v.number("--size", "N", v.a.size, 1, 1 << 30, "Ask for size N, such as a side or a length");
  v.seed();
  v.puzzle_options();
  v.flag("--list", v.a.list, "List the families");
  v.flag("--suite", v.a.suite, "Print the stored suite");
  v.flag("--rebuild-suite", v.a.rebuild_suite, "Build the suite again, and print it");
  v.list("--without", "ID", v.a.without, "Rebuild it without this mutant");
  v.number("--search-plans", "S", v.a.search_plans, 0.001, 1e7,
           "Search S seconds for one-plan boards, and print them all");
  v.helpers();
}

void declare_validate(Verb& v) {
  v.puzzle()->required();
  v.list("FILE", "", v.a.files, "Cases (default: standard input)");
  v.flag("--kattis", v.a.kattis, "Exit with 42 if valid and 43 if not");
  v.helpers();
}

void declare_export(Verb& v) {
  v.puzzle()->required();
  v.text("DIR", "", v.a.folder, "The folder to write")->required();
  v.text("--format", "F", v.a.format, "oj, kattis, dmoj or cph")->required();
  v.count("--max-cases", "Keep the strongest N");
  v.helpers();
}

void declare_new(Verb& v) {
  v.text("DIR", "", v.a.folder, "The folder to write")->required();
  v.list("--sample", "FILE", v.a.files,
         "Inputs to draft the shape from; answers beside them are copied too")
      ->allow_extra_args();
}

// check's first word is a source when --reference stands in for the puzzle.
void settle_puzzle(Arguments& arguments) {
  if (arguments.input.has_value() == arguments.reference_program.empty() ||
      (arguments.tolerance && !arguments.input))
    throw Trouble(tr("--reference and --input go together, and --tolerance needs both"));
  std::error_code no_file;
  const bool is_a_source = arguments.files.empty() && arguments.command.empty() &&
                           std::filesystem::is_regular_file(arguments.puzzle, no_file) &&
                           !arguments.puzzle.ends_with(".toml");
  if (!arguments.input && (arguments.puzzle.empty() || is_a_source))
    throw Trouble(tr("{0} needs a PUZZLE, or else --reference and --input", arguments.verb));
  if (!arguments.input || arguments.puzzle.empty()) return;
  arguments.files.insert(arguments.files.begin(), std::exchange(arguments.puzzle, ""));
}

struct Declaration {
  const char* name;
  const char* summary;
  const char* examples;
  void (*declare)(Verb&);
};

constexpr std::array<Declaration, 19> declarations{{
    {"check", "Find the smallest counterexample to a solution, and its cause",
     "banrye check 2048 main.cpp\nbanrye check dice students/*.py\nbanrye check 2048 -- "
     "./solution\n"
     "banrye check my-problem main.cpp\n"
     "banrye check --reference brute.py --input 'N:1..100; A[N]:-50..50' fast.cpp",
     declare_check},
    {"fix", "Find where a solution goes wrong, and an edit that mends it",
     "banrye fix 2048 main.cpp --patch main.diff\nbanrye fix dice main.py --hint", declare_fix},
    {"grade", "Mark each submission of a class on the same suite",
     "banrye grade dice submissions --csv marks.csv --junit marks.xml", declare_grade},
    {"new", "Write a problem folder, with the input's shape drafted from samples",
     "banrye new my-problem --sample 1.in 2.in", declare_new},
    {"show", "Print a puzzle's statement and limits, or list the puzzles",
     "banrye show\nbanrye show taxi --lang ko", [](Verb& v) { v.puzzle(); }},
    {"solve", "Print each case's answer",
     "banrye solve 2048 case.in\nbanrye solve dice --reference < case.in", declare_solve},
    {"trace", "Show a case step by step",
     "banrye trace 2048 case.in --play LURD\nbanrye trace dice case.in --mutant two-rings --html "
     "case.html",
     declare_trace},
    {"fuzz", "Fuzz your own tests, or the fast solvers against the reference",
     "banrye fuzz --time 60\nbanrye fuzz 2048_solve --mutant missing-break --empty\n"
     "banrye fuzz build --junit fuzz.xml\nbanrye fuzz build/my_tests --test Bits.Popcount",
     declare_fuzz},
    {"repro", "Replay inputs under the sanitizers",
     "banrye repro .banrye/findings\nbanrye repro case.in --mutant missing-break", declare_repro},
    {"shrink", "Find the smallest input that fails the same way",
     "banrye shrink case.in --mutant missing-break", declare_shrink},
    {"debug", "Open a failing input in gdb, stopped in your own code",
     "banrye debug .banrye/findings/Bits.Popcount/HASH.in --target build/my_tests", declare_debug},
    {"cmin", "Merge and minimise a corpus",
     "banrye cmin\nbanrye cmin 2048_move --from other/corpus", declare_cmin},
    {"coverage", "Report the lines that a corpus or a suite reaches, as lcov",
     "banrye coverage\nbanrye coverage dice_solve dice_roll\nbanrye coverage dice main.py\n"
     "banrye coverage build --min-lines 90 --exclude 'tests/*'",
     declare_coverage},
    {"mutants", "List the known bugs, and the case that catches each", "banrye mutants --json",
     [](Verb& /*verb*/) {}},
    {"exhaust", "Check every input up to a stated size",
     "banrye exhaust\nbanrye exhaust --full --shard 1/4", declare_exhaust},
    {"gen", "Make cases within the contest's limits",
     "banrye gen 2048 --family one-plan --seed 7\nbanrye gen dice --count 100 --out cases",
     declare_gen},
    {"validate", "Check strictly that a case fits the contest", "banrye validate dice case.in",
     declare_validate},
    {"export", "Write the suite as a test set",
     "banrye export 2048 test --format oj --max-cases 100", declare_export},
    {"manual", "Print the man page or a shell's completion", "source <(banrye manual bash)",
     [](Verb& v) { v.text("KIND", "", v.a.format, "man, bash, zsh or fish")->required(); }},
}};

void declare_common(CLI::App& app, Arguments& arguments) {
  Verb v(app, arguments);
  v.flag("--json", arguments.json, "Print one JSON object on stdout");
  v.text("--lang", "LANG", arguments.language, "en or ko (default: from the locale)");
  v.text("--out", "DIR", arguments.out, "Where findings, corpora and builds go (default .banrye)");
}

// Declaring every verb takes longer than a solve, so a verb that leads the line is declared alone.
void declare_all(CLI::App& app, Arguments& arguments, std::string_view first_word) {
  const auto named = [&](const Declaration& one) { return one.name == first_word; };
  const bool alone = std::any_of(declarations.begin(), declarations.end(), named);
  app.set_help_flag("-h,--help", "Print this help");
  app.set_version_flag("--version", "banrye " BANRYE_VERSION, "Print the version");
  app.require_subcommand(0, 1);
  declare_common(app, arguments);
  for (const Declaration& declaration : declarations) {
    if (alone && !named(declaration)) continue;
    CLI::App& sub = *app.add_subcommand(declaration.name, declaration.summary);
    Verb verb(sub, arguments);
    declaration.declare(verb);
    declare_common(sub, arguments);
  }
}

constexpr const char* about =
    "Finds the smallest input on which a solution and its reference differ";

}  // namespace

Arguments parse_arguments(Words words, std::size_t width) {
  Arguments arguments;
  const auto dashes = std::find(words.begin(), words.end(), "--");
  const auto takes_a_command = [](const std::string& word) {
    return word == "check" || word == "debug";
  };
  if (dashes != words.end() && std::any_of(words.begin(), dashes, takes_a_command)) {
    arguments.command.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const std::string first = words.empty() ? "" : words.front();
  CLI::App app(about, "banrye");
  declare_all(app, arguments, first);
  std::reverse(words.begin(), words.end());
  const auto verb = [&] {
    return app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name();
  };
  try {
    app.parse(words);
  } catch (const CLI::CallForVersion& version) {
    arguments.help = compose("{}\n", version.what());
  } catch (const CLI::CallForHelp&) {
    arguments.help = help_text(verb(), width);
  } catch (const CLI::ParseError& error) {
    if (verb().empty() && !first.starts_with('-'))
      throw Trouble(tr("there is no verb '{0}'; see 'banrye --help'", first));
    throw Trouble(tr("{0}; see 'banrye {1}--help'", translated_afterwards(error.what()),
                     verb().empty() ? "" : verb() + " "));
  }
  if (!arguments.help.empty()) return arguments;
  arguments.verb = verb();
  if (arguments.verb.empty()) throw Trouble(tr("a verb is needed\n\n{0}", help_text("", width)));
  if (arguments.verb == "check" || arguments.verb == "fix") settle_puzzle(arguments);
  // As when a script's variable is not set. It would stand for the present folder.
  if (fuzz::is_one_of(arguments.verb, {"export", "new", "grade"}) && arguments.folder.empty())
    throw Trouble(tr("the folder's name is empty; write . for the present one"));
  return arguments;
}

CommandHelp describe_command() {
  Arguments unused;
  CLI::App app(about, "banrye");
  declare_all(app, unused, "");
  const auto flags_of = [&](const CLI::App& owner) {
    std::vector<FlagHelp> flags;
    for (const CLI::Option* option : owner.get_options()) {
      if (&owner != &app && app.get_option_no_throw(option->get_name()) != nullptr) continue;
      flags.push_back({option->get_name(),
                       option->get_type_size() == 0 ? "" : option->get_type_name(),
                       option->get_description(), option->get_required(),
                       option->get_multi_option_policy() == CLI::MultiOptionPolicy::TakeAll});
    }
    return flags;
  };
  CommandHelp help{{"banrye", about, "banrye check 2048 main.cpp\nbanrye fuzz", flags_of(app)}};
  for (const Declaration& one : declarations) {
    help.verbs.push_back(
        {one.name, one.summary, one.examples, flags_of(*app.get_subcommand(one.name))});
  }
  return help;
}

}  // namespace banrye::cli
