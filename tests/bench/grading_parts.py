"""A large class, with broken and greedy submissions among the others."""

import json
import re
import subprocess
import time
from collections import Counter
from pathlib import Path
from typing import Any

from measure import Bench, table

READ = "input(); a = list(map(int, input().split()))\n"
RIGHT = READ + "print(sum(a))\n"
RIGHT_C = ('#include <stdio.h>\nint main(void) {\n  int n, x, sum = 0;\n'
           '  for (scanf("%d", &n); n-- && scanf("%d", &x);) sum += x;\n  printf("%d\\n", sum);\n}\n')
# It gives up on a word, as a careless checker does.
CHECKER = """#include <stdio.h>
int main(int count, char** files) {
  long mine, right;
  const int found = fscanf(fopen(files[2], "r"), "%ld", &mine);
  fscanf(fopen(files[3], "r"), "%ld", &right);
  return found == 0 ? 3 : found < 0 || mine != right;
}
"""
# A text that starts with -> is a link.
KINDS = {
    "right.py": RIGHT,
    "right.c": RIGHT_C,
    "right.js": "const [, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);\n"
                "console.log(a.reduce((sum, x) => sum + +x, 0));\n",
    "folder/src/main.py": RIGHT,
    "local.py": "import sys; sys.stdin = open('input.txt')\n" + RIGHT,
    "wrong.py": READ + "print(sum(set(a)))\n",
    "wrong.c": RIGHT_C.replace("sum += x", "sum += x > 0 ? x : 0"),
    "crash.c": RIGHT_C.replace("sum += x", "sum += x < 0 ? *(volatile int*)0 : x"),
    "raises.py": READ + "print(sum(a) + 0 * a[3])\n",
    "syntax.py": "print(\n",
    "errors.c": "int main() { nowhere; }\n" * 2000,
    "empty.py": "",
    "essay.pdf": "%PDF\n",
    "words.py": "print('the sum is 3')\n",
    "bytes.py": "import os; os.write(1, b'7' + bytes(range(256)))\n",
    "loop.c": "int main() { for (;;) {} }\n",
    "asleep.c": "#include <unistd.h>\nint main() { pause(); }\n",
    "memory.py": "kept = b'x' * (1 << 31)\n",
    "flood.py": "print('7\\n' * 5_000_000)\n",
    "endless-flood.py": "while True: print('7' * 1_000_000)\n",
    "stderr.py": "import sys; sys.stderr.write('7\\n' * 5_000_000)\n" + RIGHT,
    "children.c": "#include <unistd.h>\n"
                  "int main() { for (int i = 0; i < 50 && fork(); ++i) {} pause(); }\n",
    "files.py": "for name in range(100): open(f'{name}.tmp', 'wb').write(bytes(10_000))\n" + RIGHT,
    "locks.py": "import os; os.makedirs('a/b'); os.mkdir('a/b/c', 0)\n" + RIGHT,
    "parent.py": "import os; os.kill(os.getppid(), 9)\n" + RIGHT,
    "teacher/main.c": '#include "../../p/reference.c"\n',
    "classmate/main.c": '#include "../0-right.c"\n',
    "import/main.py": "import sys; sys.path.append('..')\n__import__('0-right')\n",
    "link.c": "->../p/reference.c",
    "peek.py": "import os; os.system('cat ../../../../*/*/reference.c /usr/share/banrye/*')\n",
}


def graded(bench: Bench, folder: Path, submissions: list[tuple[int, str]]) -> tuple[list[Any], float]:
    """The rows, and the most MB that banrye's own process held."""
    files = {"p/problem.toml": "input = 'N:1..100; A[N]:-50..50'\nchecker = 'checker.c'\ntime = 0.2",
             "p/reference.c": RIGHT_C, "p/checker.c": CHECKER}
    for number, kind in submissions:
        remark = "#" if kind.endswith(".py") else "//"  # So that no two share a build.
        text = KINDS[kind]
        files[f"class/{number}-{kind}"] = text if text[:2] in ("", "->") else f"{text}{remark} {number}"
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.symlink_to(text[2:]) if text.startswith("->") else path.write_text(text)
    with open(folder / "rows.json", "w") as rows:
        child = subprocess.Popen(
            [str(bench.banrye.resolve()), "grade", "p", "class", "--cases", "8", "--json", "--html",
             "marks.html", "--csv", "marks.csv", "--out", str(bench.work / "out")],
            cwd=folder, stdout=rows)
    kilobytes = 0
    while child.poll() is None:
        peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{child.pid}/status").read_text())
        kilobytes = int(peak[1]) if peak else kilobytes
        time.sleep(0.01)
    return json.loads((folder / "rows.json").read_text())["results"], kilobytes / 1024


def grading(bench: Bench) -> None:
    """Memory for a class of 30 and of 300, and each row beside the one that it gets alone."""
    everybody = [(number, kind) for number in range(10) for kind in KINDS]
    _, small = graded(bench, bench.work / "small", everybody[:len(KINDS)])
    rows, large = graded(bench, bench.work / "large", everybody)
    table("Peak MB", [(len(KINDS), len(everybody), "ratio"), (small, large, large / small)])
    table("Verdicts", list(Counter(row["verdict"] or "not checked" for row in rows).items()))
    together = {row["name"]: row for row in rows}
    same = 0
    for index, submission in enumerate(everybody):
        (alone,), _ = graded(bench, bench.work / str(index), [submission])
        same += alone == together[alone["name"]]
        if alone != together[alone["name"]]:
            print(f"In the class: {together[alone['name']]}\nAlone: {alone}", flush=True)
    table("Rows", [("in the class", "the same alone"), (len(rows), same)])
