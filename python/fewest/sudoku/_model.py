"""The `Board` class, and how arrays, text and files become boards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .. import _batches, _native, _objects, _sources
from .._errors import InputError
from .._options import Limits, given
from .._sources import Source, TextOptions
from . import _cells

if TYPE_CHECKING:
    from typing_extensions import Unpack

NativeBoard = _native.Board
CELLS = 81
# The boards that are read at a time.
SHARE = 256


class ReadOptions(TextOptions, total=False):
    box: tuple[int, int] | None
    symbols: str | Iterable[str | int] | None
    column: str | int | None
    blank: int | str | None


class Options(ReadOptions, Limits, total=False):
    """The options of `Board`, and the limits."""


class Board:
    """A board of 4×4 to 64×64 cells, which need not obey the rules. `str` gives it on one line.

    `board` is nested lists, an array, a dict, or text or a file in any form that the command reads.
    The options are:

    - `box`: the rows and columns of a box, where they are not the usual ones.
    - `symbols`: those that stand for 1, 2 and so on.
    - `blank`: what an array or a list has for a blank. After a blank of 1 the digits are 2 to 10,
      and before one of 9 they are 0 to 8.
    - `column`: that of a table which holds the boards, by name or number from 1.
    - `input_format`, `encoding`, `sheet`: for text and files, as in the command.

    >>> board = fewest.sudoku.Board([[0, 0, 0, 0], [0, 1, 0, 0], [1, 0, 4, 3], [0, 3, 1, 0]])
    >>> board
    Board('.....1..1.43.31.')
    >>> board.box, board.cells[2].tolist()
    ((2, 2), [1, 0, 4, 3])
    """

    __module__ = "fewest.sudoku"
    __slots__ = ("_native",)
    _native: NativeBoard

    def __init__(self, board: BoardLike, **options: Unpack[ReadOptions]) -> None:
        self._native = _sources.certain(as_board(board, given(options, ReadOptions)))._native

    @property
    def box(self) -> tuple[int, int]:
        """The rows and columns of a box."""
        return self._native.parts()[1]

    @property
    def cells(self) -> NDArray[np.uint8]:
        """The values from 1 as a read-only square array, with 0 for a blank."""
        cells, (rows, cols), _ = self._native.parts()
        return np.frombuffer(cells, np.uint8).reshape(rows * cols, -1)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._native == other._native

    def __hash__(self) -> int:
        return hash(self._native.parts()[0])

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (*self._native.parts(), *self._native.pencil())

    def __str__(self) -> str:
        return str(self._native)

    def __repr__(self) -> str:
        return f"Board({str(self)!r})"

    def _repr_svg_(self) -> str:
        return self._native.picture(True, [])


BoardLike = Board | Source | Mapping[str, Any] | Sequence[Any] | NDArray[Any]


def read(source: Source, **options: Unpack[ReadOptions]) -> Iterator[Board]:
    """Each board of a text or a file.

    >>> list(fewest.sudoku.read("1 . . 4\\n. 4 1 .\\n2 . . 3\\n. 3 2 ."))
    [Board('1..4.41.2..3.32.')]
    """
    return map(_sources.certain, _read(source, given(options, ReadOptions)))


def as_board(board: object, options: Mapping[str, Any]) -> Board:
    """`board` with `options` applied."""
    if isinstance(board, Board):
        for name in options:
            raise InputError(f"this Board is already built; pass `{name}` when you make it")
        return board
    if (problem := _objects.as_mapping(board)) is not None:
        found = _objects.arguments(problem, _names(options))
        if "board" not in found:
            raise InputError("cannot read a board from this dict; give it as 'board' or 'puzzle'")
        board, box = found["board"], found.get("box", "3x3")
        options = {name: value for name, value in options.items() if name != "column"}
        if not isinstance(box, str) or box != "3x3":
            options = {"box": box, **options}
        if isinstance(board, str) and (options or len(board) != CELLS):
            board, options = _sources.content(board), {**options, "encoding": None}
    if isinstance(board, str) and not options:
        if classic := NativeBoard.classic(_sources.content(board)):
            return _sources.wrap(Board, classic)
    if _objects.is_text(board):
        return _sources.only(_read(board, options), "board")
    return _sources.wrap(Board, _cells.board_of(board, options))


def _names(options: Mapping[str, Any]) -> _objects.Names:
    """The keys of a dict or a table that hold a board and its boxes."""
    if "column" not in options:
        return _cells.NAMES
    return (("board", (str(options["column"]).lower().replace("_", ""),)), *_cells.NAMES[1:])


def _read(source: object, options: Mapping[str, Any]) -> Iterator[Board]:
    if "blank" in options:
        raise InputError("blank= is for arrays and lists; in text, a blank is . or 0")
    keywords = {**options, "box": _cells.box_of(options)}
    if not isinstance(options.get("symbols", ""), str):
        keywords["symbols"] = tuple(options["symbols"])
    return _sources.puzzles(NativeBoard.read(*_sources.opened(source, keywords)), Board, SHARE)


def natives(boards: Any, options: Mapping[str, Any]) -> list[NativeBoard]:
    """The boards of a batch, of any sizes."""
    columns, column = _objects.column_names(boards), options.get("column")
    if columns is not None and column is not None and column not in columns:
        if not isinstance(column, int) or not 1 <= column <= len(columns):
            raise InputError(f"there is no column {column!r} among {_objects.listed(columns)}")
        options = {**options, "column": columns[column - 1]}
    return _batches.each(boards, lambda board: as_board(board, options)._native, _names(options))


def stack(boards: Any, options: Mapping[str, Any]) -> NDArray[np.uint8]:
    """A batch of 9×9 boards as an array of the shape (N, 81), or (N, 9, 9) if it came so."""
    is_block = _objects.is_array(boards) and len(getattr(boards, "shape", ())) > 1
    is_plain = options.keys() <= {"blank", "symbols"} and not isinstance(
        options.get("symbols"), str
    )
    if is_block and is_plain and (array := np.asanyarray(boards)).dtype.kind in "biuf":
        if array.shape[1:] not in ((CELLS,), (9, 9)):
            raise InputError(f"a batch has the shape (N, 81) or (N, 9, 9), not {array.shape}")
        return _cells.digits(array, 9, options)
    cells = NativeBoard.stack(natives(boards, options))
    return cells.reshape((-1, 9, 9) if is_block and len(boards.shape) == 3 else (-1, CELLS))


def _restore(
    cells: bytes,
    box: tuple[int, int],
    symbols: list[str],
    entries: bytes | None,
    marks: list[int] | None,
) -> Board:
    clues = NativeBoard(cells, box, symbols)
    return _sources.wrap(Board, clues if marks is None else clues.with_pencil(entries, marks))
