"""The `Board` class, and how arrays, text and files become boards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from .. import _batches, _native, _sources
from .._errors import InputError
from .._options import Limits, given, pair
from .._sources import Source

if TYPE_CHECKING:
    from typing_extensions import Unpack

NativeBoard = _native.Board
CELLS = 81
# The boards that are read at a time.
SHARE = 256


class ReadOptions(TypedDict, total=False):
    box: tuple[int, int] | None
    symbols: str | Sequence[str] | None
    column: str | int | None
    input_format: str | None


class Options(ReadOptions, Limits, total=False):
    """The options of `Board`, and the limits."""


class Board:
    """A board of 4×4 to 64×64 cells, which need not obey the rules. `str` gives it on one line.

    `board` is nested lists, an array, a dict, or text or a file in any form that the command reads.
    The options are:

    - `box`: the rows and columns of a box, where they are not the usual ones.
    - `symbols`: those that stand for 1, 2 and so on.
    - `column`: that of a table which holds the boards, by name or number from 1.
    - `input_format`: as `--input-format`.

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
        return _restore, self._native.parts()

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
    if not options and (classic := _classic(board)):
        return _sources.wrap(Board, classic)
    return _sources.only(_read(board, options), "board")


def _classic(board: object) -> NativeBoard | None:
    """The usual items of a batch, without the cost of a reader: a 9×9 line, alone or in a row."""
    if isinstance(board, dict) and board.get("box") == "3x3":
        board = board.get("puzzle")
    return NativeBoard.classic(board.encode(errors="replace")) if isinstance(board, str) else None


def _read(source: object, options: Mapping[str, Any]) -> Iterator[Board]:
    if isinstance(source, np.ndarray) and source.dtype == bool:
        source = source.view(np.uint8)
    keywords = dict(options)
    if "box" in options:
        keywords["box"] = pair(options["box"], "the box")
    if not isinstance(options.get("symbols", ""), str):
        keywords["symbols"] = tuple(options["symbols"])
    reader = NativeBoard.read(_sources.source(source), keywords)
    return _sources.puzzles(reader, Board, SHARE)


def natives(boards: Iterable[BoardLike], options: Mapping[str, Any]) -> list[NativeBoard]:
    """The boards of a batch, of any sizes."""
    return _batches.each(boards, lambda board: as_board(board, options)._native)


def stack(boards: Iterable[BoardLike], options: Mapping[str, Any]) -> NDArray[np.uint8]:
    """A batch of 9×9 boards as an array of the shape (N, 81), or (N, 9, 9) if it came so."""
    if options or not isinstance(boards, np.ndarray) or boards.dtype.kind not in "biu":
        cells = NativeBoard.stack(natives(boards, options))
        is_cube = isinstance(boards, np.ndarray) and boards.ndim == 3
        return cells.reshape((-1, 9, 9) if is_cube else (-1, CELLS))
    if boards.shape[1:] not in ((CELLS,), (9, 9)):
        raise InputError(f"a batch has the shape (N, 81) or (N, 9, 9), not {boards.shape}")
    # As for the reader, a masked cell and -1 are blanks too.
    array = np.asarray(boards.filled(0) if hasattr(boards, "filled") else boards)
    if array.dtype.kind == "i" and (array < 0).any():
        array = np.where(array == -1, 0, array)
    return _batches.unsigned(array, np.uint8, "a board")


def _restore(cells: bytes, box: tuple[int, int], symbols: list[str]) -> Board:
    return _sources.wrap(Board, NativeBoard(cells, box, symbols))
