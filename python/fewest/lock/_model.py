"""The `Lock` class, and how lists, text and files become one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from .. import _native, _objects, _sources
from .._errors import InputError
from .._options import Limits, given, naturals
from .._sources import Source, TextOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack

NativeLock = _native.Lock
# The locks that are read at a time.
SHARE = 256
# The most deadends that a `repr` lists.
SHOWN = 10
USUAL_WHEELS = 4
NAMES: _objects.Names = (
    ("deadends", ("deadends", "тупики")),
    ("target", ("target", "цель")),
    ("start", ("start", "старт")),
    ("slots", ("slots",)),
)


class ReadOptions(TextOptions, total=False):
    start: str | None
    slots: int | Iterable[int] | None


class LockOptions(ReadOptions, total=False):
    deadends: Iterable[str] | None


class Options(LockOptions, Limits, total=False):
    """For a verb whose first argument may be left out."""


class WholeOptions(ReadOptions, Limits, total=False):
    """For a verb whose first argument has the deadends."""


class Lock:
    """Wheels, a start, a target and deadends.

    Give a list of deadends and a `target`, as LeetCode does, or a whole lock alone: a dict, or text
    or a file in any form that the command reads. The options are:

    - `deadends`: the list, by name.
    - `start`: all zeros by default.
    - `slots`: one number for all wheels or one for each, 10 by default.
    - `input_format`, `encoding`, `sheet`: for text and files, as in the command.

    >>> lock = fewest.lock.Lock(["b0"], "f3", start="a0", slots=[16, 6])
    >>> lock.deadends, lock.target, lock.start, lock.slots
    (('b0',), 'f3', 'a0', (16, 6))
    """

    __module__ = "fewest.lock"
    __slots__ = ("_native",)
    _native: NativeLock

    def __init__(
        self,
        lock: LockLike | None = None,
        target: str | None = None,
        **options: Unpack[LockOptions],
    ) -> None:
        self._native = _sources.certain(
            as_lock(lock, target, **given(options, LockOptions))
        )._native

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
        return _from_parts, self._native.parts()

    def __repr__(self) -> str:
        deadends, target, start, slots = self._native.parts()
        listed = repr(deadends) if len(deadends) <= SHOWN else f"<{len(deadends)} deadends>"
        return f"Lock({listed}, {target!r}, start={start!r}, slots={tuple(slots)})"


LockLike = Lock | Source | Mapping[str, Any] | Iterable[str]


def read(source: Source, **options: Unpack[ReadOptions]) -> Iterator[Lock]:
    """Each lock of a text or a file. `start` and `slots` replace the locks' own.

    >>> [lock.target for lock in fewest.lock.read("deadends,target\\n,0001\\n0003,0002")]
    ['0001', '0002']
    """
    return map(_sources.certain, _read(source, True, given(options, ReadOptions)))


def as_lock(lock: Any, target: str | None, needs_target: bool = True, **options: Any) -> Lock:
    """`lock` with `options` applied. Where no target is needed, the start stands in for it."""
    problem = _objects.as_mapping(lock)
    is_whole = isinstance(lock, Lock) or _objects.is_text(lock) or problem is not None
    if lock is not None and "deadends" in options:
        raise InputError("give the deadends once: first, or as `deadends`")
    if is_whole and target is not None:
        raise InputError("give a list of deadends with a target, or a whole lock alone")
    if problem is not None:
        options = {**_objects.arguments(problem, NAMES), **options}
        lock, target = None, options.get("target")
        if "deadends" not in options and not any(key in problem for key in NAMES[0][1]):
            raise InputError("this lock has no 'deadends'; give a list, even an empty one")
        if isinstance(codes := options.get("deadends"), str):
            options["deadends"] = codes.replace(",", " ").split()
    start = options.get("start")
    if start is not None and not isinstance(start, str):
        raise InputError(f'`start` must be a code such as "0202", not {start!r}')
    if _objects.is_text(lock):
        return _sources.only(_read(lock, needs_target, options), "lock")

    slots = naturals(options.get("slots"), "slots")
    if isinstance(lock, Lock):
        if not options:
            return lock
        deadends, target, own_start, own_slots = lock._native.parts()
        return _from_parts(deadends, target, options.get("start", own_start), slots or own_slots)

    codes = options.get("deadends", ()) if lock is None else lock
    if not isinstance(codes, Iterable):
        raise InputError(f"the deadends must be a list of codes, not {codes!r}")
    if hasattr(codes, "to_pylist"):
        codes = _objects.values(codes)
    if target is None:
        if needs_target:
            raise InputError("this lock has no `target`")
        codes = codes if isinstance(codes, str) else list(codes)
        target = "0" * _wheels(codes, slots) if start is None else start
    return _from_parts(codes, target, start, slots)


def _wheels(deadends: Iterable[object], slots: list[int]) -> int:
    """The number of wheels of a lock that has neither a start nor a target to show it."""
    if len(slots) > 1:
        return len(slots)
    return next((len(code) for code in deadends if isinstance(code, str)), USUAL_WHEELS)


def _read(source: object, needs_target: bool, options: Mapping[str, Any]) -> Iterator[Lock]:
    keywords = {**options, "slots": naturals(options.get("slots"), "slots")}
    reader = NativeLock.read(*_sources.opened(source, keywords), needs_target)
    return _sources.puzzles(reader, Lock, SHARE)


def _from_parts(deadends: Iterable[str], target: str, start: str | None, slots: list[int]) -> Lock:
    return _sources.wrap(Lock, NativeLock(deadends, target, start, slots))
