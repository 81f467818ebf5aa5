"""The `Board` class, and how arrays, text and files become boards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from . import _convert, _native
from ._convert import Source
from ._errors import InputError
from ._options import Limits, pair

if TYPE_CHECKING:
    from typing_extensions import Unpack

CELLS = 81
NativeBoard = _native.Board


class ReadOptions(TypedDict, total=False):
    """The command's options for a board. `box` is `(rows, columns)`."""

    box: tuple[int, int] | None
    symbols: str | Sequence[str] | None
    column: str | None
    input_format: str | None


class Options(ReadOptions, Limits, total=False):
    """The options for a board, and the limits."""


class Board:
    """A board of 4×4 to 64×64 cells, which need not obey the rules. `str` gives it on one line.

    >>> board = fewest.sudoku.Board([[0, 0, 0, 0], [0, 1, 0, 0], [1, 0, 4, 3], [0, 3, 1, 0]])
    >>> board
    Board('.....1..1.43.31.')
    >>> board.cells[2].tolist()
    [1, 0, 4, 3]
    """

    __module__ = "fewest.sudoku"
    __slots__ = ("_native",)
    _native: NativeBoard

    def __init__(self, board: "Given", **options: "Unpack[ReadOptions]") -> None:
        self._native = as_board(board, **options)._native

    @property
    def box(self) -> tuple[int, int]:
        """The rows and columns of a box."""
        return self._native.parts()[1]

    @property
    def cells(self) -> NDArray[np.uint8]:
        """The values from 1 as a read-only square array, with 0 for a blank."""
        cells, (rows, columns), _ = self._native.parts()
        return np.frombuffer(cells, np.uint8).reshape(rows * columns, -1)

    def draw(self) -> str:
        """The board as text, with rules between its boxes."""
        return self._native.picture(False, [])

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


Given = Board | Source | Mapping[str, Any] | Sequence[Any] | NDArray[Any]


def as_board(board: Given, **options: Any) -> Board:
    if isinstance(board, Board) and not options:
        return board
    return _convert.only(
        read_boards(str(board) if isinstance(board, Board) else board, **options), "board"
    )


def read_boards(
    source: object,
    *,
    box: tuple[int, int] | None = None,
    symbols: str | Sequence[str] | None = None,
    column: str | None = None,
    input_format: str | None = None,
) -> Iterator[Board]:
    shape = None if box is None else pair(box, "the box")
    names = None if symbols is None else [symbols] if isinstance(symbols, str) else list(symbols)
    if isinstance(source, np.ndarray) and source.dtype == bool:
        source = source.astype(np.uint8)
    reader = _native.Board.read(_convert.source(source), input_format, shape, names, column)
    return (_convert.wrap(Board, native) for native in _convert.puzzles(reader))


def natives(boards: Iterable[Given]) -> list[NativeBoard]:
    """The boards of a batch. Strings, the usual case, are parsed in one call."""
    if isinstance(boards, str):
        raise InputError("a batch is a sequence of boards, not one string; `read` splits a text")
    given = boards.tolist() if isinstance(boards, np.ndarray) else list(boards)
    texts: list[Any] = [
        board.get("puzzle", board) if isinstance(board, dict) else board for board in given
    ]
    if all(isinstance(text, str) for text in texts):
        return _native.Board.parse_many(texts)
    return [as_board(board)._native for board in given]


def stack(boards: Iterable[Given]) -> NDArray[np.uint8]:
    """A batch of 9×9 boards as an array of the shape (N, 81), or (N, 9, 9) if it came so."""
    if not isinstance(boards, np.ndarray) or boards.dtype.kind not in "biu":
        return _native.Board.stack(natives(boards)).reshape(-1, CELLS)
    if boards.shape[1:] not in ((CELLS,), (9, 9)):
        raise InputError(f"a batch has the shape (N, 81) or (N, 9, 9), not {boards.shape}")
    if boards.dtype.kind == "i" and boards.size and boards.min() == -1:
        boards = np.maximum(boards, 0)
    return _convert.unsigned(np.asarray(boards), np.uint8, "a board")


def _restore(cells: bytes, box: tuple[int, int], symbols: list[str]) -> Board:
    return _convert.wrap(Board, _native.Board(cells, box, symbols))
