"""Keyword arguments, and checks on numbers before they reach Rust."""

import operator
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypedDict

from ._errors import InputError

MAX_THREADS = 1024
# Options by name, which the native module checks and gives to the job. A list is several values,
# a tuple is one such as a cell, and anything else counts as it prints.
Keywords = dict[str, Any]
# What a distance counts: `cells` and `nodes` count the start too.
Measure = Literal["moves", "cells", "nodes"]


class Limits(TypedDict, total=False):
    """What one search may spend. `timeout` is in seconds; `threads` defaults to one per core."""

    max_states: int | None
    timeout: float | None
    threads: int | None


def given(options: Mapping[str, Any], known: type) -> dict[str, Any]:
    """The options that are not None. One that the `TypedDict` does not know is an error."""
    for name in options:
        if name not in known.__annotations__:
            choices = ", ".join(known.__annotations__)
            raise TypeError(f"unexpected keyword argument {name!r}; the options are {choices}")
    return {name: value for name, value in options.items() if value is not None}


def split(options: Mapping[str, Any], known: type, puzzle: type) -> tuple[Keywords, Keywords]:
    """The options that describe the `puzzle`, and the others, which are the verb's."""
    own: Keywords = {}
    others: Keywords = {}
    for name, value in given(options, known).items():
        (own if name in puzzle.__annotations__ else others)[name] = value
    return own, others


def bounds(limits: Mapping[str, Any]) -> Keywords:
    """The limits, where no other option is taken."""
    return given(limits, Limits)


def check_choice(value: object, name: str, *choices: str) -> None:
    if value not in choices:
        raise InputError(f"{name} cannot be {value!r}; choose from {', '.join(choices)}")


def natural(value: Any, name: str, bits: int = 64) -> int:
    """`value` as a whole number that fits in `bits` without a sign."""
    try:
        number = operator.index(value)
    except TypeError:
        raise InputError(f"{name} must be an integer, not {value!r}") from None
    if not 0 <= number < 1 << bits:
        raise InputError(f"{name} cannot be {number}")
    return number


def optional(value: object, name: str, bits: int = 64) -> int | None:
    return None if value is None else natural(value, name, bits)


def naturals(values: object, name: str, bits: int = 64) -> list[int]:
    """None, one number or several, as a list."""
    if values is None:
        return []
    if isinstance(values, str) or not isinstance(values, Iterable):
        return [natural(values, name, bits)]
    return [natural(value, f"a number in {name}", bits) for value in values]


def pair(value: object, name: str) -> tuple[int, int]:
    """A cell or a size: two whole numbers."""
    numbers = [] if isinstance(value, str) else naturals(value, name, 32)
    if len(numbers) != 2:
        raise InputError(f"{name} must be two integers, not {value!r}")
    return numbers[0], numbers[1]
