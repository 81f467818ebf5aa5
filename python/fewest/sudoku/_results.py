"""What checking and solving give."""

from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ._model import Board


@dataclass(frozen=True, slots=True)
class Conflict:
    """A symbol that one row, column or box holds more than once. Cells are `(row, col)`.

    >>> fewest.sudoku.check("1..1............").conflicts[0]
    Conflict(unit='row', index=0, symbol='1', cells=((0, 0), (0, 3)))
    """

    __module__ = "fewest.sudoku"

    unit: Literal["row", "column", "box"]
    index: int
    symbol: str
    cells: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Check:
    """Whether a `board` obeys the rules, with every conflict. It is true if the board is valid.

    >>> fewest.sudoku.check("1..4.41.2..3.32.")
    Check(valid=True, conflicts=())
    """

    __module__ = "fewest.sudoku"

    valid: bool
    conflicts: tuple[Conflict, ...]
    board: Board = field(repr=False)

    def __bool__(self) -> bool:
        return self.valid

    def _picture(self, as_svg: bool) -> str:
        clashing = [cell for conflict in self.conflicts for cell in conflict.cells]
        return self.board._native.picture(as_svg, clashing)

    def _repr_svg_(self) -> str:
        return self._picture(as_svg=True)


@dataclass(frozen=True, slots=True)
class Solution:
    """How solving ended. It is true if there is a `solution`.

    `other` is a second solution, and `conflicts` are those of an invalid board.

    >>> found = fewest.sudoku.solve(".....1..1.43.31.")
    >>> found.status, found.solution == found.other
    ('multiple', False)
    """

    __module__ = "fewest.sudoku"

    status: Literal["unique", "multiple", "unsolvable", "invalid"]
    solution: Board | None
    other: Board | None = None
    conflicts: tuple[Conflict, ...] = ()

    def __bool__(self) -> bool:
        return self.solution is not None

    def _repr_svg_(self) -> str | None:
        return None if self.solution is None else self.solution._repr_svg_()


@dataclass(frozen=True, slots=True, eq=False)
class SolutionBatch:
    """A `status` for each board of a batch, and its `solution`: all zeros where there is none.

    >>> solved = fewest.sudoku.solve_many(["." * 81, "11" + "." * 79])
    >>> solved.status.tolist(), solved.solution.sum(axis=1).tolist()
    (['multiple', 'invalid'], [405, 0])
    """

    __module__ = "fewest.sudoku"

    status: NDArray[np.str_]
    solution: NDArray[np.uint8]

    def __post_init__(self) -> None:
        self.status.flags.writeable = self.solution.flags.writeable = False

    def __reduce__(self) -> tuple[Any, ...]:
        return SolutionBatch, (self.status, self.solution)
