#include "fuzz/judge/languages/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>

#include "fuzz/judge/languages/language.hpp"

namespace banrye::fuzz {
namespace {

std::string key_of(const Build& build, const Isolation& isolation) {
  // A compiler that saw more may have built what this one could not.
  std::string key = isolation.confines() ? "confined\n" : "";
  for (const Path& path : isolation.hidden())
    key += is_system_path(path) ? path.string() + "\n" : "";
  for (const SourceFile& file : build.files)
    key += format("{}\n{}\n{}", file.name, file.text.size(), file.text);
  for (const Command& command : build.commands) key += join(command, "\n");
  for (const Tool& tool : build.tools)
    key += std::to_string(last_write_time(tool.program).time_since_epoch().count());
  return key;
}

namespace fs = std::filesystem;

constexpr std::string_view manifest_name = ".built";

// A line for each file outside the build that a compiler says it read, such as an installed header.
// There are hundreds, so a size and a date stand for the content.
std::string outside_files_of(const Path& folder) {
  std::string lines;
  for (const Path& list : inputs_in(folder)) {
    if (list.extension() != ".d") continue;
    // It is a rule for make, in which a space in a name has a backslash before it.
    const std::string rule = replaced(read_file(list), "\\ ", "\x01");
    for (const std::string_view word : words_of(rule)) {
      if (!word.starts_with('/') && !contains(word, "../")) continue;
      const std::string name =
          replaced(replaced(replaced(word, "\x01", " "), "\\#", "#"), "$$", "$");
      struct stat status {};
      stat((name.starts_with('/') ? name : folder.string() + "/" + name).c_str(), &status);
      lines += format("{} {}.{} {}\n", status.st_size, status.st_mtim.tv_sec,
                      status.st_mtim.tv_nsec, name);
    }
  }
  return lines;
}

std::string manifest_of(const Path& folder) {
  std::string manifest = outside_files_of(folder);
  for (const Path& file : inputs_in(folder)) {
    manifest += format("{} {} {}\n", digest_of(read_file(file)),
                       (status(file).permissions() & fs::perms::owner_exec) != fs::perms::none,
                       file.lexically_relative(folder).string());
  }
  return manifest;
}

// Commands run so far down that a file such as ../common.h is still inside the build.
Path subfolder_of(const Build& build) {
  const auto climbs = [](const SourceFile& file) { return file.name.starts_with("../"); };
  return std::any_of(build.files.begin(), build.files.end(), climbs) ? "_/_" : "";
}

// An error in a program names one of its files, or comes from linking it.
bool is_about_source(std::string_view message, const Build& build) {
  const auto named = [&](const SourceFile& file) { return contains(message, file.name); };
  return std::any_of(build.files.begin(), build.files.end(), named) ||
         shows(&Symptoms::bad_source, message);
}

std::optional<CompileError> run_build(const Build& build, const Path& top,
                                      const BuildOptions& options) {
  const Path folder = top / subfolder_of(build);
  for (const SourceFile& file : build.files)
    write_over((folder / file.name).lexically_normal(), file.text);
  LaunchSpec spec{.variables = build.variables, .view = view_of(build.tools), .folder = folder};
  spec.view.writable.push_back(top);
  spec.view.sets_modes = true;
  if (!build.tools_cache.empty()) {
    create_directories(build.tools_cache);
    spec.view.writable.push_back(build.tools_cache);
  }
  RunLimits limits{.seconds = 180, .megabytes = 4096, .output_megabytes = 1024, .processes = 300};
  if (options.has_probe()) limits.excerpt_bytes = std::size_t{8} << 20;  // Each error is read.
  for (const Command& command : build.commands) {
    spec.command = command;
    const Run run = Sandbox(spec, limits, options.isolation, options.stop).run("");
    if (run.succeeded()) continue;
    const std::string message = run.out.text() + run.err.text();
    if (contains_any(lowered(message), {"no space left on device", "disk quota exceeded"}) ||
        is_full(top))
      throw JobError(
          tr("the disk is full, so the program could not be built in {0}", options.cache.string()));
    if (run.end != Run::exited && run.end != Run::lost)
      return CompileError{message + tr("The compiler ran out of time or memory, or crashed.")};
    if (run.end == Run::exited && is_about_source(message, build)) return CompileError{message};
    return CompileError{tr("{0} does not work:\n{1}", command.front(), message), true};
  }
  return std::nullopt;
}

void mark_used(const Path& path) {
  std::error_code read_only;
  last_write_time(path, fs::file_time_type::clock::now(), read_only);
}

struct CacheEntry {
  fs::file_time_type used;
  Path path;
  std::uintmax_t bytes = 0;
};

// Builds, the answers of each reference, and each `tools_cache`. Another process may remove any of
// them.
std::vector<CacheEntry> entries_of(const Path& cache) {
  std::vector<CacheEntry> entries;
  std::error_code gone;
  for (const Path& parent : {cache, cache / "answers", cache / "suites"}) {
    for (const Path& path : fs::directory_iterator(parent, gone)) {
      const std::string name = path.filename();
      if (!is_source("a." + name) &&
          std::min(name.find_first_not_of("0123456789abcdef"), name.size()) < 16)
        continue;
      CacheEntry entry{last_write_time(path, gone), path};
      const auto count = [&](const Path& file) {
        const std::uintmax_t bytes = file_size(file, gone);
        entry.bytes += gone ? 0 : std::max<std::uintmax_t>(bytes, 4096);
      };
      count(path);
      for (fs::recursive_directory_iterator file(path, gone), end; file != end;
           file.increment(gone))
        count(*file);
      entries.push_back(entry);
    }
  }
  return entries;
}

}  // namespace

std::string digest_of(std::string_view key) {
  const XXH128_hash_t hash = XXH3_128bits(key.data(), key.size());
  return format("{:016x}{:016x}", hash.high64, hash.low64);
}

bool is_intact(const Path& folder) {
  try {
    return read_file(folder / manifest_name) == manifest_of(folder);
  } catch (const std::runtime_error&) {
    return false;
  }
}

std::string fingerprint_of(const Program& program, const Path& cache) {
  const Path& folder = program.builds.front();
  const std::string key = folder.lexically_relative(absolute(cache).lexically_normal());
  return digest_of(key + outside_files_of(folder));
}

void evict(const Path& cache, std::uintmax_t most_bytes) {
  constexpr std::size_t always_kept = 16;  // A check that is running may need them.
  remove_abandoned_folders(cache, [](const Path& /*half_built*/) {});
  std::vector<CacheEntry> entries = entries_of(cache);
  std::sort(entries.begin(), entries.end(),
            [](const CacheEntry& one, const CacheEntry& other) { return one.used > other.used; });
  std::uintmax_t bytes = 0;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    bytes += entries[index].bytes;
    if (bytes <= most_bytes || index < always_kept) continue;
    const Descriptor lock(open(entries[index].path.c_str(), O_RDONLY | O_CLOEXEC));
    std::error_code not_ours;
    if (flock(lock.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
      remove_all(entries[index].path, not_ours);
  }
}

std::vector<Descriptor> pin(Program program, const Path& cache) {
  const Path top = absolute(cache).lexically_normal();
  std::vector<Descriptor> locks;
  program.change_specs([&](const LaunchSpec& spec) {
    for (const Path& path : spec.view.readable) {
      if (!is_within(path, top)) continue;
      const Path entry = top / *path.lexically_relative(top).begin();
      flock(locks.emplace_back(open(entry.c_str(), O_RDONLY | O_CLOEXEC)).get(), LOCK_SH);
    }
  });
  return locks;
}

Result<Path, CompileError> cached(const Build& build, const BuildOptions& options) {
  const Path place =
      absolute(options.cache / digest_of(key_of(build, options.isolation))).lexically_normal();
  const auto inner = [&](const Path& top) {
    return subfolder_of(build).empty() ? top : top / subfolder_of(build);
  };
  if (!is_intact(inner(place))) {
    const TempFolder work(options.cache);
    if (std::optional<CompileError> error = run_build(build, work.path(), options)) return *error;
    write_over(inner(work.path()) / manifest_name, manifest_of(inner(work.path())));
    std::error_code built_meanwhile;
    if (!is_intact(inner(place))) remove_all(place, built_meanwhile);
    rename(work.path(), place, built_meanwhile);
    if (!is_intact(inner(place)))
      throw JobError(tr("the build in {0} is damaged, and could not be replaced", place.string()));
  }
  mark_used(place);
  mark_used(build.tools_cache);
  return inner(place);
}

}  // namespace banrye::fuzz
