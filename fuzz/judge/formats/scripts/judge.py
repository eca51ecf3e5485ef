#!/usr/bin/env python3
"""Judges an output as banrye does for this problem. It needs only Python 3.6.

oj:     judge.py INPUT OUTPUT ANSWER              exits with 0 if the output is right
cph:    judge.py INPUT OUTPUT                     the same, with the answer from ../tests.json
Kattis: judge.py INPUT ANSWER FEEDBACK/ < OUTPUT  exits with 42 if it is right, and 43 if not
DMOJ calls check(). A checker is built at its first use, or by judge.py --build.
"""

import decimal
import fcntl
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Dict, List, Optional

GIVEN = ""
SETTINGS: Dict[str, Any] = json.loads(GIVEN)
HERE = Path(__file__).resolve().parent
NUMBER = re.compile(rb"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,10})?")
TOKEN = re.compile(rb"(\S+)")


def are_same(right: bytes, printed: bytes) -> bool:
    if right == printed or (SETTINGS["ignores_case"] and right.lower() == printed.lower()):
        return True
    if not (SETTINGS["tolerance"] and NUMBER.fullmatch(right) and NUMBER.fullmatch(printed)):
        return False
    wanted, got = decimal.Decimal(right.decode()), decimal.Decimal(printed.decode())
    absolute, relative = map(decimal.Decimal, SETTINGS["tolerance"])
    with decimal.localcontext(decimal.Context(Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX)):
        return abs(wanted - got) <= max(absolute, relative * abs(wanted))


def layout_of(gaps: List[bytes]) -> List[Any]:
    """The ways to see the blanks between the tokens. Two layouts agree if they do in one way."""
    text = b"x".join(gaps)
    ways: Dict[str, List[Any]] = {
        "free": [None],
        "exact": [text],
        "lines": [[(gap.count(b"\n"), gap.rpartition(b"\n")[2]) for gap in gaps]],
        "testcase.ac": [text.replace(b"\n", b" "), text.replace(b" \n", b"\n")]}
    return ways[SETTINGS["blanks"]]


def compare(output: bytes, answer: bytes) -> Optional[str]:
    wanted, got = TOKEN.split(answer.rstrip()), TOKEN.split(output.rstrip())
    for number, (right, printed) in enumerate(zip(wanted[1::2], got[1::2]), 1):
        if not are_same(right, printed):
            return f"Token {number} is {printed[:40]!r}, but should be {right[:40]!r}."
    if len(wanted) != len(got):
        return f"There are {len(got) // 2} tokens, but should be {len(wanted) // 2}."
    endings = [text[len(text.rstrip()):] for text in (output, answer)]
    if SETTINGS["blanks"] == "exact" and endings[0] != endings[1]:
        return "The blanks at the end differ."
    if all(one != other for one, other in zip(layout_of(wanted[::2]), layout_of(got[::2]))):
        return "The blanks between the tokens differ."
    return None


def build(folder: Path) -> None:
    with open(folder / "build", "rb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "built").exists():
            subprocess.run(["sh", "build"], cwd=folder, stdin=subprocess.DEVNULL, check=True)
            (folder / "run").chmod(0o755)
            (folder / "built").touch()


def tidied(text: bytes) -> bytes:
    tidy = b"\n".join(line.rstrip() for line in text.split(b"\n")).rstrip()
    return tidy if not tidy or SETTINGS["blanks"] == "testcase.ac" else tidy + b"\n"


def ask(checker: Dict[str, Any], case: bytes, output: bytes, answer: bytes) -> Optional[str]:
    folder = HERE / checker["folder"]
    if not (folder / "built").exists():
        build(folder)
    follows_kattis = checker["follows_kattis"]
    with tempfile.TemporaryDirectory() as scratch:
        texts = [case, answer] if follows_kattis else [case, tidied(output), tidied(answer)]
        words = [f"{scratch}/{number}" for number in range(len(texts))]
        for name, text in zip(words, texts):
            Path(name).write_bytes(text)
        words += [scratch + "/", *checker["arguments"]] if follows_kattis else []
        done = subprocess.run(["sh", "-c", 'exec ./run "$@"', "sh", *words], cwd=folder, input=output,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        message = Path(scratch, "judgemessage.txt")
        told = (message.read_bytes() if message.exists() else done.stdout).decode(errors="replace")
    score = re.search(r"(?m)^(partially correct \(|points ).*", told)  # testlib's part marks.
    if score and not follows_kattis and (done.returncode == 7 or score[1] != "points "):
        return score[0]
    if done.returncode == (42 if follows_kattis else 0):
        return None
    if done.returncode not in ((43,) if follows_kattis else (1, 2)):
        raise RuntimeError(f"the checker failed with code {done.returncode}: {told}")
    return told.strip() or "The checker refuses it."


def fault_in(case: bytes, output: bytes, answer: bytes) -> Optional[str]:
    if not SETTINGS["checkers"]:
        return compare(output, answer)
    return next(filter(None, (ask(one, case, output, answer) for one in SETTINGS["checkers"])), None)


def check(process_output: bytes, judge_output: bytes, judge_input: Any, **_: Any) -> bool:
    return fault_in(bytes(judge_input), bytes(process_output), bytes(judge_output)) is None


def answer_in_tests(case: bytes) -> bytes:
    for test in json.loads((HERE.parent / "tests.json").read_bytes()):
        if test["input"].encode().strip() == case.replace(b"\r\n", b"\n").strip():
            return str(test["output"]).encode()
    sys.exit("This input is not one of tests.json, so its answer is not known.")


def main(words: List[str]) -> int:
    if words == ["--build"]:
        for checker in SETTINGS["checkers"]:
            build(HERE / checker["folder"])
        return 0
    if SETTINGS["caller"] == "oj" and len(words) > 3:  # It splits its three absolute paths at spaces.
        words = re.split(" (?=/)", " ".join(words))
    case, second = (Path(name).read_bytes() for name in words[:2])
    if SETTINGS["caller"] == "kattis":
        fault = fault_in(case, sys.stdin.buffer.read(), second)
        Path(words[2], "judgemessage.txt").write_bytes((fault or "").encode())
        return 43 if fault else 42
    fault = fault_in(case, second, Path(words[2]).read_bytes() if words[2:] else answer_in_tests(case))
    print(fault or "The output is right.")
    return 1 if fault else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
