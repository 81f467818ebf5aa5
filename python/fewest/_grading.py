"""What the `verify` verbs share: their options, and replies as text."""

import json
from collections.abc import Mapping
from typing import Any, Literal, TypedDict

import numpy as np

from . import _objects
from ._errors import InputError
from ._options import Keywords, split
from ._results import Grade, Outcome


class Grading(TypedDict, total=False):
    """Which part of a reply is its answer, and the language of explanations."""

    extract: Literal["auto", "tags", "last"] | None
    lang: Literal["en", "ru"] | None


class Demands(Grading, total=False):
    """The same where the answer is a path: whether a length will do, and what it counts."""

    require: Literal["any", "path"] | None
    measure: Literal["moves", "cells", "nodes"] | None


class Marks(Demands, total=False):
    """The same for a maze, on which a path may be drawn."""

    path_mark: str | None


def rubric(options: Mapping[str, Any], known: type) -> tuple[Keywords, Keywords]:
    """The options that are about grading, and the others."""
    return split(options, known, Marks)


def grade(native: tuple[Any, ...]) -> Grade:
    verdict, explanation, step, cell, distance, progress, mistakes = native
    return Grade(verdict, explanation, step, cell, distance, progress, tuple(mistakes))


def is_chat(answer: object) -> bool:
    return isinstance(answer, list | tuple) and any(isinstance(it, Mapping) for it in answer)


def answer_text(answer: object) -> str:
    """An answer as the text that `verify` reads. It is never taken for the name of a file."""
    if isinstance(answer, Outcome):
        answer = "impossible" if answer.path is None else answer.path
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
