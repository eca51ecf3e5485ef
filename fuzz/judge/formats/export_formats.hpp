// The files that each tool wants.
#pragma once

#include "fuzz/problem/problem.hpp"

namespace banrye::fuzz {

struct ExportedTest {
  std::string name;
  std::string input;
  std::string output;
  int size = 0;
  bool is_sample = false;
};

struct TestSet {
  const Problem& problem;
  Path folder;
  std::vector<ExportedTest> tests;
};

struct Written {
  Files files;
  std::vector<std::string> command;  ///< That runs the tool with the problem's limits, if any does.
  std::vector<std::string> notes;    ///< On what the user has to set. Translated.
};

struct ExportFormat {
  std::string_view name;
  Written (*write)(const TestSet&);
};

/// To add one, write its function and list it in export_formats.cpp.
std::span<const ExportFormat> all_export_formats();

}  // namespace banrye::fuzz
