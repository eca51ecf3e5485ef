"""The warm host for Python: compiles the program once, and forks for each case.

The child ends as any Python program does, so threads, exit hooks, finalisers and streams that were
left open all take effect in their usual order. That costs several small cases, so it is skipped where
the program has left none of them.
"""

import ast
import atexit
import collections
import contextlib
import gc
import importlib
import io
import os
import signal
import sys
import types
import weakref
from typing import Any

REQUESTS, REPLIES = 3, 4


def import_early(tree: ast.Module) -> None:
    """Imports the program's libraries now, so that no case pays for them. Its own may read stdin."""
    for node in tree.body:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
        for name in names:
            top = name.split(".")[0]
            if os.path.exists(top) or os.path.exists(top + ".py"):
                continue
            with contextlib.suppress(ImportError):
                importlib.import_module(name)


def count_lines(path: str) -> None:
    """At exit, prints four hexadecimal digits for each line run: its number, and its count's bits."""
    counts: "collections.Counter[int]" = collections.Counter()

    def in_program(frame: types.FrameType, event: str, _: Any) -> Any:
        counts[frame.f_lineno] += event == "line"
        return in_program

    def report() -> None:
        sys.settrace(None)
        digits = "".join("%03x%x" % (line % 4096, min(count.bit_length(), 15))
                         for line, count in counts.items())
        os.write(2, b"\nbanrye-reached:%s\n" % digits.encode())

    atexit.register(report)
    sys.settrace(lambda frame, *_: in_program if frame.f_code.co_filename == path else None)


def has_last_words(value: object) -> bool:
    if isinstance(value, io.IOBase):
        return type(value).__module__ != "_io" or not value.closed and value.writable()
    return not isinstance(value, weakref.ref) or isinstance(value.__callback__, types.FunctionType)


def end_at_once() -> None:
    """Returns if the interpreter's own ending might print something, or change the exit code."""
    threads = sys.modules["threading"].active_count() if "threading" in sys.modules else 1
    if threads > 1 or "ctypes" in sys.modules:
        return
    atexit._run_exitfuncs()
    made = gc.get_objects()  # Those of the host are frozen, and so not among them.
    kinds = {kind for kind in set(map(type, made)) if hasattr(kind, "__del__") or kind is weakref.ref}
    with contextlib.suppress(Exception):
        if kinds and any(has_last_words(value) for value in made if type(value) in kinds):
            return
        if sys.stdout is sys.__stdout__ and sys.stderr is sys.__stderr__:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)


def run_case(code: types.CodeType, path: str) -> None:
    os.setpgid(0, 0)
    os.close(REQUESTS)
    os.close(REPLIES)
    program = types.ModuleType("__main__")
    program.__file__ = path
    program.__dict__["__builtins__"] = sys.modules["builtins"]
    sys.modules["__main__"] = program
    if "BANRYE_COUNT_LINES" in os.environ:
        count_lines(path)
    try:
        exec(code, program.__dict__)
    except SystemExit as ending:
        if ending.code is not None and (type(ending.code), ending.code) != (int, 0):
            raise
    end_at_once()


def main() -> None:
    path = os.path.abspath(sys.argv[1])
    sys.argv = sys.argv[1:]
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    import_early(tree)
    code = compile(tree, path, "exec")
    gc.collect()
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or each child's first collection would copy every page.

    os.write(REPLIES, b"0 0 0\n")
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            run_case(code, path)
            return
        _, status, usage = os.wait4(child, 0)
        with contextlib.suppress(OSError):
            os.killpg(child, signal.SIGKILL)
        microseconds = (usage.ru_utime + usage.ru_stime) * 1e6
        os.write(REPLIES, b"%d %d %d\n" % (status, microseconds, usage.ru_maxrss))


if __name__ == "__main__":
    main()
