#include "fuzz/problem/identify.hpp"

#include "core/src/text/scanner.hpp"

namespace banrye::fuzz {

Result<ProblemPointer, InputError> identify(std::string_view bytes,
                                            const std::vector<ProblemPointer>& problems,
                                            const Objection& objection) {
  // A reader that runs out of input has got no further than one that refuses the last word.
  std::string storage;
  const std::string_view text = detail::decode(bytes, storage);
  const std::size_t last_word = text.find_last_of(" \t\r\n", text.find_last_not_of(" \t\r\n")) + 1;
  const auto progress_to = [&](const InputError& error) {
    const InputError end = detail::error_at(text, last_word, "");
    return std::min(std::pair(error.line, error.column), std::pair(end.line, end.column));
  };
  InputError furthest{0, 0, {}, {}};
  for (const ProblemPointer& problem : problems) {
    const CaseOrError reading = problem->shape.read(bytes, Limits::solver);
    if (reading) return problem;
    const std::optional<InputError> error = objection ? objection(problem->shape) : reading.error();
    if (!error) return problem;
    if (progress_to(*error) > progress_to(furthest)) furthest = *error;
  }
  return furthest;
}

}  // namespace banrye::fuzz
