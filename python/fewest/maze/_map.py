"""Maps that change between queries, and their flow fields."""

from __future__ import annotations

import itertools
import math
import numbers
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .. import _native, _sources
from .._errors import InputError
from .._options import Limits, bounds, given, natural, pair
from .._results import Outcome, outcome
from ._model import Maze, MazeLike, as_maze
from ._options import Cell, Cells, Goals, ReadOptions, ends

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Map:
    """A grid whose cells can be changed. A change is immediate, and a query copies no cells.

    It takes the options of `Maze`, but cannot break walls or keep an `order`. `map[row, col]` is
    whether a cell is a wall or, with `costs`, its cost. Set it to `True` for a wall, to `False` to
    open it again, or to a cost. Slices set many cells at once.

    >>> level = fewest.maze.Map(np.zeros((2, 3), bool))
    >>> level[0, 1] = True
    >>> level.solve((0, 0), (0, 2)).distance
    4
    >>> level[:, 1] = True
    >>> level.solve((0, 0), (0, 2)).reason, level[1, 1], level
    ('unreachable', True, <Map of 2×3 with 4 moves>)
    """

    __module__ = "fewest.maze"
    # Otherwise Python would iterate by asking for the cells 0, 1, 2 and so on.
    __iter__ = None

    def __init__(self, maze: MazeLike, **options: Unpack[ReadOptions]) -> None:
        built = as_maze(maze, None, None, given(options, ReadOptions), "nothing")
        self._native = _native.Map(built._native)
        self._shape, self._moves = built.shape, built._rules.moves

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and columns."""
        return self._shape

    def __getitem__(self, cell: Cell) -> bool | float:
        cost = self._native.cost(_inside(cell, self._shape))
        return cost if self._native.has_costs() else cost == math.inf

    def __setitem__(self, cells: tuple[int | slice, int | slice], value: bool | float) -> None:
        is_flag = isinstance(value, bool | np.bool_)
        if not (is_flag or isinstance(value, numbers.Real)):
            raise InputError(f"a cell is True, False or a cost, not {value!r}")
        is_cost = not is_flag and self._native.has_costs()
        if not is_cost and value not in (0, 1):
            raise InputError(f"a cell is True or False, not {value!r}; for costs, pass costs=True")
        for cell in self._cells(cells):
            if is_cost:
                self._native.set_cost(cell, float(value))
            else:
                self._native.set_wall(cell, bool(value))

    def _cells(self, index: Any) -> Iterable[Cell]:
        if not (isinstance(index, tuple) and len(index) == 2 and slice in map(type, index)):
            return [_inside(index, self._shape)]
        rows, cols = (
            range(size)[part] if isinstance(part, slice) else [natural(part, "a row or column", 32)]
            for part, size in zip(index, self._shape, strict=True)
        )
        return itertools.product(rows, cols)

    def maze(self, start: Cells | None = None, goal: Goals | None = None) -> Maze:
        """The map as it is, for any other verb. While that is kept, a change copies the cells.

        >>> level = fewest.maze.Map([[1, 2], [5, 1]], costs=True)
        >>> fewest.maze.distances(level.maze((0, 0))).tolist()
        [[0.0, 2.0], [5.0, 3.0]]
        """
        starts, goals, to_exit = ends(start, goal, [], [])
        maze = _sources.wrap(Maze, self._native.maze(starts, goals))
        return as_maze(maze, None, "exit", {}) if to_exit else maze

    def solve(
        self, start: Cells, goal: Goals, *, nearest: bool = False, **limits: Unpack[Limits]
    ) -> Outcome[Cell]:
        """A shortest path from any start to any goal. `nearest` is that of `fewest.maze.solve`.

        >>> fewest.maze.Map([[0, 0, 1, 0]]).solve((0, 0), (0, 3), nearest=True).nearest
        ((0, 0), (0, 1))
        """
        asked = {**bounds(limits), "nearest": bool(nearest)}
        found, _, way = self.maze(start, goal)._native.solve(asked)
        return outcome(found, nearest=way and tuple(way))

    def flow(self, goal: Goals, **limits: Unpack[Limits]) -> Flow:
        """The way from every cell to the nearest goal, by one search.

        >>> fewest.maze.Map([[0, 1], [0, 0]]).flow((1, 1)).next((0, 0))
        (1, 0)
        """
        goals = list(self.maze(None, goal).goals)
        return Flow(self._native.flow(goals, bounds(limits)), self._shape)

    def __reduce__(self) -> tuple[Any, ...]:
        return Map, (self.maze(),)

    def __repr__(self) -> str:
        return f"<Map of {self._shape[0]}×{self._shape[1]} with {self._moves} moves>"


class Flow:
    """For every cell of a `Map` as it was, the way to the nearest goal. `Map.flow` makes one.

    >>> flow = fewest.maze.Map([[1, 9], [2, 1]], costs=True).flow((1, 1))
    >>> flow.distance.tolist(), flow.steps[0, 0].tolist()
    ([[3.0, 1.0], [1.0, 0.0]], [1, 0])
    """

    __module__ = "fewest.maze"

    def __init__(self, native: _native.Flow, shape: Cell) -> None:
        self._native, self._shape = native, shape

    @cached_property
    def distance(self) -> NDArray[Any]:
        """The distance from each cell to the nearest goal, or -1, as `distances` gives them."""
        return self._native.distances().reshape(self._shape)

    @cached_property
    def steps(self) -> NDArray[np.int8]:
        """What the next step adds to each cell's row and column: zeros where there is none."""
        return self._native.steps().reshape(*self._shape, 2)

    def next(self, cell: Cell) -> Cell | None:
        """The cell to go to; None at a goal, and where no path leads to one.

        >>> fewest.maze.Map([[0, 0]]).flow((0, 1)).next((0, 1)) is None
        True
        """
        return self._native.next(_inside(cell, self._shape))

    def path_to(self, cell: Cell) -> tuple[Cell, ...] | None:
        """The path that the steps take from `cell` to a goal, if there is one.

        >>> fewest.maze.Map([[0, 0, 0]]).flow((0, 2)).path_to((0, 0))
        ((0, 0), (0, 1), (0, 2))
        """
        path = self._native.path_to(_inside(cell, self._shape))
        return None if path is None else tuple(path)

    def __repr__(self) -> str:
        return f"<Flow of {self._shape[0]}×{self._shape[1]}>"


def _inside(cell: object, shape: Cell) -> Cell:
    row, col = pair(cell, "a cell")
    if row >= shape[0] or col >= shape[1]:
        raise InputError(f"the cell {row},{col} is outside the {shape[0]}×{shape[1]} map")
    return row, col
