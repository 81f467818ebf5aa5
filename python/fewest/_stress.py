"""Testing programs. The command does it, in a process of its own, since it handles signals."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from ._errors import InputError, warn
from ._options import given

if TYPE_CHECKING:
    from typing_extensions import Unpack

BAD_INPUT = 2
File = str | os.PathLike[str]


class StressOptions(TypedDict, total=False):
    """The options of the command's `stress`."""

    problem: int
    function: str
    python: str
    cases: int
    seed: int
    timeout: float
    memory: int
    threads: int
    lang: Literal["en", "ru"]
    save: File
    force: bool


class ContestOptions(StressOptions, total=False):
    """Those for a contest program too."""

    stdin: str
    measure: Literal["moves", "cells", "nodes"]
    zero_based: bool
    max_size: int


class GraphOptions(ContestOptions, total=False):
    directed: bool
    weights: int


class MazeOptions(ContestOptions, total=False):
    moves: Literal[4, 8]
    wall: str
    floor: str
    start_mark: str
    goal_mark: str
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
    *files: File, command: Sequence[str] = (), **options: Unpack[StressOptions]
) -> list[StressReport]:
    """Test source files, folders of them, or a `command`, and report on each program.

    The options are those of `fewest stress`, with `_` for `-`. A lone program that cannot be tested
    raises `InputError`; one of several gets the verdict `"error"`. The programs run with your
    rights.

    >>> [report.verdict for report in fewest.stress("samples/stress/class", cases=20)]
    ['passed', 'failed', 'passed']
    """
    return run(["stress"], files, command, given(options, StressOptions))


def run(
    verb: list[str], files: Sequence[File], command: Sequence[str], options: dict[str, Any]
) -> list[StressReport]:
    import json
    import subprocess

    words = [sys.executable, "-m", "fewest", *verb, "--json"]
    for name, value in {"python": None if command else sys.executable, **options}.items():
        flag = "--" + name.removesuffix("_mark").replace("_", "-")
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
    reports = [StressReport(**json.loads(line)) for line in printed.split("\n") if line]
    # An error that no report has is the call's own, such as a file that could not be saved.
    is_reported = any(report.verdict == "error" for report in reports)
    if not reports or (process.returncode == BAD_INPUT and not is_reported):
        raise InputError("; ".join(text for label, text in messages if label != "Usage") or said)
    for label, text in messages:
        if label in ("note", "примечание"):
            warn(text)
    return reports


def _keyword(flag: re.Match[str]) -> str:
    return flag[1].replace("-", "_") + ("_mark=" if flag[1] in ("start", "goal") else "=")
