"""Calls a Python solution as LeetCode does: one process, and a new `Solution` for each case.

protocol.rs says how. The argument is a file with a `Setup`. If that names no function, the file is
a whole program, and is only checked.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import faulthandler
import importlib
import inspect
import json
import linecache
import os
import re
import reprlib
import sys
import textwrap
import threading
import traceback
import types
from collections.abc import Callable
from typing import Any, TextIO, TypedDict

# LeetCode imports these and all their names. Where two share a name, the later one wins.
PRE_IMPORTED = (
    "typing",
    "string",
    "re",
    "datetime",
    "collections",
    "heapq",
    "bisect",
    "copy",
    "math",
    "random",
    "statistics",
    "itertools",
    "functools",
    "operator",
    "io",
    "sys",
    "json",
)
# It imports these only as modules.
PRE_IMPORTED_MODULES = ("os", "time", "array", "builtins")
PYTHON_2_NAMES = {"xrange", "raw_input", "unichr", "unicode", "basestring"}
PYTHON_2_MODULES = {"Queue", "cStringIO", "sets"}
PYTHON_2_ATTRIBUTES = {"has_key", "iteritems", "iterkeys", "itervalues", "maxint", "lowercase"}
PYTHON_2_SYNTAX = re.compile(r"(^|[:;])\s*(print|exec)\s+[^\s(=]|except\s+\w+\s*,\s*\w+\s*:|<>")
# A right recursive solution may go ten thousand states deep, with several frames for each.
RECURSION_LIMIT = 100_000
STACK_BYTES = 200 << 20
FRAMES_SHOWN = 8
CHARACTERS_SHOWN = 4000
MODULE = "solution"


class Setup(TypedDict):
    """The file, and what the problem wants of it."""

    file: str
    source: str
    folder: str
    function: str | None
    parameters: list[str]
    returns: str | None


class RefusalError(Exception):
    """The file cannot be tested, so there is no verdict."""

    def __init__(self, kind: str, what: str, line: int | None = None) -> None:
        super().__init__(what)
        self.reply = {"refusal": kind, "what": what, "line": line}


class Solution:
    """The user's file, and the function in it that is under test."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.file = setup["file"]
        source = textwrap.dedent(setup["source"])
        self.code = compiled(source, self.file)
        linecache.cache[self.file] = (len(source), None, source.splitlines(True), self.file)
        self.name = setup["function"] or ""
        self.notes = check_version(ast.parse(source))
        self.pre_imported = pre_imported_names()
        self.folder = setup["folder"]
        sys.path.append(self.folder)
        self.names: dict[str, Any] | None = None

    def load(self) -> dict[str, Any]:
        """Runs the file, and the modules beside it, with nothing left of an earlier run."""
        for name, old in list(sys.modules.items()):
            if os.path.dirname(getattr(old, "__dict__", {}).get("__file__") or "") == self.folder:
                del sys.modules[name]
        module = sys.modules[MODULE] = types.ModuleType(MODULE)
        names = vars(module)
        names.update(self.pre_imported, __file__=self.file)
        try:
            exec(self.code, names)  # noqa: S102 (running the file is the job)
        except (Exception, SystemExit) as error:  # noqa: BLE001 (any error is the file's)
            frames = traceback.extract_tb(error.__traceback__)
            line = next(frame.lineno for frame in frames if frame.filename == self.file)
            what = traceback.format_exception_only(type(error), error)[-1].strip()
            owner = self.name.partition(".")[0]
            if names.get(owner) is self.pre_imported.get(owner):
                raise RefusalError("load", what[:CHARACTERS_SHOWN], line) from None
            # What follows a solution is mostly its author's own test, which may read input.
            self.notes.append({"note": "stopped", "what": what[:200], "line": line})
        return names

    def answer(self, arguments: list[object]) -> dict[str, object]:
        """The reply to one case."""
        if self.names is None:
            self.names = self.load()
        owner, _, method = self.name.partition(".")
        try:
            found = self.names[owner]
            function = getattr(found(), method) if method else found
            returned = function(*self.in_order(function, arguments))
            answer = self.as_json(returned if self.setup["returns"] else arguments[0])
        except RefusalError:
            raise
        except BaseException as error:  # noqa: BLE001 (even exit() is the solution's crash)
            return {"crash": describe(error)}
        return {"answer": answer}

    def in_order(self, function: Callable[..., object], arguments: list[object]) -> list[object]:
        """The arguments as `function` lists them. Refuses one that cannot take them."""
        wanted = self.setup["parameters"]
        signature = inspect.signature(function, follow_wrapped=False)
        try:
            signature.bind(*wanted)
        except TypeError:
            raise RefusalError("signature", ", ".join(signature.parameters)) from None
        names = list(signature.parameters)[: len(wanted)]
        if sorted(names) != sorted(wanted):
            return arguments
        return [arguments[wanted.index(name)] for name in names]

    def as_json(self, value: object) -> object:
        """The answer, with a note if it is of another type than LeetCode's but will do."""
        answer, kind = plain(value, 2), type(value).__name__
        if isinstance(answer, int) and self.setup["returns"] in {"int", "bool"} - {kind}:
            self.notes.append({"note": "type", "what": kind})
        return answer


def plain(value: Any, depth: int) -> object:
    """A truth value, a whole number, None, or lists `depth` deep; anything else as its text."""
    if type(value).__module__ == "numpy":
        value = value.tolist()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if value is None or (isinstance(value, int) and value.bit_length() < 64):
        return value
    if isinstance(value, (list, tuple)) and depth > 0:
        return [item if isinstance(item, str) else plain(item, depth - 1) for item in value]
    return reprlib.repr(value)


def compiled(source: str, file: str) -> types.CodeType:
    """The code, unless it is not Python 3."""
    try:
        # The driver's own `from __future__` must not change what the file means.
        return compile(source, file, "exec", dont_inherit=True)
    except SyntaxError as error:
        line = "".join(source.splitlines()[(error.lineno or 1) - 1 :][:1])
        if type(error) is SyntaxError and PYTHON_2_SYNTAX.search(line):
            raise RefusalError("python2", line.strip(), error.lineno) from None
        raise RefusalError("syntax", f"{type(error).__name__}: {error.msg}", error.lineno) from None


def check_version(tree: ast.Module) -> list[dict[str, object]]:
    """Refuses names that only Python 2 has. Notes a `/` in LeetCode's form for Python 2."""
    nodes = list(ast.walk(tree))
    # A name that the file gives to anything of its own is no sign of a version.
    own = {getattr(node, field, None) for node in nodes for field in ("name", "asname", "arg")}
    stored = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)]
    own |= {getattr(node, field, None) for node in stored for field in ("id", "attr")}
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in PYTHON_2_NAMES - own:
            raise RefusalError("python2", node.id, node.lineno)
        if isinstance(node, ast.Attribute) and node.attr in PYTHON_2_ATTRIBUTES - own:
            raise RefusalError("python2", node.attr, node.lineno)
        if isinstance(node, (ast.Import, ast.ImportFrom)) and node in tree.body:
            module = getattr(node, "module", node.names[0].name)
            if module in PYTHON_2_MODULES:
                raise RefusalError("python2", f"import {module}", node.lineno)
    docstrings = [ast.get_docstring(node) for node in nodes if isinstance(node, ast.FunctionDef)]
    if not any(":rtype:" in (docstring or "") for docstring in docstrings):
        return []
    divisions = [node for node in nodes if isinstance(node, (ast.BinOp, ast.AugAssign))]
    lines = sorted(node.lineno for node in divisions if isinstance(node.op, ast.Div))
    return [{"note": "division", "line": line} for line in lines[:1]]


def pre_imported_names() -> dict[str, object]:
    """The names that a solution on LeetCode can use without importing them."""
    modules = {name: importlib.import_module(name) for name in PRE_IMPORTED}
    with contextlib.suppress(ImportError):
        modules["sortedcontainers"] = importlib.import_module("sortedcontainers")
    names = {
        name: value
        for module in modules.values()
        for name, value in vars(module).items()
        if name in getattr(module, "__all__", [name])
        and not name.startswith("_")
        and not hasattr(builtins, name)
    }
    modules.update((name, importlib.import_module(name)) for name in PRE_IMPORTED_MODULES)
    return {**names, **modules, "print": quiet_print}


def quiet_print(*values: object, file: TextIO | None = None, **options: Any) -> None:
    """Skips a debug print, since spelling out a queue at each step outweighs the search."""
    if file not in (None, sys.stdout, sys.stderr):
        print(*values, file=file, **options)


def describe(error: BaseException) -> str:
    """The error as Python prints it, without the driver's own frames."""
    frames = traceback.extract_tb(error.__traceback__, -FRAMES_SHOWN)
    own = traceback.format_list([frame for frame in frames if frame.filename != __file__])
    what = "".join(traceback.format_exception_only(type(error), error))
    return ("".join(own)[-CHARACTERS_SHOWN:] + what[:CHARACTERS_SHOWN]).rstrip()


def serve(requests: TextIO, replies: TextIO) -> None:
    """Answers until the input ends or the file is refused."""

    def reply(message: object) -> None:
        # A lone surrogate in the solution's text is not valid in JSON.
        text = json.dumps(message, ensure_ascii=False).encode(errors="replace").decode()
        print(f"\x1efewest{text}", file=replies, flush=True)

    try:
        with open(sys.argv.pop(), encoding="utf-8") as setup:
            solution = Solution(json.load(setup))
        reply({"interpreter": sys.executable})
        arguments = []
        for line in requests:
            if line == "reload\n":
                solution.names = None
                continue
            arguments.append(json.loads(line))
            if len(arguments) == len(solution.setup["parameters"]):
                reply({**solution.answer(arguments), "notes": solution.notes})
                arguments, solution.notes = [], []
    except RefusalError as refusal:
        reply(refusal.reply)
        # Ending now could be taken for a crash before the reply is read.
        requests.read()


def main() -> None:
    """Keeps the standard streams for the driver, and gives the solution empty ones."""
    with (
        open(os.dup(0), encoding="utf-8") as requests,
        open(os.dup(1), "w", encoding="utf-8") as replies,
        open(os.devnull, "r+", encoding="utf-8", errors="replace") as nowhere,
    ):
        os.dup2(nowhere.fileno(), 0)
        os.dup2(nowhere.fileno(), 1)
        faulthandler.enable(2, all_threads=False)
        threading.excepthook = lambda fault: traceback.print_exception(
            fault.exc_type, fault.exc_value, fault.exc_traceback, file=sys.__stderr__
        )
        sys.stdout = sys.stderr = nowhere
        sys.setrecursionlimit(RECURSION_LIMIT)
        # Only a new thread can be given a deep stack on every system.
        threading.stack_size(STACK_BYTES)
        worker = threading.Thread(target=serve, args=(requests, replies))
        worker.start()
        threading.stack_size(0)
        worker.join()


if __name__ == "__main__":
    main()
