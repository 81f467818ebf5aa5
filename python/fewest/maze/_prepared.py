"""Maps prepared for many queries."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _native
from .._options import Limits, bounds, pair, split
from .._results import Outcome, outcome
from ._model import MazeLike, as_maze
from ._options import Cell, Options, ReadOptions, query_rows

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Prepared:
    """A map prepared once for many queries, from any number of threads. It needs no ends.

    It takes the options of `Maze`, but cannot break walls or keep an `order`.

    >>> fewest.maze.Prepared(np.zeros((4, 4), bool), moves="octile")
    <Prepared map of 4×4 with octile moves>
    """

    __module__ = "fewest.maze"

    def __init__(self, maze: MazeLike, **options: Unpack[Options]) -> None:
        rest, limits = split(options, Options, ReadOptions)
        self._maze = as_maze(maze, None, None, rest, "nothing")
        has_costs = self._maze._native.costs() is not None
        self._is_whole = self._maze._rules.moves != "octile" and not has_costs
        self._native = _native.Prepared(self._maze._native, limits)

    def solve(self, start: Cell, goal: Cell, **limits: Unpack[Limits]) -> Outcome[Cell]:
        """A shortest path between two cells.

        >>> fewest.maze.Prepared([[0, 1], [0, 0]]).solve((1, 1), (0, 0)).path
        ((1, 1), (1, 0), (0, 0))
        """
        ends = pair(start, "the start"), pair(goal, "the goal")
        return outcome(self._native.solve(*ends, bounds(limits)))

    def solve_many(self, queries: ArrayLike, **limits: Unpack[Limits]) -> NDArray[Any]:
        """The distance, or -1, for each `(start, goal)` of an (N, 2, 2) or (N, 4) array.

        The array is `int32`, or `float64` for octile moves.

        >>> fewest.maze.Prepared([[0, 1], [0, 0]]).solve_many([[(0, 0), (1, 1)], [(0, 0), (0, 1)]])
        array([ 2, -1], dtype=int32)
        """
        found = self._native.solve_many(query_rows(queries), bounds(limits))
        return found.astype(np.int32) if self._is_whole else found

    def __reduce__(self) -> tuple[Any, ...]:
        return Prepared, (self._maze,)

    def __repr__(self) -> str:
        rows, cols = self._maze.shape
        return f"<Prepared map of {rows}×{cols} with {self._maze._rules.moves} moves>"
