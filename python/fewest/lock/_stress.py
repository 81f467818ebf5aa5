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
    """As `fewest.stress`, for LeetCode 752.

    >>> fewest.lock.stress("samples/stress/wrong_lock.py")[0].mistake
    'dead_start'
    """
    return run(["lock", "stress"], files, command, given(options, StressOptions))
