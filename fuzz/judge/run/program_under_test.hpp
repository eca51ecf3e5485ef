// Somebody's program, built and ready to be judged. It runs warm for speed, and fresh for every
// decision. It may be run from any thread, and its copies share its sandboxes.
#pragma once

#include "fuzz/judge/languages/syntax_tree.hpp"
#include "fuzz/judge/run/judge.hpp"
#include "fuzz/judge/run/verdict.hpp"

namespace banrye::fuzz {

/// A source file, or else a command.
struct Submission {
  Path source;
  Command command;
  Path submitted;  ///< As `SearchPath::submitted`.
};

/// How a program is given a case, and where in its output the answer is. Either may be left out.
struct Adapter {
  std::function<std::string(const Case&)> input;
  std::function<std::string_view(std::string_view)> answer;
};

enum class BuildKind : std::uint8_t { plain, sanitized };

class ProgramUnderTest {
 public:
  struct Setup {
    const Judge* judge;
    Submission submission;
    Program program;
    RunLimits limits;
    Adapter adapter;
    bool is_compared = true;  ///< Otherwise the problem is never asked about a run.
  };
  using OrError = Result<ProgramUnderTest, CompileError>;

  explicit ProgramUnderTest(Setup setup);
  /// `made_relative` is as in `BuildOptions`.
  static OrError build(const Judge& judge, const Submission& submission,
                       std::vector<std::string> made_relative = {});

  ProgramUnderTest changed(const std::function<void(Setup&)>& change) const;
  /// Another text in the place of its source, with the same files and the same allowances.
  OrError rebuilt(std::string text, Purpose purpose, bool sanitize = false, bool warm = true) const;
  /// Of its own text, or of another. The error says why there is no tree.
  Result<SyntaxTree, std::string> parse(std::optional<std::string> text = {}) const;

  const Judge& judge() const { return *setup_.judge; }
  const Problem& problem() const { return judge().problem; }
  const Submission& submission() const { return setup_.submission; }
  const Program& program() const { return setup_.program; }
  const Language& language() const { return *program().language; }
  const RunLimits& limits() const { return setup_.limits; }

  /// A warm run is good for searching, and never for a verdict. `seconds` stands in for the limit.
  Graded run(const Case& input, Start start, BuildKind kind = BuildKind::plain,
             std::optional<double> seconds = {}) const;
  /// Warm, but every failure, the first cases and ever fewer later ones run fresh too, which
  /// counts.
  Graded run_confirmed(const Case& input, BuildKind kind = BuildKind::plain) const;
  Runner& runner(BuildKind kind) const;

  /// Whether it reads the case at all.
  bool reads(const Case& input) const;
  std::vector<OpenedFile> opened_on(const Case& input) const;

  /// Throws if its build has been damaged since, for then a failure says nothing of the program.
  void require_intact() const;

 private:
  struct Runners;
  std::string text_of(const Case& input) const;

  Setup setup_;
  std::shared_ptr<Runners> runners_;
};

}  // namespace banrye::fuzz
