// The command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <map>
#include "fuzz/judge/check.hpp"

namespace banrye::cli {

using Words = std::vector<std::string>;

struct Arguments {
  std::string verb;
  std::string help;  ///< If set, it is all that there is to print.
  bool json = false;
  std::string language;
  std::optional<std::string> out;

  std::string puzzle;
  std::map<std::string, int> options;  ///< The puzzle's own, by flag.
  std::optional<std::string> input;    ///< With the next two, it stands in for a puzzle.
  std::string reference_program;
  std::optional<double> tolerance;
  std::optional<std::string> compare;
  Words files;
  Words targets;
  std::string target;
  std::string test;
  std::string mutant;
  std::string html;

  std::optional<double> seconds;
  std::optional<int> jobs;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> count;
  int timeout = 10;

  bool reference = false;  // solve
  bool empty = false;      // fuzz, cmin
  bool no_shrink = false;  // fuzz
  bool first = false;
  std::optional<double> min_lines;  // coverage
  std::optional<double> min_branches;
  Words excluded;
  bool full = false;  // exhaust
  std::string shard = "1/1";
  std::string only;
  std::optional<std::string> play;  // trace
  bool plain = false;
  bool all = false;
  std::string family;  // gen
  std::optional<int> size;
  bool list = false;
  bool suite = false;
  bool rebuild_suite = false;
  Words without;
  std::optional<double> search_plans;
  bool kattis = false;  // validate
  std::string folder;   // export, new, grade
  std::string format;
  Words command;  // check, debug
  fuzz::CheckOptions check;
  std::optional<std::string> sizes;
  bool watch = false;
  std::string csv;  // grade
  std::string junit;
  bool no_sandbox = false;
  bool no_sanitizers = false;
  bool no_warm = false;
  bool no_guide = false;
  bool hint = false;
  std::string patch;
};

/// Throws fuzz::Trouble for a wrong command line. `width` is for the help.
Arguments parse_arguments(Words words, std::size_t width);

}  // namespace banrye::cli
