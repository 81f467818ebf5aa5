"""What the `verify` and `_many` verbs share: answers as text, and arrays in and out."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _objects
from ._errors import InputError
from ._generator import Generator
from ._results import Outcome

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


def answer_text(answer: object) -> str:
    """An answer as the text that `verify` reads. It is never taken for the name of a file."""
    if isinstance(answer, Outcome):
        answer = answer.path
    if isinstance(answer, bytes):
        return answer.decode(errors="replace")
    text = answer if isinstance(answer, str) else _as_json(answer)
    return text.encode(errors="replace").decode()


def _as_json(answer: object) -> str:
    try:
        return json.dumps(answer, default=_plain, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(
            f"cannot take this {type(answer).__name__} as an answer: {error}"
        ) from None


def _plain(value: Any) -> object:
    """A value that JSON has no form for, as one that it has."""
    if isinstance(value, np.generic):
        return value.item()
    if _objects.is_array(value):
        return _objects.array(value, "an answer").tolist()
    if isinstance(value, Mapping):
        return dict(value)
    _objects.check_kind(value, "an answer")
    return list(value)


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
