/* What an instrumented C or C++ program calls; see fuzz/judge/instrument/probe.hpp. It includes no header, so
 * it takes no name from the program. */

#ifdef __cplusplus
extern "C" {
#endif
extern int* banrye_words;
void banrye_stop(void);
int banrye_pass(int point);
void banrye_begin(int variable);
void banrye_mark(char letter);
void banrye_number(long long number);
void banrye_end(void);
/* The lengths of up to three levels: 0 for a pointer, and -1 where there is no level. */
void banrye_cells(int variable, const void* cells, int bytes_each, long outer, long middle,
                  long inner);
#ifdef __cplusplus
}

/* Of these, the last that fits is taken: anything, a container, a pair, a number. */
template <int Level>
struct BanryeRank : BanryeRank<Level - 1> {};
template <>
struct BanryeRank<0> {};

template <class Value>
void banrye_put(const Value& /*unknown*/, BanryeRank<0>) {}

template <class Value>
auto banrye_put(const Value& value, BanryeRank<1> /*rank*/) -> decltype(void(value.begin())) {
  int left = 8 * banrye_words[3];
  banrye_mark('[');
  for (auto item = value.begin(); item != value.end() && left-- > 0; ++item)
    banrye_put(*item, BanryeRank<3>());
  banrye_mark(']');
}

template <class Value>
auto banrye_put(const Value& value, BanryeRank<2> /*rank*/) -> decltype(void(value.second)) {
  banrye_mark('[');
  banrye_put(value.first, BanryeRank<3>());
  banrye_put(value.second, BanryeRank<3>());
  banrye_mark(']');
}

template <class Value>
auto banrye_put(const Value& value, BanryeRank<3> /*rank*/) -> decltype(void(value % 2)) {
  banrye_number(value);
}

template <class Value, unsigned long Length>
void banrye_put(const Value (&items)[Length], BanryeRank<3> /*rank*/) {
  banrye_mark('[');
  for (int at = 0; at < (int)Length && at < banrye_words[3]; ++at)
    banrye_put(items[at], BanryeRank<3>());
  banrye_mark(']');
}

template <class Value>
void banrye_see(int variable, const Value& value) {
  banrye_begin(variable);
  banrye_put(value, BanryeRank<3>());
  banrye_end();
}
#endif

#define BANRYE_HIT(word) (++banrye_words[word], --banrye_words[0] < 0 ? banrye_stop() : (void)0)
