"""Calls a solution as LeetCode does: one process, and a new `Solution` for each case.

Lines of JSON come on standard input and go to standard output, one reply for each.

    in:  a `Setup`                  out: {}
    in:  [reload, arguments]        out: {"answer": ..., "notes": [...]} or {"crash": text}

A file that cannot be tested gets {"refusal": ..., "help": ..., "line": ...} at either step.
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
    function: str | None
    method: str
    parameters: list[str]
    returns: str
    other_problems: dict[str, str]


class RefusalError(Exception):
    """The file cannot be tested, so there is no verdict."""

    def __init__(self, message: str, advice: str, line: int | None = None) -> None:
        super().__init__(message)
        self.reply = {"refusal": message, "help": advice, "line": line}


class Solution:
    """The user's file, and the function in it that is under test."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.file = setup["file"]
        source = textwrap.dedent(setup["source"])
        try:
            # The harness's own `from __future__` must not change what the file means.
            self.code = compile(source, self.file, "exec", dont_inherit=True)
        except SyntaxError as error:
            message = f"{type(error).__name__}: {error.msg}"
            raise RefusalError(message, "the file must be valid Python 3", error.lineno) from None
        linecache.cache[self.file] = (len(source), None, source.splitlines(True), self.file)
        self.name = choose(defined_functions(ast.parse(source)), setup)
        self.pre_imported = pre_imported_names()
        self.folder = os.path.dirname(os.path.abspath(self.file))
        sys.path.append(self.folder)
        self.names: dict[str, Any] | None = None
        self.notes: list[str] = []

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
                advice = f"the file must run as far as the end of {owner}"
                raise RefusalError(what[:CHARACTERS_SHOWN], advice, line) from None
            # What follows a solution is mostly its author's own test, which may read input.
            self.notes.append(f"the file ran only as far as line {line}: {what[:200]}")
        return names

    def answer(self, reload: bool, arguments: list[object]) -> dict[str, object]:
        """The reply to one case."""
        if reload or self.names is None:
            self.names = self.load()
        owner, _, method = self.name.partition(".")
        try:
            found = self.names[owner]
            function = getattr(found(), method) if method else found
            answer = self.as_json(function(*self.in_order(function, arguments)))
        except RefusalError:
            raise
        except BaseException as error:  # noqa: BLE001 (even exit() is the solution's crash)
            return {"crash": describe(error)}
        notes, self.notes = self.notes, []
        return {"answer": answer, "notes": notes}

    def in_order(self, function: Callable[..., object], arguments: list[object]) -> list[object]:
        """The arguments as `function` lists them. Refuses one that cannot take them."""
        wanted = self.setup["parameters"]
        signature = inspect.signature(function, follow_wrapped=False)
        try:
            signature.bind(*wanted)
        except TypeError:
            message = f"{self.name} takes ({', '.join(signature.parameters)})"
            advice = f"it must take ({', '.join(wanted)}), after `self` only if it is in a class"
            raise RefusalError(message, advice) from None
        names = list(signature.parameters)[: len(wanted)]
        if sorted(names) != sorted(wanted):
            return arguments
        return [arguments[wanted.index(name)] for name in names]

    def as_json(self, value: Any) -> bool | int | str | None:
        """A truth value, a whole number or None as it is, and anything else as its text."""
        if type(value).__module__ == "numpy" and value.shape == ():
            value = value.item()
        kind, wanted = type(value).__name__, self.setup["returns"]
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if not isinstance(value, int) or value.bit_length() > 63:
            return None if value is None else reprlib.repr(value)
        if kind != wanted:
            self.notes.append(f"{self.name} returns {kind}, but LeetCode asks for {wanted}")
        return value


def defined_functions(tree: ast.Module) -> list[str]:
    """The top-level functions, and the methods as `Class.method`, each once."""
    names = []
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            names.append(node.name)
        elif isinstance(node, ast.ClassDef):
            methods = [item for item in node.body if isinstance(item, ast.FunctionDef)]
            names += [f"{node.name}.{method.name}" for method in methods]
    return list(dict.fromkeys(names))


def choose(defined: list[str], setup: Setup) -> str:
    """The function that was asked for, or else LeetCode's method, or else the only one."""
    asked = setup["function"]
    public = [name for name in defined if not last_part(name).startswith("_")]
    methods = [name for name in public if name.startswith("Solution.")]
    functions = [name for name in public if "." not in name]
    listing = "choose one with --function: " + ", ".join(public)
    if not defined:
        advice = f"it needs `class Solution` with {setup['method']}, or one function; "
        raise RefusalError("it has no function", advice + "a script runs as `-- python3 FILE`")
    if asked is not None:
        for name in [asked, f"Solution.{asked}", *defined]:
            if name in defined and asked in (name, last_part(name)):
                return name
        raise RefusalError(f"it has no function {asked}", listing)
    for name in methods + functions:
        if spelling(name) == spelling(setup["method"]):
            return name
    for method, puzzle in setup["other_problems"].items():
        if spelling(method) in map(spelling, public):
            message = f"it has {method}, which is another problem"
            raise RefusalError(message, f"run `fewest {puzzle} stress`")
    candidates = methods or functions or defined
    if len(candidates) > 1:
        raise RefusalError(f"it has several functions, and none is {setup['method']}", listing)
    return candidates[0]


def last_part(name: str) -> str:
    """A method's name without its class."""
    return name.rpartition(".")[2]


def spelling(name: str) -> str:
    """The same for `Solution.openLock` and `open_lock`."""
    return last_part(name).replace("_", "").lower()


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
    return {**names, **modules, "print": quiet_print}


def quiet_print(*values: object, file: TextIO | None = None, **options: Any) -> None:
    """Skips a debug print, since spelling out a queue at each step outweighs the search."""
    if file not in (None, sys.stdout, sys.stderr):
        print(*values, file=file, **options)


def describe(error: BaseException) -> str:
    """The error as Python prints it, without the harness's own frames."""
    frames = traceback.extract_tb(error.__traceback__, -FRAMES_SHOWN)
    own = traceback.format_list([frame for frame in frames if frame.filename != "<string>"])
    what = "".join(traceback.format_exception_only(type(error), error))
    return ("".join(own)[-CHARACTERS_SHOWN:] + what[:CHARACTERS_SHOWN]).rstrip()


def serve(requests: TextIO, replies: TextIO) -> None:
    """Answers until the input ends or the file is refused."""

    def reply(message: object) -> None:
        # A lone surrogate in the solution's text is not valid in JSON.
        text = json.dumps(message, ensure_ascii=False).encode(errors="replace").decode()
        print(text, file=replies, flush=True)

    try:
        solution = Solution(json.loads(requests.readline()))
        reply({})
        for request in requests:
            reply(solution.answer(*json.loads(request)))
    except RefusalError as refusal:
        reply(refusal.reply)
        # Ending now could be taken for a crash before the reply is read.
        requests.read()


def main() -> None:
    """Keeps the standard streams for the harness, and gives the solution empty ones."""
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
