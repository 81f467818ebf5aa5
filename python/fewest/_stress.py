"""Testing programs. The command does it, in a process of its own, since it handles signals."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from ._errors import InputError, warn

if TYPE_CHECKING:
    from typing_extensions import Unpack


class StressOptions(TypedDict, total=False):
    """The options of the command's `stress`. Those from `stdin` on are for a contest program."""

    problem: int
    function: str
    python: str
    cases: int
    seed: int
    timeout: float
    memory: int
    threads: int
    lang: Literal["en", "ru"]
    save: str | os.PathLike[str]
    stdin: str
    measure: Literal["moves", "cells", "nodes"]
    zero_based: bool
    max_size: int
    directed: bool
    weights: int
    moves: Literal[4, 8]
    wall: str
    floor: str
    start: str
    goal: str
    corners: bool


@dataclass(frozen=True, slots=True)
class StressReport:
    """What became of one program, under the names of the command's JSON. It is true if it passed.

    >>> (report,) = fewest.stress("samples/stress/wrong_lock.py")
    >>> bool(report), report.problem, report.mistake
    (False, 752, 'dead_start')
    """

    __module__ = "fewest"

    verdict: Literal["passed", "failed", "crashed", "timeout", "error"] = "error"
    file: str | None = None
    problem: int | None = None
    cases: int = 0
    input: dict[str, Any] | None = None
    expected: Any = None
    got: Any = None
    error: str | None = None
    line: int | None = None
    after: list[dict[str, Any]] = field(default_factory=list)
    mistake: str | None = None
    shrunk: bool = False
    slow: list[dict[str, Any]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return self.verdict == "passed"


def stress(
    *files: str | os.PathLike[str],
    command: Sequence[str] = (),
    puzzle: Literal["lock", "maze", "graph", "sudoku"] | None = None,
    **options: Unpack[StressOptions],
) -> list[StressReport]:
    """Test source files, folders of them, or a `command`, and report on each program.

    The options are those of `fewest stress`, or with `puzzle` those of its `stress`, with `_` for
    `-`. A lone program that cannot be tested raises `InputError`; one of several gets the verdict
    `"error"`. The programs run with your rights.

    >>> [report.verdict for report in fewest.stress("samples/stress/class", cases=20)]
    ['passed', 'failed', 'passed']
    """
    import json
    import subprocess

    words = [sys.executable, "-m", "fewest", *filter(None, [puzzle]), "stress", "--json"]
    for name, value in {"python": None if command else sys.executable, **options}.items():
        flag = "--" + name.replace("_", "-")
        if value is not None and value is not False:
            words.append(flag if value is True else f"{flag}={value}")
    paths = [os.fspath(file) for file in files]
    words += [os.path.join(".", path) if path.startswith("-") else path for path in paths]
    words += ["--", *command] if command else []
    with subprocess.Popen(
        words,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, "NO_COLOR": "1"},
    ) as process:
        try:
            printed, said = process.communicate()
        except BaseException:
            # Asked and not killed, the command ends the program's children first.
            process.terminate()
            raise
    # Each message is a label, such as `note: `, and its text.
    messages = re.findall(r"^(\w+): (.*)", re.sub(r"--([a-z][a-z-]*)", _keyword, said), re.M)
    if not printed:
        raise InputError("; ".join(text for label, text in messages if label != "Usage") or said)
    for label, text in messages:
        if label in ("note", "примечание"):
            warn(text)
    return [StressReport(**json.loads(line)) for line in printed.split("\n") if line]


def _keyword(flag: re.Match[str]) -> str:
    return flag[1].replace("-", "_") + "="
