// The 13 problems of github.com/jlink/shrinking-challenge, written from their descriptions. Each is
// false. targets_parts.py has the smallest case of each.

#include <algorithm>
#include <banrye/gtest.hpp>
#include <memory>
#include <numeric>
#include <set>

namespace {

using Ints = std::vector<int>;
using Shorts = std::vector<std::int16_t>;

std::int16_t sum_of(const Shorts& list) {
  return static_cast<std::int16_t>(std::accumulate(list.begin(), list.end(), 0));
}

// A type may not hold itself, so a tree is a list of its nodes in preorder. A heap may leave out
// its last empty trees.
struct Heap {
  int head;
  std::shared_ptr<Heap> left;
  std::shared_ptr<Heap> right;
};
using HeapPointer = std::shared_ptr<Heap>;

HeapPointer heap_from(std::span<const std::optional<int>>& nodes, int least) {
  if (nodes.empty()) return nullptr;
  const std::optional<int> head = nodes.front();
  nodes = nodes.subspan(1);
  if (!head) return nullptr;
  const int value = std::max(*head, least);
  return std::make_shared<Heap>(Heap{value, heap_from(nodes, value), heap_from(nodes, value)});
}

HeapPointer merged(const HeapPointer& one, const HeapPointer& other) {
  if (!one || !other) return one ? one : other;
  if (one->head > other->head) return merged(other, one);
  return std::make_shared<Heap>(Heap{one->head, merged(one->right, other), one->left});
}

Ints listed(const HeapPointer& heap) {
  Ints all;
  for (std::vector<HeapPointer> stack{heap}; !stack.empty();) {
    const HeapPointer top = stack.back();
    stack.pop_back();
    if (!top) continue;
    all.push_back(top->head);
    stack.insert(stack.end(), {top->left, top->right});
  }
  return all;
}

struct Add {};
struct Divide {};
using Token = std::variant<int, Add, Divide>;

// Nothing after a division by zero.
std::optional<std::int64_t> value_of(std::span<const Token>& tokens) {
  BANRYE_ASSUME(!tokens.empty());
  const Token token = tokens.front();
  tokens = tokens.subspan(1);
  if (const int* const number = std::get_if<int>(&token)) return *number;
  const std::optional<std::int64_t> left = value_of(tokens);
  const bool by_a_written_zero =
      !tokens.empty() && tokens[0].index() == 0 && std::get<0>(tokens[0]) == 0;
  const std::optional<std::int64_t> right = value_of(tokens);
  const bool adds = std::holds_alternative<Add>(token);
  BANRYE_ASSUME(adds || !by_a_written_zero);
  if (!left || !right || (!adds && *right == 0)) return {};
  return adds ? *left + *right : *left / *right;
}

}  // namespace

BANRYE_TEST(Challenge, BinaryHeap, (std::span<const std::optional<int>> nodes)) {
  const HeapPointer heap = heap_from(nodes, INT32_MIN);
  BANRYE_ASSUME(heap != nullptr);
  Ints sorted = listed(merged(heap->left, heap->right));  // It should take the least each time.
  sorted.insert(sorted.begin(), heap->head);
  EXPECT_TRUE(std::is_sorted(sorted.begin(), sorted.end()));
}

BANRYE_TEST(Challenge, Bound5, (Shorts a, Shorts b, Shorts c, Shorts d, Shorts e)) {
  const Shorts sums{sum_of(a), sum_of(b), sum_of(c), sum_of(d), sum_of(e)};
  BANRYE_ASSUME(*std::max_element(sums.begin(), sums.end()) < 256);
  EXPECT_LT(sum_of(sums), 5 * 256);
}

BANRYE_TEST(Challenge, Calculator, (std::span<const Token> tokens)) {
  EXPECT_TRUE(value_of(tokens));
}

BANRYE_TEST(Challenge, Coupling, (const Ints& A), "N:0..100; A[N]:0..10") {
  BANRYE_ASSUME(std::all_of(A.begin(), A.end(), [&](int one) { return one < std::ssize(A); }));
  for (int at = 0; at < std::ssize(A); ++at) ASSERT_TRUE(A[at] == at || A[A[at]] != at);
}

BANRYE_TEST(Challenge, Deletion, (Ints A, int at), "N:1..100; A[N]:-2^31..2^31-1; at:0..N-1") {
  const int value = A[at];
  A.erase(std::find(A.begin(), A.end(), value));
  EXPECT_EQ(std::count(A.begin(), A.end(), value), 0);
}

constexpr const char* positives = "a:1..2^31-1 b:1..2^31-1";
BANRYE_TEST(Challenge, DifferenceZero, (int a, int b), positives) { EXPECT_TRUE(a < 10 || a != b); }
BANRYE_TEST(Challenge, DifferenceSmall, (int a, int b), positives) {
  EXPECT_TRUE(a < 10 || a == b || std::abs(a - b) > 4);
}
BANRYE_TEST(Challenge, DifferenceOne, (int a, int b), positives) {
  EXPECT_TRUE(a < 10 || std::abs(a - b) != 1);
}

BANRYE_TEST(Challenge, Distinct, (const Ints& A)) {
  EXPECT_LT(std::set(A.begin(), A.end()).size(), 3U);
}

BANRYE_TEST(Challenge, LargeUnionList, (const std::vector<Ints>& lists)) {
  std::set<int> all;
  for (const Ints& list : lists) all.insert(list.begin(), list.end());
  EXPECT_LT(all.size(), 5U);
}

BANRYE_TEST(Challenge, LengthList, (const Ints& A), "N:1..100; A[N]:0..1000") {
  EXPECT_LT(*std::max_element(A.begin(), A.end()), 900);
}

BANRYE_TEST(Challenge, NestedLists, (const std::vector<Ints>& lists)) {
  std::size_t count = 0;
  for (const Ints& list : lists) count += list.size();
  EXPECT_LE(count, 10U);
}

BANRYE_TEST(Challenge, Reverse, (const Ints& A)) { EXPECT_EQ(A, Ints(A.rbegin(), A.rend())); }
