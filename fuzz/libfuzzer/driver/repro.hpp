// Replays files through every target that fits them, and compares with their answer files.
#pragma once

#include <string>
#include <vector>

#include "fuzz/libfuzzer/driver/finding.hpp"
#include "fuzz/problem/problem.hpp"
#include "fuzz/shape/pasted/pasted.hpp"

namespace banrye::fuzz {

struct Input {
  Path path;  ///< Empty for standard input, or for a part of a file.
  std::string bytes;
  std::string file;                   ///< Its name, if it claims an answer.
  std::optional<PastedCase> claimed;  ///< The case, if so.
};

/// One for each case. A plain file keeps its path and its bytes.
std::vector<Input> inputs_of(const Input& whole, const std::string& file, const Pasted& pasted);

struct Replayed {
  std::size_t runs = 0;     ///< Pairs of an input and a target.
  std::size_t answers = 0;  ///< Answer files and claimed answers compared.
  std::size_t unfit = 0;    ///< Inputs that no target fitted.
  std::vector<Finding> findings;
  std::vector<std::string> errors;  ///< Of targets that could not be run.
};

/// `chosen` are the targets, or none for all that are built in, and `wanted` has the rest of a
/// Subject. A file in a folder with a chosen target's name goes to that one alone. A finding from
/// standard input is saved. `puzzles` give the answers that answer files are compared with.
Replayed reproduce(const std::vector<Input>& inputs, const std::vector<const Target*>& chosen,
                   const Subject& wanted, const Path& out, const Targets& built_in,
                   const std::vector<ProblemPointer>& puzzles);

/// Those whose name the file's folder has, or else all.
std::vector<const Target*> owners_of(const Path& file, const std::vector<const Target*>& targets);

/// NAME.ans beside NAME.in, or else NAME.out, without the blanks around it.
std::optional<std::string> stored_answer(const Path& input);

}  // namespace banrye::fuzz
