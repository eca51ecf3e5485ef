#include "fuzz/libfuzzer/body.hpp"
#include <atomic>
#include "banrye/detail/same_property.hpp"
#include "fuzz/libfuzzer/expectations.hpp"
#include "fuzz/libfuzzer/mutation/comparisons.hpp"
#include "fuzz/libfuzzer/parting.hpp"
#include "fuzz/support/words.hpp"

namespace banrye {
namespace {

std::atomic<bool> rejected;

}  // namespace

void detail::reject() {
  rejected = true;
  fuzz::comparison_log.noting = false;
  throw Rejected();
}

std::string detail::told_exception(const std::exception_ptr& thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const std::exception& error) {
    return "an exception: " + escaped(error.what());
  } catch (...) {
    return "an exception";
  }
}

bool detail::is_rejected() { return rejected; }

void detail::start_noting() { fuzz::comparison_log.noting = true; }

[[gnu::noinline]] void detail::enter_suspect() { start_noting(); }

fuzz::Outcome fuzz::run_body(std::size_t step, Checking& checking,
                             const std::function<Checked()>& body) {
  rejected = false;
  Checked checked(true);
  try {
    checked = body();
  } catch (const detail::Rejected&) {
    checked = true;
  }
  comparison_log.noting = false;
  Expectations expectations = take_expectations();
  checking.attempts.tried |= std::uint64_t{1} << step;
  if (!rejected && !expectations.skipped) checking.attempts.ran |= std::uint64_t{1} << step;
  if (expectations.failure) return failed(std::move(*expectations.failure));
  if (checked.passed || rejected) return {};
  return failed({checked.kind, message("expected"), checked.expected, message("actual"),
                 checked.actual, where_of(checked)});
}

}  // namespace banrye
