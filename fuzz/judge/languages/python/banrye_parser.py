"""Prints the syntax tree of a Python file, as fuzz/judge/languages/syntax_tree.hpp describes it.

Arguments: the source, and the file to write.
"""

import ast
import itertools
import sys
from typing import Any, Iterator, List, Set, TextIO

KINDS = {
    ast.FunctionDef: "function", ast.ClassDef: "record", ast.If: "if", ast.For: "loop",
    ast.While: "loop", ast.Return: "return", ast.Break: "break", ast.Continue: "continue",
    ast.Expr: "simple", ast.Pass: "simple", ast.Delete: "simple", ast.Raise: "simple",
    ast.Assert: "simple", ast.AnnAssign: "simple", ast.Assign: "assignment",
    ast.AugAssign: "assignment", ast.Name: "name", ast.BinOp: "binary", ast.BoolOp: "binary",
    ast.Compare: "binary", ast.UnaryOp: "unary", ast.Call: "call", ast.Subscript: "index",
    ast.Attribute: "member", ast.IfExp: "conditional", ast.List: "list", ast.Tuple: "list"}
CONSTANTS = {bool: "boolean", int: "number", float: "number", str: "string"}
ROLES = {"test": "condition", "iter": "range", "func": "callee", "body": "body", "orelse": "otherwise"}


def bound_in(node: ast.AST, foreign: Set[str]) -> Iterator[str]:
    """The names that a function or a module gives values to. Those of `foreign` are not its own."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.Global, ast.Nonlocal)):
            foreign.update(child.names)
        elif isinstance(child, ast.arg):
            yield child.arg
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            yield child.id
        elif not isinstance(child, (ast.FunctionDef, ast.ClassDef)):
            yield from bound_in(child, foreign)


class Printer:
    def __init__(self, source: bytes, out: TextIO) -> None:
        self.source = source
        self.starts = [0, 0, *itertools.accumulate(map(len, source.splitlines(keepends=True)))]
        self.out = out

    def begin(self, node: Any) -> int:
        first = (getattr(node, "decorator_list", None) or [node])[0]
        return int(self.starts[first.lineno] + node.col_offset)

    def end(self, node: Any) -> int:
        return int(self.starts[node.end_lineno] + node.end_col_offset)

    def line(self, *fields: object) -> None:
        print(*fields, sep="\t", file=self.out)

    def variables(self, scope: ast.AST, depth: int, at: int) -> None:
        foreign: Set[str] = set()
        for name in dict.fromkeys(list(bound_in(scope, foreign))):
            if name not in foreign:
                self.line(depth, "variable", "plain", at, at, name)

    def block(self, statements: List[ast.stmt], depth: int, role: str) -> None:
        if not self.source.startswith(b"elif", self.begin(statements[0])):
            self.line(depth, "block", role, self.begin(statements[0]), self.end(statements[-1]))
            depth, role = depth + 1, "plain"
        for statement in statements:
            self.visit(statement, depth, role)

    def visit(self, node: ast.AST, depth: int, role: str) -> None:
        if isinstance(node, (ast.stmt, ast.expr)):
            kind = KINDS.get(type(node), "expression" if isinstance(node, ast.expr) else "opaque")
            if isinstance(node, ast.Constant):
                kind = CONSTANTS.get(type(node.value), kind)
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                kind = "opaque"
            if kind == "assignment":
                self.line(depth, "simple", role, self.begin(node), self.end(node))
                depth, role = depth + 1, "plain"
            self.line(depth, kind, role, self.begin(node), self.end(node),
                      getattr(node, "name", getattr(node, "attr", "")))
            depth += 1
            if kind == "function":
                self.variables(node, depth, self.begin(node))
            if isinstance(node, ast.JoinedStr) or (kind == "opaque" and not hasattr(node, "body")
                                                   and not hasattr(node, "cases")):
                return
        for field, value in ast.iter_fields(node):
            parts = value if isinstance(value, list) else [value]
            if parts and isinstance(parts[0], ast.stmt):
                self.block(parts, depth, ROLES.get(field, "plain"))
            elif field not in ("annotation", "returns", "pattern"):
                has_roles = isinstance(node, (ast.If, ast.For, ast.While, ast.Call))
                for part in parts:
                    if isinstance(part, ast.AST):
                        self.visit(part, depth, ROLES.get(field, "plain") if has_roles else "plain")


def main() -> None:
    with open(sys.argv[1], "rb") as file:
        source = file.read()
    tree = ast.parse(source)
    with open(sys.argv[2], "w", encoding="utf-8") as out:
        printer = Printer(source, out)
        printer.variables(tree, 0, 0)
        for statement in tree.body:
            printer.visit(statement, 0, "plain")


if __name__ == "__main__":
    main()
