"""Boards from arrays, rows and dicts: which cells are blank, and what value each other has."""

import math
import re
import string
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native, _objects
from .._errors import InputError
from .._options import pair

NAMES: _objects.Names = (
    ("board", ("board", "puzzle", "grid", "sudoku", "matrix", "quiz", "quizzes", "question")),
    ("box", ("box",)),
)
BLANKS = {*"._*?X-0", "", "-1", "NULL", "NONE", "NAN"}


def board_of(value: Any, options: Mapping[str, Any]) -> _native.Board:
    """The board of an array, of rows, or of a flat list of cells."""
    cells = _flat(value)
    size = math.isqrt(cells.size)
    if size * size != cells.size or not size:
        raise InputError(f"a board is a square, but this one has {cells.size} cells")
    box = box_of(options)
    if cells.dtype.kind != "U" and not isinstance(options.get("symbols"), str):
        return _native.Board(digits(cells, size, options).tobytes(), box, None)
    if cells.dtype.kind == "f":
        cells = np.ma.masked_invalid(cells).astype(np.int64)
    tokens = ["" if cell is None else str(cell).strip().upper() for cell in cells.tolist()]
    tokens = [re.sub(r"\.0$", "", token) for token in tokens]
    symbols = _symbols(set(tokens), size, options)
    blanks = {str(options["blank"]).upper(), ""} if "blank" in options else BLANKS
    values = dict.fromkeys(blanks, 0) | {it.upper(): n for n, it in enumerate(symbols, 1)}
    for at, token in enumerate(tokens):
        if token not in values:
            raise _stranger(cells[at].item(), divmod(at, size), symbols[0], symbols[-1])
    return _native.Board(bytes(min(values[token], 255) for token in tokens), box, symbols)


def box_of(options: Mapping[str, Any]) -> tuple[int, int] | None:
    """The rows and columns of a box, given as a pair or as a row has them, like `"2x3"`."""
    box = options.get("box")
    if isinstance(box, str) and re.fullmatch(r"\d+x\d+", box):
        box = [int(side) for side in box.split("x")]
    return None if box is None else pair(box, "the box")


def digits(cells: NDArray[Any], size: int, options: Mapping[str, Any]) -> NDArray[np.uint8]:
    """Numbers as the values from 1, with 0 for a blank, in the same shape.

    A masked cell and NaN are blanks, as are `blank`, or else 0 and -1.
    """
    is_usual = type(cells) is np.ndarray and cells.dtype.kind in "biu" and size == 9 and not options
    # The native module checks a batch of bytes as it goes.
    is_bytes = cells.dtype == np.uint8 and cells.ndim > 1
    if is_usual and (is_bytes or (cells.min(initial=0) >= 0 and cells.max(initial=0) <= size)):
        return np.ascontiguousarray(cells, np.uint8)
    data = np.ma.getdata(cells)
    is_blank = np.ma.getmaskarray(cells) | (data != data)
    numbers = _numbers(
        data[~is_blank] if size > 9 else data[:0], size, bool(is_blank.any()), options
    )
    for blank in {options["blank"]} if "blank" in options else {0, -1} - set(numbers):
        is_blank = is_blank | (data == blank)
    values = np.zeros(data.shape, np.uint8)
    for value, number in enumerate(numbers, 1):
        values += (data == number) * np.uint8(value)
    values[is_blank] = 0
    if not (is_known := is_blank | (values > 0)).all():
        at = int(np.argmin(is_known))
        item, cell = divmod(at, size * size)
        error = _stranger(data.flat[at].item(), divmod(cell, size), numbers[0], numbers[-1])
        raise InputError(f"item {item}: {error}") if data.ndim > 1 else error
    return values


def as_values(answer: Any, options: Mapping[str, Any]) -> Any:
    """An answer in the numbers that `blank` or `symbols` gave its board, as the values from 1."""
    options = {
        name: options[name] for name in ("blank", "symbols") if options.get(name) is not None
    }
    is_coded = bool(options) and not isinstance(options.get("symbols"), str)
    if not is_coded or not (isinstance(answer, list | tuple) or _objects.is_array(answer)):
        return answer
    try:
        cells = _flat(answer)
        return digits(cells, math.isqrt(cells.size), options) if cells.dtype.kind != "U" else answer
    except InputError:
        return "?"  # It is no board of these tokens, so it is to be graded as malformed.


def _flat(value: Any) -> NDArray[Any]:
    _objects.check_kind(value, "a board")
    if not _objects.is_array(value) or np.asarray(value).dtype.kind in "OU":
        value = _objects.values(np.asarray(value) if _objects.is_array(value) else value)
        rows = [_split(row) if isinstance(row, str) else None for row in value]
        if len(rows) > 1 and all(rows) and any(len(row or "") == len(rows) for row in rows):
            value = rows
    cells = _objects.array(value, "a board")
    if cells.ndim not in (1, 2) or len(set(cells.shape)) > 1:
        raise InputError(f"a board is a square, but this has the shape {cells.shape}")
    return (cells.astype(np.uint8) if cells.dtype == bool else cells).ravel()


def _split(row: str) -> list[str]:
    words = re.split(r"[\s,;|]+", row.strip(" |"))
    is_numbers = len(words) > 9 and all(word.isdecimal() or word in BLANKS for word in words)
    return words if is_numbers else list("".join(words))


def _numbers(
    seen: NDArray[Any], size: int, has_gaps: bool, options: Mapping[str, Any]
) -> list[Any]:
    """The numbers that stand for 1, 2 and so on. `seen` has the cells of a board over 9×9."""
    if "symbols" in options:
        try:
            numbers = [float(symbol) for symbol in options["symbols"]]
        except (TypeError, ValueError):
            raise InputError(
                "the cells are numbers, so symbols= must be a list of numbers"
            ) from None
        if len(set(numbers)) != size or len(numbers) != size:
            raise InputError(f"symbols= must have {size} different numbers")
        return [int(number) if number.is_integer() else number for number in numbers]
    blank = options.get("blank")
    if isinstance(blank, str):
        raise InputError(f"the cells are numbers, so blank= must be a number, not {blank!r}")
    if blank is not None and 1 < blank < size:
        raise InputError(f"blank={blank} lies among the digits; list the digits with symbols=")
    if blank == 1:
        return list(range(2, size + 2))
    # On a large board, 0 is a symbol beside another kind of blank, or if it occurs once a row.
    zeros = int((seen == 0).sum())
    has_other_blank = has_gaps or blank not in (None, 0) or bool((seen == -1).any())
    is_from_zero = zeros > 0 and size not in seen and (has_other_blank or zeros == size)
    return list(range(size) if blank == size or is_from_zero else range(1, size + 1))


def _symbols(tokens: set[str], size: int, options: Mapping[str, Any]) -> list[str]:
    """The symbols in order: those given, or the numbers, or else letters perhaps after digits."""
    symbols = options.get("symbols")
    if symbols is not None:
        return (
            _native.Board.symbols(symbols) if isinstance(symbols, str) else list(map(str, symbols))
        )
    used = tokens - BLANKS
    has_letters = any(token.isalpha() for token in used)
    if has_letters and all(token.isalpha() for token in used):
        return list(string.ascii_uppercase[:size])
    order = [*string.digits, *string.ascii_uppercase] if has_letters else map(str, range(size + 1))
    order = list(order)[: size + 1]
    has_other_blank = bool(tokens & BLANKS - {"0"} - set(order))
    is_from_zero = size > 9 and "0" in tokens and order[-1] not in tokens
    return order[:-1] if is_from_zero and (has_other_blank or has_letters) else order[1:]


def _stranger(symbol: object, cell: tuple[int, int], first: object, last: object) -> InputError:
    return InputError(
        f"the board has {symbol!r} at {cell}, which is neither a blank nor one of "
        f"{first} to {last}; say what it is with blank= or symbols="
    )
