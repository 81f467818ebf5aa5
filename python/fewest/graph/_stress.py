"""Testing a program that solves this puzzle."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .._options import given
from .._stress import File, GraphOptions, StressReport, run

if TYPE_CHECKING:
    from typing_extensions import Unpack


def stress(
    *files: File, command: Sequence[str] = (), **options: Unpack[GraphOptions]
) -> list[StressReport]:
    """As `fewest.stress`, for LeetCode 1971, or with `stdin` for a contest.

    >>> fewest.graph.stress("samples/stress/route.py", stdin=r"{n} {m}\\n{edges}")[0].mistake
    'one_way'
    """
    return run(["graph", "stress"], files, command, given(options, GraphOptions))
