// What is learned from a package's accepted solutions. Some will not build here, and some are in
// Python 2, which Python 3 may run to a wrong answer.
#pragma once

#include "fuzz/judge/formats/reference.hpp"

namespace banrye::fuzz {

/// A problem's reference, which is chosen when it is first needed. It may be asked from any thread.
class ReferenceChoice {
 public:
  /// `compare` is the problem's usual one.
  ReferenceChoice(const ProblemFiles& files, const ProblemOptions& options, const Compare& compare)
      : files_(files), options_(options), compare_(compare) {}

  /// The one that is named, or else the first accepted solution that is right on small cases of the
  /// package, or else null.
  Reference* get();

 private:
  bool works(const HelperSource& source) const;

  const ProblemFiles& files_;
  const ProblemOptions& options_;
  const Compare& compare_;
  std::mutex mutex_;
  bool is_chosen_ = false;
  std::optional<Reference> reference_;
};

/// By `files.timing`. It is kept in the cache. Nothing if no accepted solution runs here.
std::optional<double> derive_time_limit(const ProblemFiles& files, const ProblemOptions& options,
                                        const Progress& progress);

/// The same, by one case alone. Every accepted solution is timed on it.
double time_limit_on(const Path& input, const ProblemFiles& files, const ProblemOptions& options);

}  // namespace banrye::fuzz
