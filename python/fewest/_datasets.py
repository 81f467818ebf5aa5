"""What `audit` shares between the puzzles: sets and labels, as the native module takes them."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from . import _batches, _grading, _native, _objects, _sources
from ._audit import Audit, Finding
from ._errors import InputError
from ._options import Keywords

# The keys and columns that hold a label. The first that is there counts.
LABELS = ("answer", "solution", "solutions", "output", "expected", "label", "distance", "ответ")
Labels = list[str | None] | None


@dataclass(frozen=True)
class Kind:
    """How to take one puzzle's sets."""

    puzzle: str
    # The options to read text with.
    reading: Keywords
    # The native puzzles of a batch.
    convert: Callable[[Any], Any]
    names: _objects.Names
    label_text: Callable[[Any], str] = _grading.answer_text


def audit(kind: Kind, data: Any, labels: Any, against: Any, asked: Keywords) -> Audit:
    if labels is not None and _objects.is_text(data):
        raise InputError("a file or text has its own labels; `read` gives its puzzles to label")
    others = None if against is None else _set(kind, against, lambda _: None)
    audited = _set(kind, data, lambda items: _labels(kind, items, labels))
    text, findings, kept, messages = _native.audit(kind.puzzle, audited, others, asked)
    counts = {"levels": {}, "constant_answer": None, "constant_score": None, **json.loads(text)}
    quartiles = counts.pop("moves", None) or counts.pop("clues", None)
    return Audit(
        **{**counts, "kept": kept},
        difficulty=quartiles and tuple(quartiles),
        findings=tuple(map(Finding._make, findings)),
        messages=dict(messages),
    )


def _set(kind: Kind, data: Any, labels_of: Callable[[Any], Labels]) -> tuple[Any, Any]:
    if _objects.is_text(data):
        return _sources.opened(data, kind.reading)
    # An iterator can be gone through only once.
    items = data if hasattr(data, "shape") else _batches.items_of(data)
    try:
        puzzles = kind.convert(items)
    except InputError:
        puzzles = [_or_message(kind, item) for item in _batches.items_of(items, kind.names)]
        # If no item is a puzzle, the fault lies with the whole set or with the options.
        if all(isinstance(puzzle, str) for puzzle in puzzles):
            raise
    labels = labels_of(items)
    if labels is not None and len(labels) != len(puzzles):
        raise InputError(f"there are {len(puzzles)} puzzles and {len(labels)} labels")
    return puzzles, labels or []


def _or_message(kind: Kind, item: object) -> Any:
    try:
        return kind.convert([item])[0]
    except InputError as error:
        return str(error).removeprefix("item 0: ")


def _labels(kind: Kind, items: Any, given: Any) -> Labels:
    """The labels that are `given`, or else those of the rows. There may be none at all."""
    if given is not None:
        found = _batches.items_of(given)
    elif (columns := _objects.column_names(items)) is not None:
        if (key := _label_key(columns)) is None:
            return None
        found = _objects.values(items[key])
    elif isinstance(items, list):
        found = [_label_of(_objects.as_mapping(item) or {}) for item in items]
    else:
        return None
    return [None if _objects.is_missing(label) else kind.label_text(label) for label in found]


def _label_of(row: Mapping[Any, Any]) -> Any:
    return row.get(_label_key(row))


def _label_key(keys: Iterable[Any]) -> Any:
    by_name = {str(key).lower(): key for key in keys}
    return next((by_name[name] for name in LABELS if name in by_name), None)
