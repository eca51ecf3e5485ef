#include "cli/verbs/command.hpp"

int main(int count, char** words) {  // NOLINT(bugprone-exception-escape): only if memory runs out.
  return banrye::cli::run_command({words, words + count});
}
