#include "my_library.hpp"

#include <algorithm>
#include <climits>
#include <iterator>
#include <numeric>

int plain_popcount(unsigned bits) {
  int count = 0;
  for (; bits != 0; bits /= 2) count += bits % 2;
  return count;
}

int fast_popcount(unsigned bits) {
  int count = 0;
  for (; bits != 0; bits &= bits - 1) ++count;
  return count;
}

std::string encode(std::string_view text) {
  std::string code;
  std::adjacent_difference(text.begin(), text.end(), std::back_inserter(code));
  return code;
}

std::string decode(std::string_view code) {
  std::string text;
  std::partial_sum(code.begin(), code.end(), std::back_inserter(text));
  return text;
}

int plain_best(const std::vector<int>& values, int width) {
  int best = INT_MIN;
  for (auto first = values.begin(); values.end() - first >= width; ++first)
    best = std::max(best, std::accumulate(first, first + width, 0));
  return best;
}

int fast_best(const std::vector<int>& values, int width) {
  int sum = std::accumulate(values.begin(), values.begin() + width, 0);
  int best = sum;
  for (std::size_t at = width; at < values.size(); ++at) {
    sum += values[at] - values[at - width];
    best = std::max(best, sum);
  }
  return best;
}
