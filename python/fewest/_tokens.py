"""Generated rows as arrays of small numbers: the puzzles, and their answers."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Rows = list[dict[str, Any]]
Tokens = tuple[NDArray[np.uint8], NDArray[np.uint8]]

MAZE_SYMBOLS = b".#SE"
PATH = len(MAZE_SYMBOLS)
SLOTS = b" 0123456789abcdefghijklmnopqrstuvwxyz"


def _coded(text: str, symbols: bytes) -> NDArray[np.uint8]:
    """The place of each character of `text` among `symbols`."""
    table = bytes.maketrans(symbols, bytes(range(len(symbols))))
    return np.frombuffer(bytearray(text.encode().translate(table)), np.uint8)


def _of_mazes(rows: Rows) -> Tokens:
    height, width = rows[0]["rows"], rows[0]["cols"]
    drawings = ["".join(row["puzzle"]) for row in rows]
    inputs = _coded("".join(drawings), MAZE_SYMBOLS).reshape(len(rows), -1)
    targets, strides = inputs.copy(), np.array([1, -1, width, -width])
    for target, drawing, row in zip(targets, drawings, rows, strict=True):
        if row["distance"] > 0:
            moves = strides[_coded(row["answer"][:-1], b"RLDU")]
            target[drawing.index("S") + moves.cumsum()] = PATH
    return inputs.reshape(-1, height, width), targets.reshape(-1, height, width)


def _of_locks(rows: Rows) -> Tokens:
    wheels = len(rows[0]["slots"])

    def padded(locks: list[list[str]]) -> NDArray[np.uint8]:
        longest = max(map(len, locks))
        text = "".join("".join(codes).ljust(longest * wheels) for codes in locks)
        return _coded(text, SLOTS).reshape(len(locks), longest, wheels)

    puzzles = [[row["start"], row["target"], *row["deadends"]] for row in rows]
    paths = [row["answer"].removeprefix("-1").split() for row in rows]
    return padded(puzzles), padded(paths)


def _of_boards(rows: Rows) -> Tokens:
    height, width = map(int, rows[0]["box"].split("x"))
    size = height * width

    def cells(column: str) -> NDArray[np.uint8]:
        boards = [row[column] for row in rows]
        if size <= 9:
            text = "".join("." * size**2 if board == "invalid" else board for board in boards)
            return _coded(text, b".123456789").reshape(-1, size, size)
        blank = ["0"] * size**2
        numbers = [blank if it == "invalid" else it.replace(".", "0").split() for it in boards]
        return np.array(numbers).astype(np.uint8).reshape(-1, size, size)

    return cells("puzzle"), cells("answer")


OF: dict[str, Callable[[Rows], Tokens]] = {
    "lock": _of_locks,
    "maze": _of_mazes,
    "sudoku": _of_boards,
}
