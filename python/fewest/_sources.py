"""From text and files to puzzles, by way of the library's readers."""

import os
import re
from collections.abc import Iterator, Mapping
from typing import Any, TypedDict, TypeVar

from . import _native
from ._errors import InputError, warn
from ._options import Keywords

Source = str | bytes | os.PathLike[str]
Item = TypeVar("Item")

LONGEST_PATH = 4096
# A name like this is a file even if it is missing, or a typing slip would be read as a puzzle.
FILE_NAME = re.compile(
    r"[^\s{\[]+\.(txt|csv|tsv|jsonl?|gz|png|jpe?g|bmp|gif|map|mtx|dot|sd[km]|xml|graphml|xlsx|npy)"
)


class TextOptions(TypedDict, total=False):
    """How to read text and files."""

    input_format: str | None
    encoding: str | None
    sheet: str | None


def opened(value: object, options: Mapping[str, Any]) -> tuple[bytes | str, Keywords]:
    """Content as bytes, or a file's name, and the options to read it with."""
    if isinstance(value, os.PathLike):
        return os.fsdecode(value), dict(options)
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value), dict(options)
    if not isinstance(value, str):
        raise InputError(f"`read` takes text, bytes or a path, not {type(value).__name__}")
    if _is_file_name(value):
        return value, dict(options)
    # A string has been decoded already.
    return content(value), {**options, "encoding": None}


def content(text: str) -> bytes:
    """`text` in the form that is never taken for a file's name."""
    return text.encode(errors="replace")


def _is_file_name(text: str) -> bool:
    if len(text) >= LONGEST_PATH or "\n" in text:
        return False
    return os.path.isfile(text) or FILE_NAME.fullmatch(text) is not None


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
