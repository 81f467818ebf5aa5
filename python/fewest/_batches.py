"""What the `verify` and `_many` verbs share: answers as text, and arrays in and out."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._errors import InputError
from ._generator import Generator
from ._results import Outcome
from ._sources import as_json

Item = TypeVar("Item")


def each(items: Iterable[Any], convert: Callable[[Any], Item]) -> list[Item]:
    """Every item of a batch, converted. An error names its item."""
    if isinstance(items, Generator):
        raise InputError("a generator is endless; give a batch of it, as in `generator.rows(100)`")
    if isinstance(items, str | bytes | os.PathLike | Mapping) or not isinstance(items, Iterable):
        raise InputError(
            f"a batch is a sequence, not one {type(items).__name__}; `read` splits a text or a file"
        )
    converted: list[Item] = []
    for item in items:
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
    text = answer if isinstance(answer, str) else as_json(answer)
    return text.encode(errors="replace").decode()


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
