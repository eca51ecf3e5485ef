#include "fuzz/judge/formats/helper.hpp"
#include "fuzz/judge/run/verdict.hpp"

namespace banrye::fuzz {
namespace {

std::string last_lines(std::string_view text, std::ptrdiff_t most) {
  const std::vector<std::string_view> lines = lines_of(trimmed(text));
  std::string kept;
  for (auto line = lines.end() - std::min(most, std::ssize(lines)); line != lines.end(); ++line)
    kept += format("{}{}", kept.empty() ? "" : "\n", line->substr(0, 300));
  return kept;
}

bool are_alike(const Run& one, const Run& other) {
  return one.end == other.end && one.code == other.code && one.output == other.output;
}

// It runs in its own folder, as the scripts of DOMjudge's packages expect.
Built build_by_scripts(const HelperSource& source, const BuildOptions& options) {
  Build build{.commands = {{"/bin/sh", "-c",
                            R"(chmod +x -- "$@" && { [ ! -f build ] || ./build; } && chmod +x run)",
                            "sh"}}};
  for (const Path& path : std::filesystem::recursive_directory_iterator(source.path)) {
    if (!is_regular_file(path)) continue;
    const std::string name = path.lexically_relative(source.path);
    build.files.push_back({name, with_constants(read_file(path), source.constants)});
    build.commands.front().push_back(name);
  }
  const auto folder = cached(build, options);
  if (!folder) return folder.error();
  return Program{.language = &unknown_language(),
                 .plain = {{.command = {"/bin/sh", "-c", R"(exec ./run "$@")", "sh"},
                            .view = view_of({}, {*folder}),
                            .folder = *folder}},
                 .builds = {*folder}};
}

}  // namespace

const Isolation& ProblemOptions::isolation() const {
  static const Isolation none(false);
  if (!sandboxed) return none;
  static const Isolation best(true);
  return best;
}

Helper::Helper(Role role, HelperSource source, Purpose purpose, RunLimits limits,
               const ProblemOptions& options)
    : role_(role),
      source_(std::move(source)),
      purpose_(purpose),
      limits_(limits),
      options_(options) {}

std::string Helper::name() const {
  constexpr std::array names{phrase("the reference {0}"), phrase("the generator {0}"),
                             phrase("the validator {0}"), phrase("the checker {0}")};
  return tr(names[role_], source_.path.string());
}

const std::string& Helper::fingerprint() {
  program();
  return fingerprint_;
}

Built Helper::build() const {
  const BuildOptions options{
      options_.isolation(),        options_.cache,    options_.stop,          false,
      purpose_ == Purpose::judged, limits_.megabytes, options_.search_path(), purpose_};
  const Path& path = source_.path;
  if (is_directory(path)) return build_by_scripts(source_, options);
  if (path.extension() == ".ctd" && role_ == validator) {
    const SourceFile script{
        "checktestdata.py",
        filled_script("checktestdata.py", with_constants(text_if_there(path), source_.constants))};
    return build_source({&language_of(script.name), script, options_.cache}, options);
  }
  if (!is_source(path))
    fail(tr("{0} is in none of these languages: {1}", name(), language_names()), {});
  Source source = read_source(path);
  source.main.text = with_constants(std::move(source.main.text), source_.constants);
  return build_source(std::move(source), options);
}

const Program& Helper::program() {
  const std::scoped_lock lock(building_);
  if (program_) return *program_;
  Built built = build();
  if (!built) {
    const std::string& message = built.error().message;
    const std::string hint =
        contains(message, "testlib.h: No such") || contains(message, "'testlib.h' file not")
            ? "\n" + tr("Put testlib.h beside it, or give its folder with --include.")
            : "";
    fail(tr("{0} does not compile:\n{1}", name(), trimmed(message.substr(0, 4000))) + hint, {});
  }
  program_ = std::move(*built);
  fingerprint_ = fingerprint_of(*program_, options_.cache);
  pins_ = pin(*program_, options_.cache);
  Command& command = program_->plain.fresh.command;
  // A sandbox keeps its command, so a seed reaches the command line by way of stdin.
  if (role_ == generator)
    command.insert(command.begin(),
                   {"/bin/sh", "-c", R"(read -r seed && exec "$@" "$seed")", "sh"});
  if (role_ == validator) command = command + source_.arguments;
  runner_.emplace(program_->sanitized.value_or(program_->plain), limits_, options_.isolation(),
                  options_.stop);
  if (!options_.warm || role_ == generator || !source_.arguments.empty()) runner_->distrust_host();
  return *program_;
}

Run Helper::run(std::string_view input, Start start, std::optional<double> seconds) {
  constexpr int runs_to_compare = 5;  // A host that does not suit a program shows it at once.
  const Program& built = program();
  Run result = runner_->run(input, start, seconds);
  const bool ended = result.end == Run::exited || result.end == Run::signalled;
  // A validator answers with its exit code. Any other failure counts only in a fresh process.
  const bool failed = role_ == validator ? result.end != Run::exited : !result.succeeded();
  if (result.warm && ended &&
      (failed || (purpose_ != Purpose::coverage && compared_++ < runs_to_compare))) {
    const Run warm = std::exchange(result, runner_->run(input, Start::fresh, seconds));
    if (!are_alike(warm, result)) runner_->distrust_host();
  }
  result.err.rewrite([&](std::string_view text) { return built.in_own_names(text); });
  return result;
}

Helper::RunWithFiles Helper::run_with_files(const std::vector<std::string_view>& contents,
                                            std::string_view input, bool is_watched) {
  LaunchSpec spec = program().plain.fresh;
  RunWithFiles result = with_files_.use(
      [] { return std::make_unique<WithFiles>(); },
      [&](WithFiles& place) {
        const Path& folder = spec.view.readable.emplace_back(place.folder.path());
        for (std::size_t index = 0; index < contents.size(); ++index)
          write_over(spec.command.emplace_back(folder / std::to_string(index)), contents[index]);
        const Path& drop = place.feedback.path();
        if (source_.follows_kattis)
          spec.command.push_back(spec.view.writable.emplace_back(drop) / "");
        spec.command = spec.command + source_.arguments;
        if (!place.sandbox)
          place.sandbox.emplace(spec, limits_, options_.isolation(), options_.stop);
        if (is_watched && !place.watch) place.watch.emplace(place.folder.path());
        RunWithFiles done{place.sandbox->run(input)};
        const std::set<std::string> read =
            place.watch ? place.watch->take() : std::set<std::string>();
        done.left_the_last_unread =
            !read.empty() && !read.contains(std::to_string(contents.size() - 1));
        for (const auto& entry : std::filesystem::directory_iterator(drop)) {
          if (is_regular_file(entry.symlink_status()))
            done.feedback[entry.path().filename()] = read_file(entry.path());
          remove_tree(entry.path());
        }
        return done;
      });
  result.run.err.rewrite([&](std::string_view text) { return program().in_own_names(text); });
  return result;
}

void Helper::fail(const Run& run, std::optional<std::string_view> input) const {
  const std::string told = last_words_of(run);
  fail(tr("{0} failed. {1}", name(), grade_failure(run, limits_).detail) +
           (told.empty() ? "" : "\n" + told),
       input);
}

void Helper::fail(std::string message, std::optional<std::string_view> input) const {
  constexpr std::size_t most_shown = 600;
  if (!input) throw HelperFault(message);
  message += format("\n{}:\n{}{}", tr("Input"), trimmed(input->substr(0, most_shown)),
                    input->size() > most_shown ? " ..." : "");
  try {
    message +=
        format("\n{} {}", tr("Saved:"), save_by_content(options_.out / "faults", *input).string());
  } catch (const std::runtime_error& error) {
    message += format("\n{} {}", tr("Not saved:"), error.what());
  }
  if (role_ == reference)
    message += "\n" + tr("If the problem has no such input, fix the shape. In a shape, a space "
                         "parts the fields of one line, and ';' starts the next.");
  throw HelperFault(message);
}

std::string last_words_of(const Run& run) { return last_lines(run.err.text(), 8); }

}  // namespace banrye::fuzz
