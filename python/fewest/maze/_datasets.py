"""Canonical forms of mazes, and audits of sets of them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from .. import _datasets, _native
from .._audit import Audit
from .._options import Measure, split
from ._arrays import NAMES
from ._model import MazeLike, as_maze, natives
from ._options import Cells, Goals, Options, ReadOptions, ends

if TYPE_CHECKING:
    from typing_extensions import Unpack


def canonical(
    maze: MazeLike,
    start: Cells | None = None,
    goal: Goals | None = None,
    **options: Unpack[Options],
) -> str:
    """A line that two mazes share exactly when they are the same up to symmetry.

    >>> fewest.maze.canonical(["S.#", "..E"])
    '#.S/E..'
    """
    rest, asked = split(options, Options, ReadOptions)
    return _native.canonical(as_maze(maze, start, goal, rest)._native, asked)


def canonical_many(
    mazes: Iterable[MazeLike],
    start: Cells | None = None,
    goal: Goals | None = None,
    **options: Unpack[Options],
) -> list[str]:
    """The form of each maze, found on all cores.

    >>> len(set(fewest.maze.canonical_many(fewest.maze.generate(seed=1).rows(5))))
    5
    """
    rest, asked = split(options, Options, ReadOptions)
    return _native.canonical_many(natives(mazes, start, goal, None, rest, None), asked)


def audit(
    mazes: Any,
    start: Cells | None = None,
    goal: Goals | None = None,
    *,
    labels: Any = None,
    against: Any = None,
    measure: Measure | None = None,
    **options: Unpack[Options],
) -> Audit:
    """The wrong labels and repeats among `mazes`, and those that are also in `against`.

    A set is a file, text, an array, a frame or a sequence. Its rows' own labels are graded, unless
    `labels` gives others. `measure` is what a length among them counts.

    >>> rows = fewest.maze.generate(seed=1).rows(5)
    >>> report = fewest.maze.audit(rows + rows[:1], against=rows[3:])
    >>> report.duplicates, report.leaked, report.wrong_labels
    (1, 2, 0)
    """
    rest, asked = split(options, Options, ReadOptions)
    starts, goals, to_exit = ends(start, goal, [], [])
    reading = {**rest, "start": starts, "goal": ["exit"] if to_exit else goals}
    kind = _datasets.Kind(
        "maze", reading, lambda batch: natives(batch, start, goal, None, rest, None), NAMES
    )
    return _datasets.audit(kind, mazes, labels, against, {**asked, "measure": measure})
