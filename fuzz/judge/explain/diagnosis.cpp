// The suspects are the mutants that give the program's output on its counterexample. Most cases
// tell nothing, since every solver gets them right. So the suspects, which are quick, screen many
// cases, and the program runs on those that one of them gets wrong, and on enough of the others to
// notice a second bug. A single different output clears a suspect, unless the case is one of the
// problem's corners, where programs with the same bug differ.

#include "fuzz/judge/explain/diagnosis.hpp"

#include <algorithm>
#include <set>

#include "fuzz/search/suite.hpp"

namespace banrye::fuzz {
namespace {

// This many runs of the program take a few seconds even in Python. Two different bugs seldom give
// the same wrong answer, so `wrong_needed` such answers are no chance.
constexpr std::size_t cases_wanted = 200;
constexpr std::size_t wrong_wanted = 30;
constexpr std::size_t wrong_needed = 8;
constexpr std::size_t most_screened = 4000;

struct Suspect {
  const Mutant* mutant;
  std::size_t same = 0;
  std::size_t wrong = 0;  // Of the same.
  std::size_t excused = 0;
  std::string corner;
};

class Suspects {
 public:
  Suspects(const Problem& problem, const Solver& ask, const Deadline& deadline)
      : problem_(problem), ask_(ask), deadline_(deadline) {
    for (const Mutant* mutant : catalogue_of(problem)) all_.push_back({mutant});
  }

  void consider(const Case& input) {
    if (!seen_.insert(input.text()).second) return;
    const std::string right = problem_.answer(input);
    std::vector<std::string> answers;
    for (const Suspect& suspect : all_) {
      if (deadline_.passed()) return;
      answers.push_back(problem_.known_bugs->answer(*suspect.mutant, input));
    }
    const bool split =
        std::adjacent_find(answers.begin(), answers.end(), std::not_equal_to()) != answers.end();
    const Suspect& first = all_.front();
    const bool wanted = answers[0] == right ? first.same - first.wrong < cases_wanted - wrong_wanted
                                            : first.wrong < wrong_wanted;
    if (!split && !wanted) return;
    const std::optional<std::string> actual = ask_(input);
    if (!actual) return;
    if (*actual != right) failing_.push_back(input);
    std::vector<Suspect> left;
    for (std::size_t index = 0; index < all_.size(); ++index) {
      Suspect& suspect = all_[index];
      if (answers[index] == *actual) {
        ++suspect.same;
        suspect.wrong += *actual != right ? 1 : 0;
      } else {
        suspect.corner = problem_.known_bugs->corner(*suspect.mutant, input);
        if (suspect.corner.empty() || ++suspect.excused > wrong_needed + suspect.wrong) continue;
      }
      left.push_back(suspect);
    }
    std::stable_sort(left.begin(), left.end(), [](const Suspect& one, const Suspect& other) {
      return one.excused < other.excused;
    });
    all_ = std::move(left);
  }

  // Suspects that are still together get a longer search for a case that parts them.
  bool settled() const {
    const std::size_t enough =
        all_.size() > 1 && all_[1].excused == all_[0].excused ? most_screened / 3 : 0;
    return all_.empty() || deadline_.passed() || seen_.size() >= most_screened ||
           (all_[0].same >= cases_wanted && seen_.size() >= enough);
  }

  // A rare bug is most easily met again near a case that shows it.
  void consider_neighbour(Random& random) {
    if (settled() || failing_.empty()) return;
    const Case near = problem_.shape.mutate(random.pick(failing_), random);
    if (problem_.shape.admits(near, Limits::contest)) consider(near);
  }

  Diagnosis result() const {
    if (all_.empty()) return {Diagnosis::ruled_out};
    const Suspect& first = all_.front();
    if (first.wrong < wrong_needed) return {Diagnosis::too_little_evidence};
    Diagnosis found{Diagnosis::named, {}, first.same, first.wrong, first.corner};
    for (const Suspect& suspect : all_) {
      if (suspect.excused == first.excused && suspect.wrong >= wrong_needed)
        found.causes.push_back(suspect.mutant);
    }
    return found;
  }

 private:
  const Problem& problem_;
  const Solver& ask_;
  const Deadline& deadline_;
  std::vector<Suspect> all_;  // The closest first.
  std::set<std::string> seen_;
  std::vector<Case> failing_;
};

}  // namespace

Diagnosis diagnose(const Problem& problem, const Case& failing, const Solver& ask,
                   const Deadline& deadline) {
  const int large = problem.shape.largest_size / 2;
  const auto size = [&](Random& from) { return draw_size(from, 10, problem.shape.largest_size); };
  Suspects suspects(problem, ask, deadline);
  suspects.consider(failing);
  Random random(1);
  const std::vector<NamedCase> suite = suite_of(problem).cases;
  const std::vector<Family> families = problem.shape.quick_families();
  // Large cases are slow for a mutant too, so only a few are used unless the failure needs them.
  const double affordable = std::max(1e6, 2 * problem.shape.work(failing));
  int large_left = problem.shape.size(failing) > large ? 100 : 10;
  for (std::size_t index = 0; !suspects.settled() && index < 2 * most_screened; ++index) {
    const Case input =
        index < suite.size() ? suite[index].input : generate(families, 1, index, size).input;
    if (problem.shape.work(input) <= affordable &&
        (problem.shape.size(input) <= large || large_left-- > 0))
      suspects.consider(input);
    if (index % 2 == 0) suspects.consider_neighbour(random);
  }
  return suspects.result();
}

}  // namespace banrye::fuzz
