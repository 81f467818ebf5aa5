"""The questions that can be asked about a puzzle of the caller's own."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from .. import _native
from .._options import Limits, bounds, natural, optional
from .._results import Outcome, State, outcome, whole

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(
    start: State | list[State],
    moves: Callable[[State], Iterable[State]],
    goal: State | Callable[[State], object],
    *,
    max_depth: int | None = None,
    **limits: Unpack[Limits],
) -> Outcome[State]:
    """A shortest path from `start`, or from any state of a list.

    If no goal lies within `max_depth` moves and states are left beyond, that is a `LimitError`.

    >>> fewest.search.solve([0, 7], lambda n: [n + 1], lambda n: n > 8).path
    (7, 8, 9)
    """
    search = _search(start, moves, max_depth, limits)
    return outcome(search.solve(_test(goal)), search.states.__getitem__)


def solve_zero_one(
    start: State | list[State],
    moves: Callable[[State], Iterable[tuple[State, int]]],
    goal: State | Callable[[State], object],
    **limits: Unpack[Limits],
) -> Outcome[State]:
    """A cheapest path, where `moves` gives `(state, cost)` pairs and a cost is 0 or 1.

    >>> fewest.search.solve_zero_one(1, lambda n: [(n + 1, 1), (n * 2, 0)] * (n < 9), 9).distance
    1
    """
    search = _search(start, moves, None, limits)
    return outcome(search.solve_zero_one(_test(goal)), search.states.__getitem__)


def solve_with_costs(
    start: State | list[State],
    moves: Callable[[State], Iterable[tuple[State, float]]],
    goal: State | Callable[[State], object],
    *,
    estimate: Callable[[State], float] | None = None,
    **limits: Unpack[Limits],
) -> Outcome[State]:
    """A cheapest path, where `moves` gives `(state, cost)` pairs and a cost is 0 or more.

    It is Dijkstra's search, or A* given an `estimate` of the cost that is left, never too high.

    >>> moves = lambda n: [(n + 1, 2), (n * 2, 3)]
    >>> fewest.search.solve_with_costs(1, moves, 10, estimate=lambda n: 2 * (n != 10))
    Outcome(distance=10, path=(1, 2, 4, 5, 10))
    """
    search = _search(start, moves, None, limits)
    return outcome(search.solve_with_costs(_test(goal), estimate), search.states.__getitem__)


def count(
    start: State | list[State],
    moves: Callable[[State], Iterable[State]],
    goal: State | Callable[[State], object],
    *,
    max_depth: int | None = None,
    **limits: Unpack[Limits],
) -> int:
    """The number of shortest paths.

    >>> fewest.search.count(0, lambda n: [n + 1, n + 2], 5)
    3
    """
    return whole(_search(start, moves, max_depth, limits).count(_test(goal)))


def layers(
    start: State | list[State],
    moves: Callable[[State], Iterable[State]],
    **limits: Unpack[Limits],
) -> Iterator[list[State]]:
    """The states at distance 0, 1, 2 and so on. Each layer is found only when it is asked for.

    >>> list(fewest.search.layers(0, lambda n: [(n + 1) % 4, (n - 1) % 4]))
    [[0], [1, 3], [2]]
    """
    search = _search(start, moves, None, limits)
    states = search.states
    return ([states[number] for number in layer] for layer in iter(search.layers().advance, None))


def distances(
    start: State | list[State],
    moves: Callable[[State], Iterable[State]],
    *,
    max_depth: int | None = None,
    **limits: Unpack[Limits],
) -> dict[State, int]:
    """The distance to every state that is reached, within `max_depth` moves if that is given.

    >>> fewest.search.distances("", lambda word: [word + "a"], max_depth=2)
    {'': 0, 'a': 1, 'aa': 2}
    """
    depths = itertools.count() if max_depth is None else range(natural(max_depth, "max_depth") + 1)
    # The depths come first, so that no layer is found beyond the last.
    found = zip(depths, layers(start, moves, **limits), strict=False)
    return {state: distance for distance, layer in found for state in layer}


def _search(
    start: object, moves: Callable[[Any], object], max_depth: int | None, limits: Limits
) -> _native.Search:
    starts = start if isinstance(start, list) else [start]
    return _native.Search(starts, moves, optional(max_depth, "max_depth"), bounds(limits))


def _test(goal: object) -> Callable[[Any], object]:
    return goal if callable(goal) else lambda state: state == goal
