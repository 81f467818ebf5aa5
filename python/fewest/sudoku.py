"""Sudoku: check the rules, solve, count and grade.

Each verb takes a `Board`, nested lists, an array, or text or a file in any form that the command
reads. The `_many` verbs take an (N, 81) or (N, 9, 9) array with 0 for a blank, or a sequence of
boards.

>>> fewest.sudoku.solve("1..4.41.2..3.32.").solution
Board('1234341221434321')
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _convert, _native
from ._board import CELLS, Board, Given, Options, ReadOptions, as_board, natives, read_boards, stack
from ._convert import Source
from ._options import Bounds, Limits, bounds, natural, optional, pair, split
from ._results import Grade, Language, Replay
from ._stream import Generator

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Board",
    "Check",
    "Conflict",
    "Solution",
    "Solutions",
    "check",
    "check_many",
    "count",
    "explain",
    "generate",
    "read",
    "solutions",
    "solve",
    "solve_many",
    "verify",
    "verify_many",
]

STATUSES = np.array(["unique", "multiple", "unsolvable", "invalid"])


@dataclass(frozen=True, slots=True)
class Conflict:
    """A symbol that one row, column or box holds more than once."""

    unit: Literal["row", "column", "box"]
    index: int
    symbol: str
    cells: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Check:
    """Whether a board obeys the rules, with every conflict. It is true if the board is valid."""

    valid: bool
    conflicts: tuple[Conflict, ...]
    board: Board = field(repr=False)

    def __bool__(self) -> bool:
        return self.valid

    def _repr_svg_(self) -> str:
        return self.board._native.picture(
            True, [cell for conflict in self.conflicts for cell in conflict.cells]
        )


@dataclass(frozen=True, slots=True)
class Solution:
    """How solving ended. It is true if there is a solution; `other` is a second one."""

    status: Literal["unique", "multiple", "unsolvable", "invalid"]
    solution: Board | None
    other: Board | None = None
    conflicts: tuple[Conflict, ...] = ()

    def __bool__(self) -> bool:
        return self.solution is not None

    def _repr_svg_(self) -> str | None:
        return None if self.solution is None else self.solution._repr_svg_()


@dataclass(frozen=True, slots=True, eq=False)
class Solutions:
    """A `status` for each board of a batch, and its `solution`: all zeros where there is none."""

    status: NDArray[np.str_]
    solution: NDArray[np.uint8]


def read(source: Source, **options: "Unpack[ReadOptions]") -> Iterator[Board]:
    """Each board of a text or a file.

    >>> list(fewest.sudoku.read("1 . . 4\\n. 4 1 .\\n2 . . 3\\n. 3 2 ."))
    [Board('1..4.41.2..3.32.')]
    """
    return read_boards(source, **options)


def check(board: Given, **options: "Unpack[ReadOptions]") -> Check:
    """Whether the filled cells obey the rules. A valid board may have no solution.

    >>> fewest.sudoku.check("1..1............").conflicts
    (Conflict(unit='row', index=0, symbol='1', cells=((0, 0), (0, 3))),)
    """
    found = as_board(board, **options)
    conflicts = tuple(
        Conflict(unit, index, symbol, tuple(cells))
        for unit, index, symbol, cells in found._native.conflicts()
    )
    return Check(not conflicts, conflicts, found)


def check_many(boards: Iterable[Given], *, threads: int | None = None) -> NDArray[np.bool_]:
    """Whether each 9×9 board is valid.

    >>> fewest.sudoku.check_many(["." * 81, "11" + "." * 79]).tolist()
    [True, False]
    """
    return _native.Board.check_many(
        stack(boards).reshape(-1, CELLS), bounds({"threads": threads})[2]
    )


def solve(board: Given, **options: "Unpack[Options]") -> Solution:
    """Solve a board, and prove that the solution is the only one or find another.

    >>> fewest.sudoku.solve(".....1..1.43.31.").status
    'multiple'
    """
    found, limits = _pose(board, options)
    status, *filled = found._native.solve(limits)
    solution, other = (
        None if native is None else _convert.wrap(Board, native) for native in filled
    )
    return Solution(status, solution, other, check(found).conflicts if status == "invalid" else ())


def solve_many(boards: Iterable[Given], **limits: "Unpack[Limits]") -> Solutions:
    """Solve each 9×9 board.

    >>> solved = fewest.sudoku.solve_many(np.zeros((2, 9, 9), int))
    >>> solved.status.tolist(), solved.solution.shape
    (['multiple', 'multiple'], (2, 9, 9))
    """
    array = stack(boards)
    statuses, filled = _native.Board.solve_many(array.reshape(-1, CELLS), bounds(limits))
    return Solutions(STATUSES[statuses], filled.reshape(array.shape))


def count(board: Given, limit: int = 1_000_000, **options: "Unpack[Options]") -> int:
    """The number of solutions, or `limit` if there are at least that many.

    >>> fewest.sudoku.count("." * 16)
    288
    """
    found, limits = _pose(board, options)
    return found._native.count(natural(limit, "the limit"), limits)


def solutions(board: Given, limit: int = 1000, **options: "Unpack[Options]") -> list[Board]:
    """The solutions, up to `limit` of them.

    >>> sorted(map(str, fewest.sudoku.solutions(".....1..1.43.31.")))
    ['2431312412434312', '3421213412434312']
    """
    found, limits = _pose(board, options)
    return [
        _convert.wrap(Board, native)
        for native in found._native.solutions(natural(limit, "the limit"), limits)
    ]


def explain(
    board: Given, *, lang: Language | None = None, **options: "Unpack[ReadOptions]"
) -> Replay:
    """The check, cell by cell.

    >>> "строк" in fewest.sudoku.explain("1..1............", lang="ru").text()
    True
    """
    return Replay(partial(_record, as_board(board, **options)), lang)


def verify(board: Given, answer: object, **options: "Unpack[Options]") -> Grade:
    """Grade an answer: a filled board in any form, or None for "unsolvable".

    >>> fewest.sudoku.verify("1..4.41.2..3.32.", "1234341221434322").cell
    (3, 3)
    """
    found, limits = _pose(board, options)
    return Grade(*found._native.verify(_convert.answer_text(_written(answer)), limits))


def verify_many(
    boards: Iterable[Given], answers: Iterable[object], **limits: "Unpack[Limits]"
) -> NDArray[np.str_]:
    """The verdict on each board's answer.

    >>> fewest.sudoku.verify_many(["1..4.41.2..3.32."] * 2, ["1234341221434321", "none"]).tolist()
    ['correct', 'wrong']
    """
    cases = _convert.cases(natives(boards), map(_written, answers))
    return _convert.verdicts(_native.Board.verify_many(cases, bounds(limits)))


def generate(
    seed: int | None = None,
    *,
    size: int | None = None,
    box: tuple[int, int] | None = None,
    clues: int | None = None,
    symmetry: str | None = None,
    level: str | None = None,
    broken: str | None = None,
) -> Generator:
    """A seeded stream of boards with one solution each: minimal, or with exactly `clues`.

    >>> fewest.sudoku.generate(seed=1, clues=24)[0]["puzzle"].count(".")
    57
    """
    shape = {"size": optional(size, "size"), "box": None if box is None else pair(box, "the box")}
    return Generator(
        "sudoku",
        seed,
        {
            **shape,
            "clues": optional(clues, "clues"),
            "symmetry": symmetry,
            "level": level,
            "broken": broken,
        },
    )


def _pose(board: Given, options: Mapping[str, Any]) -> tuple[Board, Bounds]:
    rest, limits = split(options)
    return as_board(board, **rest), limits


def _written(answer: object) -> object:
    board = answer.solution if isinstance(answer, Solution) else answer
    return str(board) if isinstance(board, Board) else board


def _record(board: Board) -> _native.Replay:
    return board._native.explain()
