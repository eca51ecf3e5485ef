// A target need not link GoogleTest, and may link any version of it. So the few functions that we
// call are declared here, as weak symbols that are null without it. Its classes are used only
// through pointers.

#include "fuzz/libfuzzer/expectations.hpp"
#include <sstream>
#include "fuzz/support/words.hpp"

namespace testing {

class TestPartResult;
[[gnu::weak]] std::ostream& operator<<(std::ostream& out, const TestPartResult& part);

class TestResult {
 public:
  [[gnu::weak]] bool Failed() const;
  [[gnu::weak]] bool Skipped() const;
  [[gnu::weak]] int total_part_count() const;
  [[gnu::weak]] const TestPartResult& GetTestPartResult(int number) const;
  [[gnu::weak]] void ClearTestPartResults();
};

class UnitTest {
 public:
  [[gnu::weak]] static UnitTest* GetInstance();
  [[gnu::weak]] const TestResult& ad_hoc_test_result() const;
};

}  // namespace testing

namespace banrye::fuzz {
namespace {

// A part prints as "FILE:LINE: Non-fatal failure:", and then its message.
Failure first_failure(const testing::TestResult& result) {
  Failure failure{"expectation", message("expected"), message("a run with no error"), "GoogleTest"};
  std::ostream& (*const print)(std::ostream&, const testing::TestPartResult&) = testing::operator<<;
  for (int number = 0; print != nullptr && number < result.total_part_count(); ++number) {
    std::ostringstream out;
    print(out, result.GetTestPartResult(number));
    const std::string text = out.str();
    const std::string_view first = lines_of(text).front();
    if (!first.ends_with("atal failure:")) continue;
    failure.kind += format(" at {}", first.substr(0, first.rfind(": ")));
    failure.where = std::string(trimmed(std::string_view(text).substr(first.size())));
    break;
  }
  failure.actual = failure.kind;
  return failure;
}

}  // namespace

Expectations take_expectations() {
  if (testing::UnitTest::GetInstance == nullptr) return {};
  const testing::TestResult& result = testing::UnitTest::GetInstance()->ad_hoc_test_result();
  if (result.total_part_count() == 0) return {};
  Expectations taken{result.Failed() ? first_failure(result) : Outcome(), result.Skipped()};
  const_cast<testing::TestResult&>(result).ClearTestPartResults();
  return taken;
}

}  // namespace banrye::fuzz
