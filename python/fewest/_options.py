"""The keyword arguments that every search takes, and checks on numbers before they reach Rust."""

import operator
from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex, TypedDict

from ._errors import InputError

Bounds = tuple[int | None, float | None, int]
MAX_THREADS = 1024


class Limits(TypedDict, total=False):
    """What one search may spend. `timeout` is in seconds; `threads` defaults to one per core."""

    max_states: int | None
    timeout: float | None
    threads: int | None


def split(options: Mapping[str, Any]) -> tuple[dict[str, Any], Bounds]:
    """The options that describe the puzzle, and the limits."""
    rest = dict(options)
    states, timeout = rest.pop("max_states", None), rest.pop("timeout", None)
    threads = natural(rest.pop("threads", None) or 0, "threads")
    return rest, (optional(states, "max_states"), timeout, min(threads, MAX_THREADS))


def bounds(limits: Mapping[str, Any]) -> Bounds:
    """The limits, where no other option is taken."""
    rest, found = split(limits)
    if rest:
        raise TypeError(f"unexpected keyword argument {next(iter(rest))!r}")
    return found


def natural(value: SupportsIndex, name: str, bits: int = 64) -> int:
    """`value` as a whole number that fits in `bits` without a sign."""
    number = operator.index(value)
    if not 0 <= number < 1 << bits:
        raise InputError(f"{name} cannot be {number}")
    return number


def optional(value: SupportsIndex | None, name: str, bits: int = 64) -> int | None:
    return None if value is None else natural(value, name, bits)


def naturals(values: SupportsIndex | Iterable[SupportsIndex] | None, name: str) -> list[int]:
    """None, one number or several, as a list."""
    if values is None:
        return []
    return [
        natural(value, name) for value in (values if isinstance(values, Iterable) else [values])
    ]


def pair(value: Iterable[SupportsIndex], name: str) -> tuple[int, int]:
    """A cell or a size: two whole numbers."""
    numbers = [natural(number, f"a number in {name}", 32) for number in value]
    if len(numbers) != 2:
        raise InputError(f"{name} needs two numbers, not {numbers}")
    return numbers[0], numbers[1]
