#include "fuzz/judge/formats/reach.hpp"
#include <algorithm>
#include "fuzz/support/words.hpp"

namespace banrye::fuzz {
namespace {

// In seconds, beyond what the least case costs.
constexpr double quick_cost = 0.01;
// A slow case leaves no room for the next size, which would cost several times as much.
constexpr double last_affordable_cost = 0.5;

}  // namespace

Reaches find_reaches(const Declared& shape, const std::function<double(const Case&)>& cost,
                     const Progress& progress) {
  Random random(1);
  double least = 0;
  // Of a few cases. It stops at one that has no answer.
  const auto worst = [&](const Reach& reach) {
    if (progress) progress(tr("timing the problem's programs at size {0}", reach.size));
    double most = 0;
    for (int index = 0; index < 3 && most < for_ever; ++index)
      most = std::max(most, cost(shape.largest_case(reach, index == 1, random)));
    return most - least;
  };
  least = cost(shape.largest_case({1, 1}, false, random));
  if (least == for_ever) least = 0;

  // Most references do not care how large the values are, which one try shows.
  Reach reach{3};
  if (worst(reach) > 5 * quick_cost) {
    reach.magnitude = 3;
    for (std::int64_t next = 6; next < INT64_MAX / 4 && worst({3, next}) <= 5 * quick_cost;
         next += next < 30 ? 3 : 2 * next)
      reach.magnitude = next;
    // If not even small values help, it is the size that costs.
    if (reach.magnitude == 3 && worst({1}) <= 5 * quick_cost) reach.magnitude = INT64_MAX;
  }

  Reaches found{{1, reach.magnitude}, {1, reach.magnitude}};
  for (const int size : sizes_up_to(shape.shape().largest_size)) {
    const double seconds = worst({size, reach.magnitude});
    if (seconds == for_ever) break;
    // One slow run on a busy machine does not hold back the sizes after it.
    if (seconds <= quick_cost) found.quick.size = size;
    found.affordable.size = size;
    if (seconds > last_affordable_cost) break;
  }
  return found;
}

}  // namespace banrye::fuzz
