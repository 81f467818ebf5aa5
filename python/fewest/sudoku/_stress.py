"""Testing a program that solves this puzzle."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .._options import given
from .._stress import File, StressOptions, StressReport, run

if TYPE_CHECKING:
    from typing_extensions import Unpack


def stress(
    *files: File, command: Sequence[str] = (), **options: Unpack[StressOptions]
) -> list[StressReport]:
    """As `fewest.stress`, for LeetCode 36.

    >>> fewest.sudoku.stress(command=["echo", "true"])[0].verdict
    'failed'
    """
    return run(["sudoku", "stress"], files, command, given(options, StressOptions))
