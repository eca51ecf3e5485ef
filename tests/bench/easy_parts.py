"""A check of a shallow bug, beside the shell loop that it replaces."""

import shutil
import statistics

from measure import Bench, table, timed

ROUNDS = 5
WINDOW = """HEADERS
int main() {
  int n;
  scanf("%d", &n);
  std::vector<long long> values(n);
  for (auto& value : values) scanf("%lld", &value);
  long long best = START, here = 0;
  for (long long value : values) best = std::max(best, here = std::max(value, here + value));
  printf("%lld\\n", best);
}
"""
GENERATOR = """import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 6)
print(n)
print(*(random.randint(-9, 9) for _ in range(n)))
"""
LOOP = """cd "$1" && g++ -O2 -w right.cpp -o right && g++ -O2 -w wrong.cpp -o wrong || exit 2
for ((seed = 1; ; ++seed)); do
  python3 make.py $seed >case.in
  cmp -s <(./right <case.in) <(./wrong <case.in) || exit 1
done
"""


def easy(bench: Bench) -> None:
    """A default check with nothing cached, beside a loop that compiles, generates and compares."""
    (bench.work / "make.py").write_text(GENERATOR)
    rows: list[tuple[object, ...]] = [("headers", "check", "shell loop", "ratio")]
    for headers in (["bits/stdc++.h"], ["algorithm", "cstdio", "vector"]):
        text = WINDOW.replace("HEADERS", "\n".join(f"#include <{name}>" for name in headers))
        (bench.work / "right.cpp").write_text(text.replace("START", "values[0]"))
        (bench.work / "wrong.cpp").write_text(text.replace("START", "0"))
        ours, loops = [], []
        for seed in range(ROUNDS):
            shutil.rmtree(bench.work / "out", ignore_errors=True)
            ours.append(timed(bench.banrye, "check", "--reference", bench.work / "right.cpp", "--input",
                              "N:1..100000; A[N]:-10^9..10^9", bench.work / "wrong.cpp", "--seed", seed,
                              "--out", bench.work / "out").seconds)
            loops.append(timed("bash", "-c", LOOP, "loop", bench.work).seconds)
        check, loop = statistics.median(ours), statistics.median(loops)
        rows.append((" ".join(headers), check, loop, check / loop))
    table("Median seconds to a counterexample, with nothing cached", rows)
