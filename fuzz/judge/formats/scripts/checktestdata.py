"""Runs the Checktestdata script in GIVEN on stdin, and exits with 42 if the case meets it.

The language is specified in doc/format-spec.md of github.com/DOMjudge/checktestdata. Neither Debian
nor conda-forge has that program. The script is parsed into functions, which are then called.
"""

import operator
import re
import sys
from fractions import Fraction
from typing import Any, Callable, Dict, List, Optional, Tuple

GIVEN = ""

Action = Callable[[], Any]
Place = Tuple[str, List[Action]]

TOKEN = re.compile(r'\s+|#.*|("(?:[^"\\]|\\[\s\S])*"|\d+(?:\.\d*)?(?:[eE][-+]?\d+)?|[A-Z]+'
                   r'|[a-z][a-z0-9]*|[<>=!]=|&&|\|\||\S)')
INTEGER = re.compile(r"(0|-?[1-9]\d*)(?!\d)")
FLOAT = re.compile(r"-?(0|[1-9]\d*)(?:\.(\d+))?([eE][-+]?(?:0|[1-9]\d{0,3}))?(?!\d)")
ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", '"': '"', "\\": "\\", "\n": ""}
CLASSES = {"alpha": "a-zA-Z", "digit": "0-9", "alnum": "a-zA-Z0-9", "lower": "a-z", "upper": "A-Z",
           "space": r"\s", "blank": r" \t", "punct": r"!-/:-@\[-`{-~", "print": " -~", "graph": "!-~",
           "xdigit": "0-9a-fA-F"}


def divide(left: Any, right: Any) -> Any:
    exact = Fraction(left) / right
    return int(exact) if isinstance(left, int) and isinstance(right, int) else exact


# The weakest first. As in the original, && and || are equals, and ^ groups to the left.
OPERATORS: List[Dict[str, Any]] = [
    {"&&": None, "||": None},
    {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge, "==": operator.eq,
     "!=": operator.ne},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": divide, "%": lambda left, right: left - right * divide(left, right)},
    {"^": operator.pow}]


class Invalid(Exception):
    pass


def unescaped(match: "re.Match[str]") -> str:
    return chr(int(match[1], 8)) if match[1] else ESCAPES.get(match[2], match[0])


class Script:
    def __init__(self, script: str, data: str) -> None:
        self.tokens = ["", *reversed([token for token in TOKEN.findall(script) if token])]
        self.data, self.at = data, 0
        self.variables: Dict[str, Dict[Tuple[Any, ...], Any]] = {}
        self.value_sets: Dict[str, Dict[Any, int]] = {}  # How often each value occurs, for INARRAY.

    def takes(self, token: str) -> bool:
        is_next: bool = self.tokens[-1] == token
        if is_next:
            self.tokens.pop()
        return is_next

    def expect(self, token: str) -> None:
        if not self.takes(token):
            raise SyntaxError(f"expected {token or 'the end'}, and not {self.tokens[-1] or 'the end'}")

    def listed(self, item: Callable[[], Any], closer: str) -> List[Any]:
        items = [item()]
        while self.takes(","):
            items.append(item())
        self.expect(closer)
        return items

    def place(self) -> Place:
        name = self.tokens.pop()
        if not name[:1].islower():
            raise SyntaxError(f"expected a value, and not {name or 'the end'}")
        return name, self.listed(self.expression, "]") if self.takes("[") else []

    def store(self, place: Place, value: Any) -> None:
        values = self.variables.setdefault(place[0], {})
        times = self.value_sets.setdefault(place[0], {})
        key = tuple(index() for index in place[1])
        if key in values:
            times[values[key]] -= 1
        values[key] = value
        times[value] = times.get(value, 0) + 1

    def expression(self, level: int = 0) -> Action:
        if level == len(OPERATORS):
            return self.operand()
        left = self.expression(level + 1)
        while self.tokens[-1] in OPERATORS[level]:
            left = self.joined(left, self.tokens.pop(), level)
        return left

    def joined(self, left: Action, sign: str, level: int) -> Action:
        right, operation = self.expression(level + 1), OPERATORS[level][sign]
        if operation is None:
            return (lambda: left() and right()) if sign == "&&" else (lambda: left() or right())
        return lambda: operation(left(), right())

    def operand(self) -> Action:
        token = self.tokens[-1]
        if token in ("-", "!", "("):
            self.tokens.pop()
            inner = self.expression(len(OPERATORS) - 1 if token == "-" else 0)
            if token == "(":
                self.expect(")")
            return {"-": lambda: -inner(), "!": lambda: not inner(), "(": inner}[token]
        if token[:1] == '"' or token[:1].isdigit():
            self.tokens.pop()
            constant = (re.sub(r"\\(?:([0-7]{1,3})|([\s\S]))", unescaped, token[1:-1]) if token[0] == '"'
                        else int(token) if token.isdigit() else Fraction(token))
            return lambda: constant
        if token.isupper():
            return self.function(self.tokens.pop())
        name, indices = self.place()
        return lambda: self.variables[name][tuple(index() for index in indices)]

    def function(self, name: str) -> Action:
        if name == "ISEOF":
            return lambda: self.at == len(self.data)
        self.expect("(")
        if name == "UNIQUE":
            names = self.listed(self.tokens.pop, ")")
            return lambda: self.are_unique([self.variables.get(one, {}) for one in names])
        value = self.expression()
        array = self.tokens.pop() if name == "INARRAY" and self.takes(",") else ""
        self.expect(")")
        return {"STRLEN": lambda: len(value()),
                "MATCH": lambda: self.at < len(self.data) and self.data[self.at] in value(),
                "INARRAY": lambda: self.value_sets.get(array, {}).get(value(), 0) > 0}[name]

    @staticmethod
    def are_unique(arrays: List[Dict[Tuple[Any, ...], Any]]) -> bool:
        return (all(array.keys() == arrays[0].keys() for array in arrays)
                and len({tuple(array[key] for array in arrays) for key in arrays[0]}) == len(arrays[0]))

    def require(self, condition: Any, cause: str) -> None:
        if not condition:
            raise Invalid(cause)

    def read_text(self, text: str) -> None:
        self.require(self.data.startswith(text, self.at), f"expected {text!r}")
        self.at += len(text)

    def read_regex(self, pattern: str) -> str:
        """POSIX takes the longest match and Python the first, so the longest one is looked for."""
        own = re.sub(r"\[:(\w+):\]", lambda match: CLASSES[match[1]], pattern)
        regex = re.compile(own, re.S)
        match = regex.match(self.data, self.at)
        if not match:
            raise Invalid(f"expected {pattern!r}")
        for end in range(match.end() + 1, match.end() + 40) if "|" in pattern else ():
            match = regex.fullmatch(self.data, self.at, end) or match
        self.at = match.end()
        return match[0]

    def read_number(self, name: str, bounds: List[Any], notation: str) -> Any:
        match = (INTEGER if name == "INT" else FLOAT).match(self.data, self.at)
        if not match:
            raise Invalid("expected a number")
        value = int(match[0]) if name == "INT" else Fraction(match[0])
        self.require(bounds[0] <= value <= bounds[1], f"{match[0][:30]} is out of range")
        if notation:
            self.require((notation == "FIXED") != bool(match[3]), f"the number must be {notation}")
        if name == "FLOATP":
            self.require(0 <= bounds[2] <= len(match[2] or "") <= bounds[3], "wrong number of places")
            self.require(not match[3] or re.fullmatch("[1-9]", match[1]), "it needs one leading digit")
        self.at = match.end()
        return value

    def reading(self, name: str) -> Action:
        given = [self.expression()]
        while len(given) < {"REGEX": 1, "FLOATP": 4}.get(name, 2):
            self.expect(",")
            given.append(self.expression())
        place = self.place() if self.takes(",") else None
        notation = self.tokens.pop() if self.takes(",") else ""
        self.expect(")")

        def read() -> None:
            values = [one() for one in given]
            value = self.read_regex(*values) if name == "REGEX" else \
                self.read_number(name, values, notation)
            if place:
                self.store(place, value)
        return read

    def loop(self, name: str) -> Action:
        counter: Optional[Place] = None
        if name.endswith("I"):
            counter = self.place()
            self.expect(",")
        limit = self.expression()
        separator = self.command() if self.takes(",") else None
        self.expect(")")
        body = self.block()
        self.expect("END")

        def run() -> None:
            count, done = limit() if name.startswith("REP") else None, 0
            while True:
                if counter:
                    self.store(counter, done)
                if not (limit() if count is None else done < count):
                    return
                if done and separator:
                    separator()
                body()
                done += 1
        return run

    def assignment(self) -> Action:
        place = self.place()
        self.expect("=")
        value = self.expression()
        return lambda: self.store(place, value())

    def command(self) -> Action:
        name = self.tokens.pop()
        if name in ("SPACE", "NEWLINE"):
            return lambda: self.read_text(" " if name == "SPACE" else "\n")
        if name == "EOF":
            return lambda: self.require(self.at == len(self.data), "expected the end of the input")
        self.expect("(")
        if name in ("INT", "FLOAT", "FLOATP", "REGEX"):
            return self.reading(name)
        if name in ("REP", "REPI", "WHILE", "WHILEI"):
            return self.loop(name)
        if name == "SET":
            assignments = self.listed(self.assignment, ")")
            return lambda: [one() for one in assignments]
        if name == "UNSET":
            names = self.listed(self.tokens.pop, ")")
            return lambda: [(self.variables.pop(one, 0), self.value_sets.pop(one, 0)) for one in names]
        value = self.expression()
        self.expect(")")
        if name != "IF":
            return {"STRING": lambda: self.read_text(value()),
                    "ASSERT": lambda: self.require(value(), "an ASSERT fails")}[name]
        body = self.block()
        otherwise = self.block() if self.takes("ELSE") else lambda: None
        self.expect("END")
        return lambda: body() if value() else otherwise()

    def block(self) -> Action:
        commands = []
        while self.tokens[-1] not in ("END", "ELSE", ""):
            commands.append(self.command())
        return lambda: [command() for command in commands] and None


def main() -> int:
    getattr(sys, "set_int_max_str_digits", int)(0)
    script = Script(GIVEN.encode().decode("latin-1"), sys.stdin.buffer.read().decode("latin-1"))
    run = script.block()
    script.expect("")
    try:
        run()
        script.require(script.at == len(script.data), "expected the end of the input")
    except Invalid as cause:
        line = script.data.count("\n", 0, script.at) + 1
        print(f"{cause} (stdin, line {line})", file=sys.stderr)
        return 43
    return 42


sys.exit(main())
