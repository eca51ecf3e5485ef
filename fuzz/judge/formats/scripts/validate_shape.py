#!/usr/bin/env python3
"""An input validator for a shape of banrye's. It needs only Python 3.6.

It exits with 42 if the case on stdin has the shape, with single spaces and LF, and otherwise with 43.
GIVEN is the shape, parsed. A decimal is held as a whole number of its last place.
"""

import json
import math
import operator
import re
import struct
import sys
from collections import Counter, defaultdict
from typing import Any, Callable, Dict, List, NoReturn, Optional, Sequence, Tuple

GIVEN = ""
SHAPE = json.loads(GIVEN)
FIELDS, RULES, BLOCKS = SHAPE["fields"], SHAPE["rules"], SHAPE["blocks"]
Entry = Dict[str, Any]

TOKEN = re.compile(" ?([^ \n]*)")
QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*"')
REAL = re.compile(r"-?(\d+\.?\d*(e[-+]?\d+)?|inf|nan)", re.I)


class Turn:
    def __init__(self, block: int, outer: Optional["Turn"], index: int) -> None:
        self.block, self.outer, self.index = block, outer, index
        self.cells: Dict[int, List[int]] = {}
        self.columns: Dict[int, int] = {}
        self.turns: Dict[int, List["Turn"]] = {}

    def around(self, block: int) -> "Turn":
        if self.block == block:
            return self
        if self.outer is None:
            raise LookupError
        return self.outer.around(block)

    def all_of(self, block: int) -> List["Turn"]:
        """The turns of a block that is around this one or has ended."""
        try:
            return [self.around(block)]
        except LookupError:
            outer = self.all_of(BLOCKS[block]["parent"])
            return [turn for one in outer for turn in one.turns.get(block, [])]


def is_prime(number: int) -> bool:
    bases = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    if number <= bases[-1]:
        return number in bases
    halvings = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> halvings
    return all(pow(base, odd, number) == 1
               or any(pow(base, odd << more, number) == number - 1 for more in range(halvings))
               for base in bases)


def quotient(left: int, right: int) -> int:
    return abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)


def power(base: int, exponent: int) -> int:
    if exponent < 0 or (abs(base) > 1 and exponent > 120):
        raise ArithmeticError
    return int(base ** exponent)


OPERATIONS: Dict[str, Callable[..., int]] = {
    "negate": operator.neg, "not": operator.not_, "abs": abs, "prime": is_prime, "min": min, "max": max,
    "gcd": math.gcd, "+": operator.add, "-": operator.sub, "*": operator.mul, "/": quotient, "^": power,
    "%": lambda left, right: int(left - right * quotient(left, right)), "==": operator.eq,
    "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def within(index: int, size: int) -> int:
    if not 0 <= index < size:
        raise IndexError
    return index


def evaluate(tree: List[Any], turn: Turn, outside: Optional[Turn] = None) -> int:
    """`outside` is where the expression stands, while a turn of an ended block is looked into."""
    kind, number, operands = tree[0], int(tree[1]), tree[2:]
    if kind == "constant":
        return number
    if kind in ("&&", "||"):
        truths = (evaluate(operand, turn, outside) != 0 for operand in operands)
        return all(truths) if kind == "&&" else any(truths)
    if kind in OPERATIONS:
        return OPERATIONS[kind](*(evaluate(operand, turn, outside) for operand in operands))

    def owner_of(block: int) -> Turn:
        try:
            return turn.around(block)
        except LookupError:
            return (outside or turn).around(block)

    if kind == "turn_number":
        return owner_of(number).index
    if kind in ("turn", "sum_of_turns"):
        turns = owner_of(BLOCKS[number]["parent"]).turns[number]
        if kind == "turn":
            turns = [turns[within(evaluate(operands[1], turn, outside), len(turns))]]
        return sum(evaluate(operands[0], one, outside or turn) for one in turns)
    owner = owner_of(FIELDS[number]["block"])
    cells = owner.cells[number]
    if kind != "cell":
        return len(cells) if kind == "length" else sum(cells)
    row, column = [0, 0, *(evaluate(operand, turn, outside) for operand in operands)][-2:]
    columns = owner.columns[number]
    return cells[within(row * columns + within(column, columns), len(cells))]


def is_connected(rule: Entry, edges: Sequence[Any], turn: Turn) -> bool:
    ends: Dict[str, List[int]] = {"low": [], "high": []}
    for number in rule["fields"]:
        for end, values in ends.items():
            try:
                values.append(evaluate(FIELDS[number][end], turn))
            except LookupError:  # It depends on the edge's other end.
                pass
    last = max(ends["high"]) - min(ends["low"])
    parents: Dict[int, int] = {}
    for edge in edges:
        roots = []
        for vertex in edge:
            while vertex in parents:
                parents[vertex] = vertex = parents.get(parents[vertex], parents[vertex])
            roots.append(vertex)
        if roots[0] != roots[1]:
            parents[roots[0]] = roots[1]
    return len(parents) == last and (rule["kind"] == "connected" or len(edges) == last)


def is_acyclic(edges: Sequence[Any]) -> bool:
    targets = defaultdict(list)
    for source, target in edges:
        targets[source].append(target)
    waiting = Counter(target for _, target in edges)
    ready = [vertex for vertex in targets if not waiting[vertex]]
    for vertex in ready:
        for target in targets[vertex]:
            waiting[target] -= 1
            if not waiting[target]:
                ready.append(target)
    return not any(waiting.values())


def holds(rule: Entry, turn: Turn) -> bool:
    kind = rule["kind"]
    if kind == "require":
        return evaluate(rule["condition"], turn) != 0
    columns: List[List[Any]] = []
    for number in rule["fields"]:
        held = [one.cells[number] for one in turn.all_of(FIELDS[number]["block"])]
        whole = rule["whole_words"] or (rule["turns_of"] and FIELDS[number]["dimensions"])
        columns.append([tuple(one) for one in held] if whole else [cell for one in held for cell in one])
    first, rows = columns[0], list(zip(*columns))
    if kind == "border":
        width = turn.around(FIELDS[rule["fields"][0]]["block"]).columns[rule["fields"][0]]
        edge = first[:width] + first[-width:] + first[::width] + first[width - 1::width] if first else []
        return set(edge) <= {int(rule["value"])}
    tests: Dict[str, Callable[[], bool]] = {
        "count": lambda: (evaluate(rule["low"], turn) <= first.count(int(rule["value"]))
                          <= evaluate(rule["high"], turn)),
        "words": lambda: not first or all(bytes(first).split(b" ")),
        "tree": lambda: is_connected(rule, rows, turn),
        "connected": lambda: is_connected(rule, rows, turn),
        "simple": lambda: len({frozenset(row) for row in rows if row[0] != row[1]}) == len(rows),
        "distinct": lambda: len(set(rows)) == len(rows),
        "acyclic": lambda: is_acyclic(rows),
        "among": lambda: set(first) <= set(columns[1]),
        "rearranged": lambda: sorted(first) == sorted(columns[1]),
        "increasing": lambda: all(map(operator.lt, first, first[1:])),
        "sorted": lambda: first == sorted(first)}
    return tests[kind]()


def scan(field: Entry, text: str, at: int) -> Optional[Tuple[int, int]]:
    """The value that starts there, whatever the field's bounds, and where it ends."""
    if field["kind"] == "words":
        spellings = [word.encode().decode("latin-1") for word in field["spellings"]]
        matches = [(member, at + len(word)) for word, member in zip(spellings, field["members"])
                   if text.startswith(word, at)]
        return max(matches, key=operator.itemgetter(1)) if matches else None
    if field["kind"] == "letters":
        return (ord(text[at]), at + 1) if at < len(text) else None
    if field["kind"] == "reals":  # Its key rises with its value.
        match = REAL.match(text, at)
        if not match:
            return None
        bits = int(struct.unpack("<q", struct.pack("<d", float(match[0])))[0])
        return bits if bits >= 0 else -1 - (bits & (2 ** 63 - 1)), match.end()
    places, width = field["places"], max(field["width"], 1)
    is_full = field["width"] and field["high"][0] == "constant" and int(field["high"][1]) < 10 ** width
    digits = rf"\d{{{width}}}" if is_full else rf"[1-9]\d{{{width},}}|\d{{{width}}}"
    fraction = rf"(?:\.(\d{{1,{places}}})0*)?" if places else "()"
    match = re.compile(rf"(-?)({digits}){fraction}").match(text, at)
    if not match or match[0] == "-0":
        return None
    return int(match[1] + match[2] + (match[3] or "").ljust(places, "0")), match.end()


def allows(field: Entry, turn: Turn) -> Callable[[int], bool]:
    if field["members"] or field["kind"] == "reals":
        return lambda value: field["kind"] == "reals" or value in field["members"]
    low, high = evaluate(field["low"], turn), evaluate(field["high"], turn)
    return lambda value: low <= value <= high


class Reader:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.in_line = False
        self.attached = True  # No space is due before the next value.

    def refuse(self, cause: str) -> NoReturn:
        line = self.text.count("\n", 0, self.at) + 1
        print(f"line {line}: {cause}", file=sys.stderr)
        sys.exit(43)

    def expect(self, part: str) -> None:
        if not self.text.startswith(part, self.at):
            self.refuse(f"expected {part!r}")
        self.at += len(part)

    def start_line(self) -> None:
        self.expect("\n" if self.in_line else "")
        self.in_line = self.attached = True

    def start_token(self) -> None:
        self.expect("" if self.attached else " ")
        self.attached = False

    def read_word(self, field: Entry, shortest: int, longest: int) -> List[int]:
        if not field["quoted"] and (longest == 0 or self.text.startswith("\n", self.at)):
            word: List[int] = []
        elif field["quoted"]:
            self.start_token()
            match = QUOTED.match(self.text, self.at) or self.refuse("expected a string in quotes")
            self.at = match.end()
            word = list(match[0][1:-1].encode("latin-1").decode("unicode_escape").encode("latin-1"))
        else:
            self.start_token()
            letters = re.escape(bytes(field["members"]).decode())
            match = re.compile(f"[{letters}]{{1,{min(longest, 2 ** 31)}}}").match(self.text, self.at) \
                or self.refuse(f"expected a letter of {field['name']}")
            word, self.at = list(match[0].encode()), match.end()
        if not shortest <= len(word) <= longest:
            self.refuse(f"{field['name']} must have from {shortest} to {longest} letters")
        return word

    def read_field(self, number: int, turn: Turn) -> None:
        field = FIELDS[number]
        if field["literal"]:
            self.expect(field["spellings"][0].encode().decode("latin-1"))
            self.attached = True
            return
        rows, columns = [1, 1, *(evaluate(length, turn) for length in field["dimensions"])][-2:]
        cells = turn.cells[number] = []
        is_allowed: Callable[[int], bool] = allows(field, turn) if rows and columns else lambda _: False
        for _ in range(within(rows, 2 ** 63)):
            if len(field["dimensions"]) == 2:
                self.start_line()
            if field["kind"] == "letters":
                longest = evaluate(field["longest"], turn) if field["longest"] else columns
                cells += self.read_word(field, within(columns, 2 ** 63), longest)
                continue
            for _ in range(within(columns, 2 ** 63)):
                self.start_token()
                found = scan(field, self.text, self.at)
                if not found or not is_allowed(found[0]):
                    self.refuse(f"this is no value of {field['name']}")
                cells.append(found[0])
                self.at = found[1]
        turn.columns[number] = len(cells) if field["longest"] else columns

    def goes_on(self, block: Entry, turn: Turn) -> bool:
        at = self.at + (self.in_line and self.text.startswith("\n", self.at))
        if block["end"] != "mark":
            return at < len(self.text) and (block["end"] == "input" or at == self.at)

        def next_token() -> str:
            nonlocal at
            match = TOKEN.match(self.text, at)
            assert match
            at = match.end()
            return match[1] or (next_token() if self.text.startswith(" ", at) else "")

        for field in (FIELDS[number] for number in block["marks"]):
            if field["literal"]:
                if any(next_token() != word for word in field["spellings"][0].split() or [""]):
                    return True
                continue
            token = next_token()
            found = scan(field, token, 0)
            if not found or found[1] < len(token) or not allows(field, turn)(found[0]):
                return True
        return bool(block["starts_with_text"] and next_token())

    def read_turns(self, number: int, outer: Turn) -> None:
        block = BLOCKS[number]
        turns = outer.turns[number] = []
        is_counted = block["end"] == "count"
        count = within(evaluate(block["turns"], outer), 2 ** 63) if is_counted else 0
        while len(turns) < count if is_counted else self.goes_on(block, outer):
            turns.append(Turn(number, outer, len(turns)))
            self.read(turns[-1])
        if not is_counted and not allows(FIELDS[int(block["turns"][1])], outer)(len(turns)):
            self.refuse(f"a block may not come {len(turns)} times")

    def read(self, turn: Turn) -> None:
        for step in BLOCKS[turn.block]["steps"]:
            first = FIELDS[step["fields"][0]] if step["fields"] else None
            if step["kind"] == "repeat":
                self.read_turns(step["index"], turn)
            elif step["kind"] == "rule":
                if not holds(RULES[step["index"]], turn):
                    self.refuse(f"this breaks the rule '{RULES[step['index']]['text']}'")
            elif not (first and first["hidden"]):
                if not step["joins"] and not (first and len(first["dimensions"]) == 2):
                    self.start_line()
                for number in step["fields"]:
                    self.read_field(number, turn)


def main() -> None:
    reader = Reader(sys.stdin.buffer.read().decode("latin-1"))
    try:
        reader.read(Turn(0, None, 0))
    except (ArithmeticError, LookupError, ValueError):
        reader.refuse("the values up to here leave a bound, a count or a rule with no value")
    reader.start_line()
    if reader.at < len(reader.text):
        reader.refuse("the case is complete before this")
    sys.exit(42)


main()
