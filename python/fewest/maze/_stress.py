"""Testing a program that solves this puzzle."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .._options import given
from .._stress import File, MazeOptions, StressReport, run

if TYPE_CHECKING:
    from typing_extensions import Unpack


def stress(
    *files: File, command: Sequence[str] = (), **options: Unpack[MazeOptions]
) -> list[StressReport]:
    """As `fewest.stress`, for LeetCode 1091, or with `stdin` for a contest.

    >>> fewest.maze.stress(command=["echo", "1"])[0].verdict
    'failed'
    """
    return run(["maze", "stress"], files, command, given(options, MazeOptions))
