"""From what people pass to what the native module takes: text, files, arrays and answers."""

import json
import os
import warnings
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._errors import AssumptionWarning, InputError
from ._results import Route

Source = str | bytes | os.PathLike[str]
Item = TypeVar("Item")
SHARE = 256
LONGEST_PATH = 4096


def source(value: object) -> bytes | str:
    """Content as bytes, or a file's name. Lists, dicts and arrays become the JSON that is read."""
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    if not isinstance(value, str):
        return as_json(value).encode()
    is_name = len(value) < LONGEST_PATH and "\n" not in value and os.path.isfile(value)
    return value if is_name else value.encode(errors="replace")


def as_json(value: object) -> str:
    def plain(item: object) -> object:
        if isinstance(item, np.ndarray | np.generic):
            return item.tolist()
        if isinstance(item, Iterable) and not isinstance(item, bytes):
            return list(item)
        raise InputError(f"cannot read a value of type {type(item).__name__}")

    return json.dumps(value, default=plain, ensure_ascii=False)


def puzzles(reader: _native.Reader, share: int = SHARE) -> Iterator[Any]:
    """Each puzzle of `reader`, with a warning for each note. A bad one raises in its turn."""
    warned = 0
    while True:
        taken, notes = reader.take(share)
        for note in notes[warned:]:
            warnings.warn(note, AssumptionWarning, stacklevel=3)
        warned = len(notes)
        for puzzle in taken:
            if isinstance(puzzle, InputError):
                raise puzzle
            yield puzzle
        if len(taken) < share:
            return


def only(found: Iterable[Item], noun: str) -> Item:
    rest = iter(found)
    for first in rest:
        for _ in rest:
            raise InputError(f"the input has more than one {noun}; `read` gives them in turn")
        return first
    raise InputError(f"the input has no {noun}")


def unsigned(array: NDArray[Any], dtype: type[np.unsignedinteger[Any]], what: str) -> NDArray[Any]:
    """`array` in C order and this type. A value that does not fit is an error, never wrapped."""
    if array.size and array.dtype.kind not in "biu":
        raise InputError(f"{what} must hold integers, not {array.dtype}")
    if array.size and array.dtype != dtype:
        for extreme in (int(array.min()), int(array.max())):
            if not 0 <= extreme <= np.iinfo(dtype).max:
                raise InputError(f"{what} cannot hold {extreme}")
    return np.require(array, dtype, ["C", "A"])


def answer_text(answer: object) -> str:
    """An answer as the text that `verify` reads."""
    if isinstance(answer, Route):
        answer = answer.path
    return answer.encode(errors="replace").decode() if isinstance(answer, str) else as_json(answer)


def cases(found: Iterable[Item], answers: Iterable[object]) -> list[tuple[Item, str]]:
    puzzles, texts = list(found), [answer_text(answer) for answer in answers]
    if len(puzzles) != len(texts):
        raise InputError(f"there are {len(puzzles)} puzzles and {len(texts)} answers")
    return list(zip(puzzles, texts, strict=True))


def verdicts(names: list[str]) -> NDArray[np.str_]:
    return np.array(names, dtype="U9")


def wrap(kind: type[Item], native: object) -> Item:
    """A public puzzle around a native one that is ready."""
    puzzle = object.__new__(kind)
    object.__setattr__(puzzle, "_native", native)
    return puzzle
