#include "fuzz/judge/sandbox/sandbox.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <utility>

#include "fuzz/judge/sandbox/process_tree.hpp"
#include "fuzz/support/stop.hpp"
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;
constexpr double tick = 0.01;             // In seconds. /proc counts CPU time no finer.
constexpr std::size_t own_processes = 2;  // The warden, and a host.

// Looks at a running program from outside, each tick.
class ResourceMonitor {
 public:
  ResourceMonitor(pid_t root, const RunLimits& limits) : root_(root), limits_(limits) {}

  std::optional<Run::End> look() {
    const double now = clock_.seconds();
    if (now - last_look_ < tick) return std::nullopt;
    const std::size_t most = limits_.processes + own_processes;
    const std::vector<pid_t> processes = descendants_of(root_, most + 1);
    if (processes.size() > most) return Run::too_many_processes;
    const Usage usage = usage_of(processes);
    if (!start_) start_ = usage.seconds;  // A host's total holds its earlier cases.
    const double used = usage.seconds - *start_;
    // A busy machine is not held against the program: only time spent asleep counts as idle.
    if (!usage.running && used <= seconds) idle += std::min(now - last_look_, 5 * tick);
    last_look_ = now;
    seconds = std::max(seconds, used);
    if (usage.kilobytes > limits_.megabytes * 1024) return Run::out_of_memory;
    if (seconds > limits_.seconds + 5 * tick) return Run::out_of_time;
    // The clock alone is the last resort, for a machine so busy that it gives a twentieth of a
    // core.
    if (idle > limits_.seconds + 1 || now > 20 * limits_.seconds + 20) return Run::idle;
    return std::nullopt;
  }

  double seconds = 0;
  double idle = 0;

 private:
  pid_t root_;
  const RunLimits& limits_;
  Stopwatch clock_;
  double last_look_ = 0;
  std::optional<double> start_;
};

// True if there may be more.
bool drain(const Descriptor& pipe, const RunLimits& limits, Excerpt& excerpt,
           std::string* whole = nullptr) {
  std::array<char, 65536> buffer;
  const ssize_t got = read(pipe.get(), buffer.data(), buffer.size());
  if (got > 0) excerpt.append({buffer.data(), static_cast<std::size_t>(got)}, limits.excerpt_bytes);
  if (got > 0 && whole != nullptr) whole->append(buffer.data(), got);
  return got == std::ssize(buffer);
}

void read_reply(const Descriptor& replies, const RunLimits& limits, Run& run) {
  std::array<char, 128> buffer{};
  if (read(replies.get(), buffer.data(), buffer.size() - 1) <= 0) return;
  char* rest = buffer.data();
  const auto status = static_cast<int>(std::strtol(rest, &rest, 10));
  run.seconds = std::strtod(rest, &rest) / 1e6;
  const std::size_t kilobytes = std::strtoull(rest, &rest, 10);
  run.end = WIFSIGNALED(status) ? Run::signalled : Run::exited;
  run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  if (run.end == Run::signalled && run.code == SIGXFSZ) run.end = Run::out_of_output;
  if (run.seconds > limits.seconds) run.end = Run::out_of_time;
  if (kilobytes > limits.megabytes * 1024) run.end = Run::out_of_memory;
}

}  // namespace

void Excerpt::append(std::string_view bytes, std::size_t most_at_each_end) {
  size_ += bytes.size();
  const std::size_t room = std::min(bytes.size(), most_at_each_end - head_.size());
  head_ += bytes.substr(0, room);
  tail_ += bytes.substr(room);
  if (tail_.size() <= most_at_each_end) return;
  const auto kept = tail_.end() - static_cast<std::ptrdiff_t>(most_at_each_end);
  lines_left_out_ += std::count(tail_.begin(), kept, '\n');
  tail_.erase(tail_.begin(), kept);
}

std::string Excerpt::text() const {
  return head_ + (size_ > head_.size() + tail_.size() ? "\n...\n" : "") + tail_;
}

void Excerpt::rewrite(const std::function<std::string(std::string_view)>& change) {
  if (size_ == 0) return;
  const std::size_t left_out = size_ - head_.size() - tail_.size();
  if (left_out == 0) head_ += std::exchange(tail_, {});
  head_ = change(head_);
  tail_ = change(tail_);
  size_ = head_.size() + left_out + tail_.size();
}

std::string Run::why_never_started() const {
  constexpr std::string_view own = "banrye: ";
  std::string text = warm || succeeded() ? "" : std::string(trimmed(err.text()));
  if (text.starts_with("bwrap: ")) return text;
  return text.starts_with("banrye: cannot run ") ? text.substr(own.size()) : "";
}

struct Sandbox::Running {
  Pipe out = Pipe::make();
  Pipe err = Pipe::make();
  Pipe requests = Pipe::make();
  Pipe replies = Pipe::make();
  Pipe host_requests = Pipe::make();
  Pipe host_replies = Pipe::make();
  std::optional<Child> warden;

  // The warden sees its pipe close, kills all that is below it, and ends.
  ~Running() {
    requests = {};
    if (!warden) return;
    warden->signal(SIGCONT);
    warden->wait();
  }
};

Sandbox::Sandbox(LaunchSpec spec, RunLimits limits, const Isolation& isolation,
                 std::stop_token stop)
    : spec_(std::move(spec)), limits_(limits), isolation_(isolation), stop_(std::move(stop)) {
  furnish();
  if (spec_.folder.empty()) spec_.folder = scratch_dir_.folder();
}

Sandbox::~Sandbox() = default;

void Sandbox::furnish() {
  const Path& top = scratch_dir_.top();
  const Path case_file = scratch_.path() / "case";
  case_writer_ = Descriptor(open(case_file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0444));
  case_reader_ = Descriptor(open(case_file.c_str(), O_RDONLY | O_CLOEXEC));
  View& view = spec_.view;
  view.writable.push_back(view.shared_memory = top);
  view.readable.insert(view.readable.end(), {case_file, helper_program("warden")});
  for (const SourceFile& file : spec_.files) scratch_dir_.add_file(file);
  for (const std::string& name : spec_.local_files.outputs)
    scratch_dir_.add_link(name, "/dev/stdout");
  for (const std::string& name : spec_.local_files.inputs) {
    const Path place = (scratch_dir_.folder() / name).lexically_normal();
    if (!scratch_dir_.add_link(name, case_file) && !is_system_path(place) &&
        !is_within(top, place) && place.has_filename())
      view.placed.emplace_back(case_file, place);
  }
  for (const std::string& name : spec_.local_files.folders) scratch_dir_.add_folder(name);
  if (spec_.logs_opens) {
    const Path& log = view.writable.emplace_back(scratch_.path() / "opened");
    write_over(log, "");
    spec_.command.insert(spec_.command.begin(), {helper_program("warden"), "--opens", log});
  }
  spec_.variables.insert(spec_.variables.end(), {"HOME=" + top.string(), "TMPDIR=" + top.string(),
                                                 "LC_ALL=C.UTF-8", "PATH=" + environment("PATH")});
}

void Sandbox::start() {
  running_ = std::make_unique<Running>();
  Running& now = *running_;
  constexpr std::size_t threads_allowed = 1024;  // The kernel's limit counts threads too.
  // The stack may take most of the memory. Endless recursion then still ends as a crash.
  Command command = isolation_.warden(spec_.view, spec_.folder);
  command.insert(
      command.end(),
      {std::to_string(std::min<std::size_t>(limits_.megabytes, 1024) * megabyte / 4 * 3),
       std::to_string(limits_.output_megabytes * megabyte), std::to_string(threads_allowed)});
  command.insert(command.end(), spec_.command.begin(), spec_.command.end());
  std::vector descriptors{case_reader_.get(), now.out.to.get(), now.err.to.get(),
                          now.requests.from.get(), now.replies.to.get()};
  if (spec_.warm)
    descriptors.insert(descriptors.end(),
                       {now.host_requests.from.get(), now.host_replies.to.get()});
  now.warden.emplace(Launch{.command = command,
                            .variables = spec_.variables,
                            .descriptors = descriptors,
                            .folder = spec_.folder,
                            .dies_with_thread = false,
                            .fixed_addresses = spec_.sanitized});
  now.replies.to = {};
  for (const Pipe* pipe : {&now.out, &now.err}) fcntl(pipe->from.get(), F_SETFL, O_NONBLOCK);
}

Run Sandbox::await(const Descriptor& replies, const RunLimits& limits) {
  Running& now = *running_;
  Run run{.warm = spec_.warm};
  ResourceMonitor monitor(now.warden->id(), limits);
  const auto too_much = [&] { return run.out.size() > limits.output_megabytes * megabyte; };
  while (true) {
    if (stop_.stop_requested()) {
      running_.reset();
      throw Interrupted();
    }
    std::array<pollfd, 4> events{{{replies.get(), POLLIN, 0},
                                  {now.replies.from.get(), POLLIN, 0},
                                  {now.out.from.get(), POLLIN, 0},
                                  {now.err.from.get(), POLLIN, 0}}};
    poll(events.data(), events.size(), static_cast<int>(tick * 1000));
    // poll looks at each in turn, so a reply may have come between its looks at the first two.
    if (events[1].revents != 0) poll(events.data(), 1, 0);
    const bool ended = events[0].revents != 0 || events[1].revents != 0;
    // Once it has ended, a pipe holds no more than its capacity.
    for (int reads = ended ? 32 : 1; reads > 0 && (ended || events[2].revents != 0) &&
                                     drain(now.out.from, limits, run.out, &run.output);
         --reads) {
    }
    for (int reads = ended ? 32 : 1;
         reads > 0 && (ended || events[3].revents != 0) && drain(now.err.from, limits, run.err);
         --reads) {
    }
    if (events[0].revents != 0) read_reply(replies, limits, run);
    const std::optional<Run::End> verdict = too_much() ? Run::out_of_output
                                            : ended    ? std::nullopt
                                                       : monitor.look();
    if (verdict) {
      run.end = *verdict;
      run.seconds = std::max(run.seconds, monitor.seconds);
    }
    if (ended || verdict) break;
  }
  count_work(run.seconds + monitor.idle);
  if (run.end != Run::exited && run.end != Run::signalled) running_.reset();
  return run;
}

Run Sandbox::run(std::string_view input, std::optional<double> seconds) {
  throw_if_stopped(stop_);
  if (pwrite(case_writer_.get(), input.data(), input.size(), 0) != std::ssize(input) ||
      ftruncate(case_writer_.get(), std::ssize(input)) != 0) {
    throw JobError(tr("cannot write {0}: {1}", scratch_.path().string(), std::strerror(errno)));
  }
  if (!scratch_dir_.tidy()) running_.reset();
  Run run = run_once(seconds.value_or(limits_.seconds));
  if (run.err.size() > 0 && contains(run.err.text(), "No space left on device") &&
      is_full(scratch_dir_.top()))
    throw JobError(tr("cannot write {0}: {1}", scratch_.path().string(), std::strerror(ENOSPC)));
  run.err.rewrite([&](std::string_view text) {
    return replaced(replaced(text, scratch_dir_.folder().string() + "/", ""),
                    spec_.folder.string() + "/", "");
  });
  return run;
}

bool Sandbox::reads(std::string_view input) {
  const Descriptor events(inotify_init1(IN_CLOEXEC));
  if (inotify_add_watch(events.get(), (scratch_.path() / "case").c_str(), IN_ACCESS | IN_OPEN) < 0)
    return true;
  run(input);
  pollfd seen{events.get(), POLLIN, 0};
  return poll(&seen, 1, 0) != 0;
}

std::vector<OpenedFile> Sandbox::opened() const {
  std::vector<OpenedFile> files;
  const std::string log = read_file(scratch_.path() / "opened");
  for (const std::string_view line : lines_of(log)) {
    if (line.size() < 3) continue;
    const Path path = Path(line.substr(2)).lexically_normal();
    files.push_back(
        {static_cast<OpenedFile::Use>(line[0]), is_within(path, scratch_.path())
                                                    ? path.lexically_relative(scratch_dir_.folder())
                                                    : Path(line.substr(2))});
  }
  return files;
}

Run Sandbox::run_once(double seconds) {
  if (!running_) {
    start();
    if (spec_.warm) {
      running_->requests.to.write_all("s");
      RunLimits starting = limits_;
      starting.seconds += 20;  // A runtime's start is no part of any case.
      if (Run ready = await(running_->host_replies.from, starting); !running_) return ready;
    }
  }
  lseek(case_reader_.get(), 0, SEEK_SET);
  (spec_.warm ? running_->host_requests : running_->requests).to.write_all("r");
  RunLimits limits = limits_;
  limits.seconds = seconds;
  return await((spec_.warm ? running_->host_replies : running_->replies).from, limits);
}

}  // namespace banrye::fuzz
