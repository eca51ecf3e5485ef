#pragma once

#include "fuzz/judge/formats/folder.hpp"

namespace banrye::fuzz {

/// Adds the cases under a Kattis package's data/, the samples first and then the shortest. Each is
/// judged by the flags of its own group. New cases are validated and judged as those of the largest
/// group are. `files` has its validators and its checkers, and `flags` are problem.yaml's.
void read_kattis_data(const Path& package, const std::vector<std::string>& flags,
                      const std::map<std::string, std::string>& constants, ProblemFiles& files);

/// A text is split at its blanks.
std::vector<std::string> words_in(std::string_view text);

/// Throws a JobError. `kind` is translated, and completes "it is ...".
[[noreturn]] void refuse_package(const Path& package, const std::string& kind);

}  // namespace banrye::fuzz
