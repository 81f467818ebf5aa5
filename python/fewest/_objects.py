"""Other libraries' arrays and tables, told by what they can do, so that none is imported."""

import difflib
import functools
import math
import os
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import InputError

# The cells of the largest maze. A view with strides of 0 can claim far more than memory holds.
MAX_CELLS = 1 << 28
# Each argument of a puzzle, and the keys that give it, in lower case and without underscores.
Names = tuple[tuple[str, tuple[str, ...]], ...]


def is_text(value: object) -> bool:
    """Whether `value` is for a reader: text, bytes, or a file's name."""
    return isinstance(value, str | bytes | bytearray | memoryview | os.PathLike)


def is_array(value: object) -> bool:
    return hasattr(value, "__array__") and not isinstance(value, np.generic)


def is_missing(value: object) -> bool:
    """Whether `value` is None, NaN or pandas's NA."""
    is_float = isinstance(value, float | np.floating)
    return value is None or (is_float and value != value) or type(value).__name__ == "NAType"


def column_names(table: Any) -> list[Hashable] | None:
    """The columns of a pandas, Polars or Arrow table or a structured array. Else None."""
    if isinstance(table, np.ndarray):
        return None if table.dtype.names is None else list(table.dtype.names)
    names = getattr(table, "column_names", None) or getattr(table, "columns", None)
    if names is None or not hasattr(table, "shape"):
        return None
    if len(set(names)) != len(names):
        raise InputError(f"two columns of this table have the same name: {listed(names)}")
    return list(names)


def values(column: Any) -> list[Any]:
    """The items of a column or other iterable, as Python's own values if it can give them."""
    for name in ("to_pylist", "tolist", "to_list"):
        if hasattr(column, name):
            return list(getattr(column, name)())
    return list(column)


def array(value: Any, what: str) -> NDArray[Any]:
    """An array, a table or nested lists as numbers, None being NaN, or else as strings."""
    check_kind(value, what)
    try:
        found: NDArray[Any] = value if isinstance(value, np.ma.MaskedArray) else np.asarray(value)
    except (TypeError, ValueError):
        raise InputError(f"the rows of {what} must be of one length") from None
    if math.prod(max(length, 1) for length in found.shape[-2:]) > MAX_CELLS:
        raise InputError(f"the shape {found.shape} is over the limit of {MAX_CELLS:,} cells")
    if found.dtype.kind == "O":
        cells = [math.nan if is_missing(cell) else cell for cell in found.ravel().tolist()]
        if not all(isinstance(cell, str | int | float | np.generic) for cell in cells):
            raise InputError(
                f"the cells of {what} must be numbers or strings, in rows of one length"
            )
        found = np.array(cells).reshape(found.shape)
    if found.dtype.kind not in "biufUS":
        raise InputError(f"{what} cannot hold {found.dtype}")
    return found.astype(str) if found.dtype.kind == "S" else found


def check_kind(value: object, what: str) -> None:
    """Refuse what is no container at all, or one that is easily given by mistake."""
    if hasattr(value, "tocsr"):
        raise InputError("a sparse matrix can only be a graph; give its `toarray()`")
    if hasattr(value, "read"):
        raise InputError("cannot read an open file; give its name or its content")
    if type(value).__name__ == "Generator":
        raise InputError("a generator is endless; give one item, as in `generator[0]`")
    if not (isinstance(value, Iterable) or is_array(value)):
        raise InputError(f"cannot read {what} from a value of type {type(value).__name__}")


def as_mapping(value: Any) -> Mapping[Any, Any] | None:
    """A dict, or a table's row: a pandas Series with named items, or a named tuple."""
    if isinstance(value, Mapping):
        return value
    if hasattr(value, "_asdict"):
        return dict(value._asdict())
    if hasattr(value, "iloc") and value.ndim == 1 and all(isinstance(k, str) for k in value.index):
        return dict(value.items())
    return None


def arguments(mapping: Mapping[Any, Any], names: Names) -> dict[str, Any]:
    """The values of `mapping` that are arguments of a puzzle. A missing value is left out."""
    found = {name: mapping[key] for name, key in keys_for(tuple(mapping), names).items()}
    return {name: value for name, value in found.items() if not is_missing(value)}


@functools.lru_cache(maxsize=64)
def keys_for(keys: tuple[Hashable, ...], names: Names) -> dict[str, Hashable]:
    """The key that gives each argument. What looks like a slip for an absent one is an error."""
    plain = {key: key.lower().replace("_", "") for key in keys if isinstance(key, str)}
    found: dict[str, Hashable] = {}
    for name, aliases in names:
        for key in [key for key in plain if plain[key] in aliases]:
            if found.setdefault(name, key) != key:
                raise InputError(f"both {found[name]!r} and {key!r} give the {name}; keep one")
            del plain[key]
    for name, aliases in names:
        for key in () if name in found else plain:
            is_shuffled = sorted(plain[key]) == sorted(aliases[0])
            if is_shuffled or difflib.get_close_matches(plain[key], aliases[:1], cutoff=0.82):
                raise InputError(f"{key!r} is no argument; if it is the {name}, rename it {name!r}")
    return found


def listed(names: Iterable[object]) -> str:
    return ", ".join(map(repr, names))
