"""The small edits that `./run mutate` makes to C++ source. Each changes one line.

They are found by pattern, and not by parsing: the compiler then throws out those that make no sense.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

# A kind of edit, and the line that it gives.
Change = tuple[str, str]

OPERATORS = {
    " < ": [" <= "], " <= ": [" < "], " > ": [" >= "], " >= ": [" > "], " == ": [" != "],
    " != ": [" == "], " + ": [" - "], " - ": [" + "], " * ": [" + "], " / ": [" * "], " % ": [" / "],
    " << ": [" >> "], " >> ": [" << "], " & ": [" | "], " | ": [" & ", " ^ "], " && ": [" || "],
    " || ": [" && "], " ^ ": [" | "], " += ": [" -= ", " = "], " -= ": [" += "], " |= ": [" = "],
    " %= ": [" /= "], " ^= ": [" |= "], "(!": ["("], " !": [" "], "true": ["false"], "false": ["true"],
    "std::min": ["std::max"], "std::max": ["std::min"], "continue": ["break"],
    "hn::Or(": ["hn::And(", "hn::Xor("], "hn::And(": ["hn::Or("], "hn::Xor(": ["hn::Or("],
    "hn::AndNot(": ["hn::And("], "hn::Sub(": ["hn::Add("], "hn::Eq(": ["hn::Ne("],
    "hn::Ne(": ["hn::Eq("], "hn::Max(": ["hn::Min("], "hn::IfThenElseZero(": ["hn::IfThenZeroElse("],
}
NARROWER = {"Total": ["std::uint64_t"], "std::uint64_t": ["std::uint32_t", "std::uint16_t"],
            "std::uint32_t": ["std::uint16_t"], "std::ptrdiff_t": ["std::int8_t"],
            "std::size_t": ["std::uint16_t"], "int": ["std::int16_t", "std::int8_t"]}
CUTS = (16, 19, 32)

LOOP = re.compile(r"for \((?:[\w:]+ )(\w+) = [^;]*; ([^;]*);")
STATEMENT = re.compile(r"\s*(?:if \(.*\) )?(?:continue|(?:\+\+|--)[\w.]+|"
                       r"[\w:.]+(?:\[.*\])?(?:\.\w+)?(?: [-+|^%&]?= .*|\(.*\)));$")


@dataclass(frozen=True)
class Edit:
    id: str  # It stays the same when other lines change.
    path: str
    line: int  # From 1.
    kind: str
    before: str
    after: str

    def apply(self, source: str) -> str:
        lines = source.split("\n")
        lines[self.line - 1] = self.after
        return "\n".join(lines)

    def __str__(self) -> str:
        return (f"{self.id}  {self.path}:{self.line}  {self.kind}\n"
                f"    - {self.before.strip()}\n    + {self.after.strip()}")


def code_of(line: str) -> str:
    """The line without its comment, and with its strings blanked. Every place stays where it was."""
    if line.lstrip().startswith(("#", "template <", "using ")):
        return ""
    blanked = re.sub(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)+'""",
                     lambda text: "`" * len(text[0]), line)
    return blanked.split("//")[0].rstrip()


def replaced(line: str, match: re.Match[str], new: str) -> str:
    return line[:match.start()] + new + line[match.end():]


def token_changes(line: str, code: str) -> Iterator[Change]:
    for old, news in OPERATORS.items():
        pattern = rf"\b{old}\b" if old[-1].isalpha() else re.escape(old)
        for match in re.finditer(pattern + "(?!=)" * old.endswith("!"), code):
            yield from (("operator", replaced(line, match, new)) for new in news)
    for match in re.finditer(r"(?<![\w.])(0x[0-9A-F]+|\d+)(?=U?\b)", code):
        value = int(match[0], 0)
        for other in (value + 1, value - 1) if value > 0 else (1,):
            yield "constant", replaced(line, match, hex(other) if "x" in match[0] else str(other))
    for old, news in NARROWER.items():
        for match in re.finditer(rf"(?<![\w:]){old}\b", code):
            yield from (("narrower type", replaced(line, match, new)) for new in news)


def cut_changes(line: str, code: str, counters: list[str]) -> Iterator[Change]:
    """`counters` are the variables of the loops that the line lies in."""
    indent = line[:len(line) - len(line.lstrip())]
    statement = STATEMENT.match(code)
    if statement:
        yield "dropped statement", indent + ";"
    for cut in CUTS:
        if loop := LOOP.search(code):
            yield "cut loop", f"{line[:loop.end(2)]} && {loop[1]} < {cut}{line[loop.end(2):]}"
        if statement and counters:
            yield "cut loop", f"{indent}if ({counters[-1]} < {cut}) {line.strip()}"
        if mask := re.search(r" \|?= (.*(?:<<|lanes).*);$", code):
            yield "cut mask", (f"{line[:mask.start(1)]}({mask[1]}) & ((1ULL << {cut}) - 1)"
                               f"{line[mask.end(1):]}")


def edits_of(path: str, source: str) -> list[Edit]:
    edits = []
    loops: list[tuple[int, str]] = []  # Indent and variable.
    seen: Counter[str] = Counter()
    for number, line in enumerate(source.split("\n"), 1):
        code = code_of(line)
        if not code:
            continue
        indent = len(code) - len(code.lstrip())
        loops = [loop for loop in loops if loop[0] < indent]
        seen[code.strip()] += 1
        for kind, after in dict.fromkeys([*token_changes(line, code),
                                          *cut_changes(line, code, [name for _, name in loops])]):
            key = f"{path} {seen[code.strip()]} {code.strip()} {code_of(after).strip()}"
            edits.append(Edit(hashlib.sha1(key.encode()).hexdigest()[:8], path, number, kind, line,
                              after))
        if loop := LOOP.search(code):
            loops.append((indent, loop[1]))
    return edits
