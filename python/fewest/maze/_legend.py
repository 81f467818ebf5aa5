"""What the cells of an array or of rows mean: walls, open cells and marks."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._errors import InputError
from .._objects import listed

# A symbol in the form in which it is compared: 1, 1.0, True and "1" are one token.
Token = float | str

# The meanings, as the native module numbers them.
FLOOR, WALL, START, GOAL, UNKNOWN = 0, 1, 2, 4, 8
KEYWORDS = {"wall": WALL, "floor": FLOOR, "start_mark": START, "goal_mark": GOAL}
USUAL: dict[str, set[Token]] = {
    "wall": {*"#█Xx%*+", 1},
    "floor": {*". Oo_", 0},
    "start_mark": {*"SsAa"},
    "goal_mark": {*"EeGgBbFf"},
}
# The token of a masked cell, which is a wall as inf is.
MASKED = "masked"


class Coded(NamedTuple):
    """Cells as bytes, and the meaning of each byte. Without a `legend`, 1 is a wall."""

    cells: NDArray[np.uint8]
    legend: bytes | None
    # Whether walls and open cells are numbers, so that the corners are the ends.
    is_matrix: bool


def code(cells: NDArray[Any], options: Mapping[str, Any]) -> Coded:
    """An array of any type and shape, with the meanings that `options` give or the usual ones."""
    codes, tokens = _numbered(cells)
    meanings = _meanings(set(tokens.values()), options)
    is_matrix = all(
        not isinstance(token, str) or token in (MASKED, "nan") or meaning in (START, GOAL)
        for token, meaning in meanings.items()
    )
    legend = bytearray([UNKNOWN]) * 256
    for byte, token in tokens.items():
        legend[byte] = meanings[token]
    is_plain = all(legend[byte] == byte <= WALL for byte in tokens)
    return Coded(np.ascontiguousarray(codes), None if is_plain else bytes(legend), is_matrix)


def code_drawings(cells: NDArray[np.uint8]) -> Coded:
    """ASCII drawings, in the hope that they have only the symbols that `generate` writes."""
    legend = bytearray([UNKNOWN]) * 256
    for byte, meaning in zip(b".#SE", (FLOOR, WALL, START, GOAL), strict=True):
        legend[byte] = meaning
    return Coded(cells, bytes(legend), is_matrix=False)


def costs(cells: NDArray[Any], options: Mapping[str, Any]) -> NDArray[np.float64]:
    """The numbers of `cells`, row after row, with inf where masked or named by `wall`."""
    if cells.dtype.kind == "U":
        raise InputError("with costs=True every cell must be a number, or inf for a wall")
    for name in KEYWORDS.keys() & options.keys() - {"wall"}:
        raise InputError(f"{name}= cannot be combined with costs=True")
    data = np.ma.getdata(cells)
    # A narrow float stands for the shortest decimal that gives it, not for all its binary digits.
    is_narrow = data.dtype.kind == "f" and data.itemsize < 8
    numbers = (data.astype(str) if is_narrow else data).astype(np.float64, order="C")
    numbers[np.ma.getmaskarray(cells)] = np.inf
    for token in _named(options.get("wall", ())):
        numbers[np.isnan(numbers) if token == "nan" else numbers == token] = np.inf
    return numbers.ravel()


def thin_walls(cells: NDArray[Any], options: Mapping[str, Any]) -> str | None:
    """The rows as text, if they draw lines between rooms rather than a symbol for each cell."""
    is_drawing = cells.dtype.kind == "U" and "wall" not in options
    if is_drawing and np.isin(cells, list("|│┃║")).any():
        return "\n".join(map("".join, cells.tolist()))
    return None


def drawn(coded: Coded) -> bytes:
    """One maze as text, in the symbols that `generate` writes."""
    symbols = bytes.maketrans(bytes((FLOOR, WALL, START, GOAL)), b".#SE")
    rows = (row.tobytes().translate(coded.legend).translate(symbols) for row in coded.cells)
    return b"\n".join(rows)


def as_characters(options: Mapping[str, Any]) -> dict[str, str]:
    """The symbols that `options` give a meaning, as a reader takes them."""
    written = {}
    for name in KEYWORDS.keys() & options.keys():
        symbols = [str(int(it) if it is True or it is False else it) for it in _each(options[name])]
        if len(symbols) > 1 and max(map(len, symbols)) > 1:
            raise InputError(f"for text, {name}= takes characters or one number, not {symbols}")
        written[name] = "".join(symbols)
    return written


def _numbered(cells: NDArray[Any]) -> tuple[NDArray[np.uint8], dict[int, Token]]:
    """A byte for each cell, and the token of each byte that occurs."""
    mask, cells = np.ma.getmask(cells), np.ma.getdata(cells)
    is_masked = mask is not np.ma.nomask and bool(mask.any())
    small = None if is_masked else _as_bytes(cells)
    if small is not None:
        least, most = int(small.min(initial=255)), int(small.max(initial=0))
        present = list(range(least, most + 1))
        if len(present) > 2:
            present = np.flatnonzero(np.bincount(small.ravel())).tolist()
        return small, {byte: byte for byte in present}
    distinct = np.unique(cells[~mask] if is_masked else cells)
    if len(distinct) >= 256:
        raise InputError(f"a maze has a few kinds of cell, but this one has {len(distinct)}")
    codes = np.searchsorted(distinct, cells).astype(np.uint8)
    tokens = dict(enumerate(map(_token, distinct.tolist())))
    if is_masked:
        codes[mask], tokens[255] = 255, MASKED
    return codes, tokens


def _as_bytes(cells: NDArray[Any]) -> NDArray[np.uint8] | None:
    if cells.dtype.kind == "U":
        return None
    if cells.dtype in (np.dtype(bool), np.dtype(np.uint8)):
        return cells.view(np.uint8)
    with np.errstate(invalid="ignore"):
        small = cells.astype(np.uint8)
    return small if (small == cells).all() else None


def _meanings(present: set[Token], options: Mapping[str, Any]) -> dict[Token, int]:
    """The meaning of each token. Of a usual set a maze has one, though spaces may join dots."""
    named: dict[Token, str] = {}
    for name in (name for name in KEYWORDS if name in options):
        for token in _named(options[name]):
            if named.setdefault(token, name) != name:
                raise InputError(f"{named[token]}= and {name}= both name {_shown([token])}")
    rest = present - named.keys()
    for name in (name for name in KEYWORDS if name not in options):
        usual = rest & USUAL[name]
        if len({str(token).upper() for token in usual - {" "}}) > 1:
            raise InputError(f"each of {_shown(usual)} could be the {name}; name them with {name}=")
        named.update(dict.fromkeys(usual, name))
    named.update(dict.fromkeys(rest & {MASKED, np.inf}, "wall"))
    rest -= named.keys()
    for name, other in (("wall", "floor"), ("floor", "wall")):
        # Where one of two symbols is named, the other is the opposite.
        is_one_of_two = len(rest - {"nan"}) == len(rest) == 1 and other not in named.values()
        if name in options and other not in options and is_one_of_two:
            named[rest.pop()] = other
    if rest:
        raise InputError(
            f"the maze has {_shown(rest)}, which is neither a wall nor an open cell; "
            "say what it is with wall=, floor=, start_mark= or goal_mark="
        )
    return {token: KEYWORDS[named[token]] for token in present}


def _named(option: Any) -> list[Token]:
    """The tokens of an option. A string is a number, a word, or each of its characters."""
    tokens = []
    for symbol in _each(option):
        tokens.append(whole := _token(symbol))
        if isinstance(symbol, str) and isinstance(whole, str) and whole != "nan":
            tokens += map(_token, symbol)
    return tokens


def _each(option: Any) -> list[Any]:
    is_several = isinstance(option, Iterable) and not isinstance(option, str)
    symbols = option if is_several else [option]
    return [it.item() if isinstance(it, np.generic) else it for it in symbols]


def _token(symbol: Any) -> Token:
    try:
        number = float(symbol)
    except (TypeError, ValueError):
        return str(symbol)
    return "nan" if number != number else number


def _shown(tokens: Iterable[Token]) -> str:
    shown = [int(it) if isinstance(it, float) and it.is_integer() else it for it in tokens]
    return listed(sorted(shown, key=str)[:8]).replace("'nan'", "nan")
