#include "cli/verb.hpp"

#include <csignal>

namespace banrye::cli {
namespace {

// A signal handler can reach only a global. It may run on any thread, and must take no lock, so no
// std::stop_callback may be put on this.
std::stop_source interrupts;

}  // namespace

std::stop_token interrupt_token() { return interrupts.get_token(); }

void Context::catch_interrupts(bool resumes) {
  struct sigaction action {};
  action.sa_flags = resumes ? SA_RESTART : 0;
  action.sa_handler = [](int /*signal*/) { interrupts.request_stop(); };
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) sigaction(number, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);  // A child that has gone shows as a failed write.
}

void Context::flush() {
  if (!wants_json) render_on_terminal(report, console);
  report.blocks.clear();
}

void Context::print(std::string_view lines) {
  if (!lines.empty())
    report.add(
        Verbatim{std::string(lines.substr(0, lines.size() - (lines.ends_with('\n') ? 1 : 0)))});
  flush();
}

void Context::note(std::string_view text) {
  flush();
  console.note(text);
}

fuzz::Pasted Context::accept(const std::string& name, Result<fuzz::Pasted, InputError> reading) {
  if (!reading) throw BadInput(name, reading.error());
  if (!reading->skipped_lines.empty())
    note(fuzz::describe_skipped(name == "-" ? "stdin" : name, reading->skipped_lines));
  return std::move(*reading);
}

void Context::write_page(const std::vector<Report>& reports, const Path& path) {
  render_as_page(reports, path);
  report.tell(tr("The page is {0}. Open it in a browser.", path.string()));
}

std::string only_file(const Verb& verb, const Words& files) {
  if (files.size() > 1) throw JobError(tr("{0} takes one file", verb.name));
  return files_or_stdin(files).front();
}

}  // namespace banrye::cli
