"""The questions that can be asked about a lock."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .. import _batches, _grading, _native
from .._generator import Generator, Span, Split, span
from .._options import Keywords, Measure, naturals, optional, split
from .._replay import Language, Replay
from .._results import Grade, Outcome, outcome, whole
from ._model import NAMES, Lock, LockLike, LockOptions, Options, WholeOptions, as_lock

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(
    lock: LockLike | None = None,
    target: str | None = None,
    *,
    measure: Measure | None = None,
    **options: Unpack[Options],
) -> Outcome[str]:
    """A shortest path.

    >>> fewest.lock.solve(target="19", start="10").path
    ('10', '19')
    """
    posed, asked = _pose(lock, target, options)
    return outcome(posed._native.solve({**asked, "measure": measure}))


def solve_many(
    locks: Iterable[LockLike], *, measure: Measure | None = None, **options: Unpack[WholeOptions]
) -> NDArray[np.int32]:
    """Each lock's distance, or -1.

    >>> fewest.lock.solve_many(fewest.lock.generate(seed=1, distance=7).rows(2)).tolist()
    [7, 7]
    """
    posed, asked = _pose_many(locks, options)
    return _native.Lock.solve_many(posed, {**asked, "measure": measure}).astype(np.int32)


def count(
    lock: LockLike | None = None, target: str | None = None, **options: Unpack[Options]
) -> int:
    """The number of shortest paths.

    >>> fewest.lock.count(["0201", "0101", "0102", "1212", "2002"], "0202")
    58
    """
    posed, asked = _pose(lock, target, options)
    return whole(posed._native.count(asked))


def distances(lock: LockLike | None = None, **options: Unpack[Options]) -> NDArray[np.uint64]:
    """The number of states at each distance from the start. No target is needed.

    >>> fewest.lock.distances(start="00", slots=4).tolist()
    [1, 4, 6, 4, 1]
    """
    rest, asked = split(options, Options, LockOptions)
    posed = as_lock(lock, None, needs_target=False, **rest)
    return np.array(posed._native.distances(asked), np.uint64)


def explain(
    lock: LockLike | None = None,
    target: str | None = None,
    *,
    no_goal: bool = False,
    depth_first: bool = False,
    lang: Language | None = None,
    **options: Unpack[Options],
) -> Replay:
    """Breadth-first search, step by step.

    With `no_goal` it reaches all that it can. `depth_first` shows that search beside it.

    >>> "(0 − 1) mod 10 = 9" in fewest.lock.explain([], "9", lang="en").text()
    True
    """
    rest, asked = split(options, Options, LockOptions)
    is_listed = lock is None or isinstance(lock, list | tuple | set)
    no_goal = no_goal or (is_listed and target is None)
    posed = as_lock(lock, target, needs_target=not no_goal, **rest)
    return Replay(lang, posed, {**asked, "no_goal": no_goal, "depth_first": depth_first})


class VerifyOptions(WholeOptions, _grading.Demands, total=False):
    """The options of `verify`."""


def verify(
    lock: LockLike, answer: object, *, target: str | None = None, **options: Unpack[VerifyOptions]
) -> Grade:
    """Grade a reply: text, chat messages, a number, a list of codes, or an `Outcome`.

    >>> fewest.lock.verify(["8888"], ["0000", "0009"], target="0009").verdict
    'correct'
    """
    rubric, rest = _grading.rubric(options, VerifyOptions)
    posed, asked = _pose(lock, target, rest)
    return _grading.grade(
        posed._native.verify({**asked, **rubric, "answer": _grading.answer_text(answer)})
    )


def verify_many(
    locks: Iterable[LockLike], answers: Iterable[object], **options: Unpack[VerifyOptions]
) -> NDArray[np.str_]:
    """The verdict on each lock's answer.

    >>> locks = fewest.lock.generate(seed=1, distance=7).rows(2)
    >>> fewest.lock.verify_many(locks, [7, 8]).tolist()
    ['correct', 'wrong']
    """
    rubric, rest = _grading.rubric(options, VerifyOptions)
    natives, asked = _pose_many(locks, rest)
    cases = _batches.cases(natives, _batches.each(answers, _grading.answer_text))
    return _batches.verdicts(_native.Lock.verify_many(cases, asked | rubric))


def generate(
    seed: int | str | None = None,
    *,
    wheels: int | None = None,
    slots: int | Iterable[int] | None = None,
    deadends: int | None = None,
    distance: Span | None = None,
    unsolvable: bool = False,
    detour: Span | None = None,
    split: Split | None = None,
    distinct: bool = False,
) -> Generator:
    """A seeded stream of locks with exactly these properties.

    >>> fewest.lock.solve(fewest.lock.generate(seed=1, distance=22)[0]).distance
    22
    """
    options = {
        "wheels": optional(wheels, "wheels"),
        "slots": naturals(slots, "slots"),
        "deadends": optional(deadends, "deadends"),
        "distance": span(distance, "distance"),
        "unsolvable": bool(unsolvable),
        "detour": span(detour, "detour"),
        "split": split,
        "distinct": bool(distinct),
    }
    return Generator("lock", seed, options)


def _pose(lock: object, target: str | None, options: Mapping[str, Any]) -> tuple[Lock, Keywords]:
    rest, asked = split(options, Options, LockOptions)
    return as_lock(lock, target, **rest), asked


def _pose_many(
    locks: Iterable[LockLike], options: Mapping[str, Any]
) -> tuple[list[_native.Lock], Keywords]:
    rest, asked = split(options, WholeOptions, LockOptions)
    return _batches.each(locks, lambda lock: as_lock(lock, None, **rest)._native, NAMES), asked
