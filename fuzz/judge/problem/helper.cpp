#include "fuzz/judge/problem/helper.hpp"
#include "fuzz/judge/build/cache.hpp"
#include "fuzz/judge/run/verdict.hpp"

namespace banrye::fuzz {
namespace {

std::string last_lines(std::string_view text, std::ptrdiff_t most) {
  const std::vector<std::string_view> lines = lines_of(trimmed(text));
  std::string kept;
  for (auto line = lines.end() - std::min(most, std::ssize(lines)); line != lines.end(); ++line)
    kept += compose("{}{}", kept.empty() ? "" : "\n", line->substr(0, 300));
  return kept;
}

bool are_alike(const Run& one, const Run& other) {
  return one.end == other.end && one.code == other.code && one.output == other.output;
}

}  // namespace

const Isolation& Workshop::isolation() {
  std::call_once(tried_, [&] { isolation_.emplace(options.sandboxed); });
  return *isolation_;
}

struct Helper::Worker {
  std::optional<TempFolder> files;
  std::optional<Sandbox> fresh;
  std::optional<Sandbox> warm;
};

Helper::Helper(Role role, Path source, Purpose purpose, RunLimits limits, Workshop& workshop)
    : role_(role),
      source_(std::move(source)),
      purpose_(purpose),
      limits_(limits),
      workshop_(workshop),
      trusts_warm_(workshop.options.warm && role != generator) {}

Helper::~Helper() = default;

std::string Helper::name() const {
  constexpr std::array names{phrase("the reference {0}"), phrase("the generator {0}"),
                             phrase("the validator {0}"), phrase("the checker {0}")};
  return tr(names[role_], source_.string());
}

const std::string& Helper::fingerprint() {
  program();
  return fingerprint_;
}

const Program& Helper::program() {
  const std::scoped_lock lock(building_);
  if (program_) return *program_;
  if (!language_of(source_))
    fail(tr("{0} is in none of C, C++, Go, Java, JavaScript, Kotlin, Python and Rust", name()), {});
  const ProblemOptions& options = workshop_.options;
  Built built = build_source(
      source_, {workshop_.isolation(), options.cache, false, purpose_ == Purpose::judged,
                limits_.megabytes, workshop_.surroundings(), purpose_});
  if (!built) {
    const std::string& message = built.error().message;
    const std::string hint =
        contains(message, "testlib.h: No such") || contains(message, "'testlib.h' file not")
            ? "\n" + tr("Put testlib.h beside it, or give its folder with --include.")
            : "";
    fail(tr("{0} does not compile:\n{1}", name(), trimmed(message.substr(0, 4000))) + hint, {});
  }
  program_ = std::move(*built);
  fingerprint_ = fingerprint_of(*program_, options.cache);
  pins_ = pin(*program_, options.cache);
  Command& command = program_->plain.fresh.command;
  // A sandbox keeps its command, so a seed reaches the command line by way of stdin.
  if (role_ == generator)
    command.insert(command.begin(),
                   {"/bin/sh", "-c", R"(read -r seed && exec "$@" "$seed")", "sh"});
  return *program_;
}

std::unique_ptr<Helper::Worker> Helper::take_worker() {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) return std::make_unique<Worker>();
  std::unique_ptr<Worker> worker = std::move(idle_.back());
  idle_.pop_back();
  return worker;
}

void Helper::give_back(std::unique_ptr<Worker> worker) {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(worker));
}

Run Helper::run(std::string_view input, bool fresh) {
  constexpr int runs_to_compare = 5;
  const Program& built = program();
  const Recipes& recipes = built.sanitized ? *built.sanitized : built.plain;
  std::unique_ptr<Worker> worker = take_worker();
  const auto run_in = [&](std::optional<Sandbox>& sandbox, const Recipe& recipe) {
    if (!sandbox) sandbox.emplace(recipe, limits_, workshop_.isolation());
    return sandbox->run(input);
  };
  std::optional<Run> warm;
  if (!fresh && recipes.warm && trusts_warm_) warm = run_in(worker->warm, *recipes.warm);
  // A validator answers with its exit code. Any other failure counts only in a fresh process.
  const bool ended =
      warm && (warm->end == Run::exited || warm->end == Run::signalled || warm->end == Run::lost);
  const bool failed = ended && (role_ == validator ? warm->end != Run::exited : !warm->succeeded());
  const bool again =
      !warm || failed || (ended && purpose_ != Purpose::coverage && compared_++ < runs_to_compare);
  Run result = again ? run_in(worker->fresh, recipes.fresh) : std::move(*warm);
  result.err.rewrite([&](std::string_view text) { return built.in_own_names(text); });
  if (again && warm && !are_alike(*warm, result)) trusts_warm_ = false;
  give_back(std::move(worker));
  return result;
}

Run Helper::run_with_files(const std::vector<std::string_view>& contents) {
  Recipe recipe = program().plain.fresh;
  std::unique_ptr<Worker> worker = take_worker();
  if (!worker->files) worker->files.emplace();
  const Path& folder = worker->files->path();
  recipe.view.readable.push_back(folder);
  for (std::size_t index = 0; index < contents.size(); ++index)
    write_over(recipe.command.emplace_back(folder / std::to_string(index)), contents[index]);
  if (!worker->fresh) worker->fresh.emplace(recipe, limits_, workshop_.isolation());
  Run result = worker->fresh->run("");
  result.err.rewrite([&](std::string_view text) { return program().in_own_names(text); });
  give_back(std::move(worker));
  return result;
}

void Helper::fail(const Run& run, std::optional<std::string_view> input) const {
  if (interrupted()) throw Trouble(tr("interrupted"));
  const std::string told = last_words_of(run);
  fail(tr("{0} failed. {1}", name(), grade_failure(run, limits_).detail) +
           (told.empty() ? "" : "\n" + told),
       input);
}

void Helper::fail(std::string message, std::optional<std::string_view> input) const {
  constexpr std::size_t most_shown = 600;
  if (!input) throw HelperFault(message);
  message += compose("\n{}:\n{}{}", tr("Input"), trimmed(input->substr(0, most_shown)),
                     input->size() > most_shown ? " ..." : "");
  try {
    message += compose("\n{} {}", tr("Saved:"),
                       save_by_content(workshop_.options.out / "faults", *input).string());
  } catch (const std::runtime_error& error) {
    message += compose("\n{} {}", tr("Not saved:"), error.what());
  }
  if (role_ == reference)
    message += "\n" + tr("If the problem has no such input, mend the shape. In a shape, a space "
                         "parts the fields of one line, and ';' starts the next.");
  throw HelperFault(message);
}

std::string last_words_of(const Run& run) { return last_lines(run.err.text(), 8); }

}  // namespace banrye::fuzz
