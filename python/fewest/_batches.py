"""What the `_many` verbs share: items in, and arrays out."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _objects
from ._errors import InputError
from ._generator import Generator

Item = TypeVar("Item")


def items_of(batch: Any, names: _objects.Names | None = None) -> list[Any]:
    """The items of a sequence, an array or a column. A table's rows are dicts of `names`."""
    if isinstance(batch, Generator):
        raise InputError("a generator is endless; give a batch of it, as in `generator.rows(100)`")
    is_one = _objects.is_text(batch) or isinstance(batch, Mapping)
    if is_one or not (isinstance(batch, Iterable) or hasattr(batch, "shape")):
        raise InputError(
            f"a batch is a sequence, not one {type(batch).__name__}; `read` splits a text or a file"
        )
    columns = _objects.column_names(batch)
    if columns is None:
        is_block = _objects.is_array(batch) and len(getattr(batch, "shape", ())) > 1
        return list(np.asanyarray(batch)) if is_block else _objects.values(batch)
    keys = list(_objects.keys_for(tuple(columns), names).values()) if names else []
    rows = zip(*(_objects.values(batch[key]) for key in keys or columns), strict=True)
    if keys:
        return [dict(zip(keys, row, strict=True)) for row in rows]
    return [row[0] if len(row) == 1 else row for row in rows]


def each(
    items: Iterable[Any], convert: Callable[[Any], Item], names: _objects.Names | None = None
) -> list[Item]:
    """Every item of a batch, converted. An error names its item."""
    converted: list[Item] = []
    for item in items_of(items, names):
        try:
            converted.append(convert(item))
        except InputError as error:
            raise InputError(f"item {len(converted)}: {error}", error.line) from None
    return converted


def cases(puzzles: list[Item], answers: list[str]) -> list[tuple[Item, str]]:
    if len(puzzles) != len(answers):
        raise InputError(f"there are {len(puzzles)} puzzles and {len(answers)} answers")
    return list(zip(puzzles, answers, strict=True))


def verdicts(names: list[str]) -> NDArray[np.str_]:
    return np.array(names, np.str_)


def unsigned(array: NDArray[Any], dtype: type[np.unsignedinteger[Any]], what: str) -> NDArray[Any]:
    """`array` in C order and this type. A value that does not fit is an error, never wrapped."""
    if array.size and array.dtype.kind not in "biu":
        raise InputError(f"{what} must hold integers, not {array.dtype}")
    converted = np.require(array, dtype, ["C", "A"])
    if array.size and array.dtype != dtype:
        for extreme in (int(array.min()), int(array.max())):
            if not 0 <= extreme <= np.iinfo(dtype).max:
                raise InputError(f"{what} cannot hold {extreme}")
    return converted
