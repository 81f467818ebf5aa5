"""From text, files and Python values to puzzles, by way of the library's readers."""

import json
import math
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

import numpy as np

from . import _native
from ._errors import InputError, warn
from ._generator import Generator

Source = str | bytes | os.PathLike[str]
Item = TypeVar("Item")

LONGEST_PATH = 4096
# A name like this is a file even if it is missing, or a typing slip would be read as a puzzle.
FILE_NAME = re.compile(r"[^\s{\[]+\.(txt|csv|tsv|jsonl?|gz|png|jpe?g|map|mtx|dot|sd[km]|xml)")
# The cells of the largest maze. A view with strides of 0 can claim far more than memory holds.
MAX_CELLS = 1 << 28


def source(value: object) -> bytes | str:
    """Content as bytes, or a file's name. Lists, dicts and arrays become the JSON that is read."""
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    if isinstance(value, str) and _is_file_name(value):
        return value
    return (value if isinstance(value, str) else as_json(value)).encode(errors="replace")


def _is_file_name(text: str) -> bool:
    if len(text) >= LONGEST_PATH or "\n" in text:
        return False
    return os.path.isfile(text) or FILE_NAME.fullmatch(text) is not None


def as_json(value: object) -> str:
    try:
        return _ENCODER.encode(value)
    except InputError:
        raise
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"cannot read this {type(value).__name__}: {error}") from None


def _plain(value: object) -> object:
    """A value that JSON has no form for, as one that it has."""
    if hasattr(value, "__array__"):
        array = np.asanyarray(value)
        check_size(array.shape)
        return array.astype(float).tolist() if array.dtype.kind == "f" else array.tolist()
    if hasattr(value, "tocsr"):
        raise InputError("a sparse matrix can only be a graph; give its `toarray()`")
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "read"):
        raise InputError("cannot read an open file; give its name or its content")
    if isinstance(value, Generator):
        raise InputError("a generator is endless; give one item, as in `generator[0]`")
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise InputError(f"cannot read a value of type {type(value).__name__}")


_ENCODER = json.JSONEncoder(default=_plain, ensure_ascii=False)


def check_size(shape: tuple[int, ...]) -> None:
    if math.prod(max(length, 1) for length in shape) > MAX_CELLS:
        raise InputError(f"an array of the shape {shape} is over the limit of {MAX_CELLS:,} cells")


def puzzles(reader: _native.Reader, kind: type[Item], share: int) -> Iterator[Item]:
    """Each puzzle of `reader`, read `share` at a time, with a warning for each note.

    A bad puzzle raises in its turn.
    """
    warned = 0
    while True:
        taken, notes = reader.take(share)
        for note in notes[warned:]:
            warn(note)
        warned = len(notes)
        for puzzle in taken:
            if isinstance(puzzle, InputError):
                raise puzzle
            yield wrap(kind, puzzle)
        if len(taken) < share:
            return


def only(found: Iterator[Item], noun: str) -> Item:
    first = next(found, None)
    if first is None:
        raise InputError(f"the input has no {noun}")
    if next(found, None) is not None:
        raise InputError(f"the input has more than one {noun}; `read` gives them in turn")
    return first


def certain(puzzle: Item) -> Item:
    """`puzzle`, fit for any question. A verb minds a doubt only if it would change the answer."""
    holder: Any = puzzle
    holder._native.refuse_doubt()
    return puzzle


def wrap(kind: type[Item], native: object) -> Item:
    """A public puzzle around a native one that is ready."""
    puzzle = object.__new__(kind)
    object.__setattr__(puzzle, "_native", native)
    return puzzle
