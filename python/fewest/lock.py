"""Combination locks: the fewest turns from a start to a target, around the deadends.

Each verb takes `deadends, target` as LeetCode does, or one lock alone: a `Lock`, a dict, or text
or a file in any form that the command reads.

>>> fewest.lock.solve(["0001"], "0003").distance
5
>>> fewest.lock.solve('Input: deadends = ["0001"], target = "0003"').distance
5
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _convert, _native
from ._convert import Source
from ._errors import InputError
from ._options import Bounds, Limits, bounds, naturals, optional, split
from ._results import Grade, Language, Replay, Route, route, whole
from ._stream import Generator

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Lock",
    "count",
    "distances",
    "explain",
    "generate",
    "read",
    "solve",
    "verify",
    "verify_many",
]


class Lock:
    """A lock. `slots` is one number for all wheels or one for each, 10 by default.

    >>> fewest.lock.Lock(["b0"], "f3", start="a0", slots=[16, 6])
    Lock(['b0'], 'f3', start='a0', slots=(16, 6))
    """

    __slots__ = ("_native",)

    def __init__(
        self,
        deadends: Iterable[str],
        target: str,
        start: str | None = None,
        slots: int | Iterable[int] | None = None,
    ) -> None:
        self._native = _native.Lock(deadends, target, start, naturals(slots, "slots"))

    @property
    def deadends(self) -> tuple[str, ...]:
        """Each deadend once, in alphabetical order."""
        return tuple(self._native.parts()[0])

    @property
    def target(self) -> str:
        """The code that opens the lock."""
        return self._native.parts()[1]

    @property
    def start(self) -> str:
        """The code that the lock shows at first."""
        return self._native.parts()[2]

    @property
    def slots(self) -> tuple[int, ...]:
        """The slots on each wheel."""
        return tuple(self._native.parts()[3])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lock) and self._native == other._native

    def __hash__(self) -> int:
        return hash(self._native)

    def __reduce__(self) -> tuple[Any, ...]:
        return Lock, self._native.parts()

    def __repr__(self) -> str:
        deadends, target, start, slots = self._native.parts()
        listed = repr(deadends) if len(deadends) <= 10 else f"<{len(deadends)} deadends>"
        return f"Lock({listed}, {target!r}, start={start!r}, slots={tuple(slots)})"


Given = Lock | Source | Mapping[str, Any] | Iterable[str]


class Options(Limits, total=False):
    """The command's options for a lock."""

    deadends: Iterable[str]
    start: str | None
    slots: int | Iterable[int] | None
    input_format: str | None


def read(
    source: Source,
    *,
    start: str | None = None,
    slots: int | Iterable[int] | None = None,
    input_format: str | None = None,
) -> Iterator[Lock]:
    """Each lock of a text or a file. `start` and `slots` replace the locks' own.

    >>> [lock.target for lock in fewest.lock.read("deadends,target\\n,0001\\n0003,0002")]
    ['0001', '0002']
    """
    return _read(source, start, slots, input_format, target_is_optional=False)


def solve(lock: Given = (), target: str | None = None, **options: "Unpack[Options]") -> Route[str]:
    """A shortest path.

    >>> fewest.lock.solve(target="19", start="10").path
    ('10', '19')
    """
    found, limits = _pose(lock, target, options)
    return route(found._native.solve(limits))


def count(lock: Given = (), target: str | None = None, **options: "Unpack[Options]") -> int:
    """The number of shortest paths.

    >>> fewest.lock.count(["0201", "0101", "0102", "1212", "2002"], "0202")
    58
    """
    found, limits = _pose(lock, target, options)
    return whole(found._native.count(limits))


def distances(lock: Given = (), **options: "Unpack[Options]") -> NDArray[np.uint64]:
    """The number of states at each distance from the start. No target is needed.

    >>> fewest.lock.distances(start="00", slots=4).tolist()
    [1, 4, 6, 4, 1]
    """
    rest, limits = split(options)
    return np.array(
        _lock(lock, None, target_is_optional=True, **rest)._native.distances(limits),
        dtype=np.uint64,
    )


def explain(
    lock: Given = (),
    target: str | None = None,
    *,
    lang: Language | None = None,
    **options: "Unpack[Options]",
) -> Replay:
    """Breadth-first search, step by step.

    >>> "(0 − 1) mod 10 = 9" in fewest.lock.explain([], "9", lang="en").text()
    True
    """
    return Replay(partial(_record, *_pose(lock, target, options)), lang)


def verify(
    lock: Given = (), target: str | None = None, *, answer: object, **options: "Unpack[Options]"
) -> Grade:
    """Grade an answer: text, a number, a list of codes, or None for "impossible".

    >>> fewest.lock.verify([], "0009", answer=["0000", "0009"]).verdict
    'correct'
    """
    found, limits = _pose(lock, target, options)
    return Grade(*found._native.verify(_convert.answer_text(answer), limits))


def verify_many(
    locks: Iterable[Given], answers: Iterable[object], **limits: "Unpack[Limits]"
) -> NDArray[np.str_]:
    """The verdict on each lock's answer.

    >>> locks = fewest.lock.generate(seed=1, distance=7).rows(2)
    >>> fewest.lock.verify_many(locks, [7, 8]).tolist()
    ['correct', 'wrong']
    """
    cases = _convert.cases((_lock(lock, None)._native for lock in locks), answers)
    return _convert.verdicts(_native.Lock.verify_many(cases, bounds(limits)))


def generate(
    seed: int | None = None,
    *,
    wheels: int | None = None,
    slots: int | Iterable[int] | None = None,
    deadends: int | None = None,
    distance: int | None = None,
    unsolvable: bool = False,
) -> Generator:
    """A seeded stream of locks with exactly these properties.

    >>> fewest.lock.solve(fewest.lock.generate(seed=1, distance=22)[0]).distance
    22
    """
    numbers = {"wheels": wheels, "deadends": deadends, "distance": distance}
    options = {name: optional(number, name) for name, number in numbers.items()}
    return Generator(
        "lock", seed, {**options, "slots": naturals(slots, "slots"), "unsolvable": unsolvable}
    )


def _record(lock: Lock, limits: Bounds) -> _native.Replay:
    return lock._native.explain(limits)


def _pose(lock: Given, target: str | None, options: Mapping[str, Any]) -> tuple[Lock, Bounds]:
    rest, limits = split(options)
    return _lock(lock, target, **rest), limits


def _lock(
    lock: Given,
    target: str | None,
    *,
    deadends: Iterable[str] | None = None,
    start: str | None = None,
    slots: int | Iterable[int] | None = None,
    input_format: str | None = None,
    target_is_optional: bool = False,
) -> Lock:
    if isinstance(lock, Lock | str | bytes | os.PathLike | Mapping):
        if target is not None or deadends is not None:
            raise InputError("give a list of deadends with a target, or a whole lock alone")
        if isinstance(lock, Lock):
            return (
                lock
                if start is None and slots is None
                else Lock(lock.deadends, lock.target, start or lock.start, slots or lock.slots)
            )
        return _convert.only(_read(lock, start, slots, input_format, target_is_optional), "lock")
    codes = [*lock, *(deadends or ())] if not isinstance(deadends, str) else deadends
    if target is None and not target_is_optional:
        raise InputError("this lock has no `target`")
    return Lock(
        codes,
        target if target is not None else start or "0" * len(next(iter(codes), "0000")),
        start,
        slots,
    )


def _read(
    source: object,
    start: str | None,
    slots: int | Iterable[int] | None,
    input_format: str | None,
    target_is_optional: bool,
) -> Iterator[Lock]:
    reader = _native.Lock.read(
        _convert.source(source), input_format, start, naturals(slots, "slots"), target_is_optional
    )
    return (_convert.wrap(Lock, native) for native in _convert.puzzles(reader))
