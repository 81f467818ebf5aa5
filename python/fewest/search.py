"""Breadth-first search over a puzzle of your own.

A state is any hashable value, and `moves(state)` gives the states one move away. `goal` is a state
or a function that tests one. Exceptions of your functions pass through.

>>> fewest.search.solve(1, lambda n: [n + 1, n * 2], 10).path
(1, 2, 4, 5, 10)
"""

import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

from . import _native
from ._options import Limits, bounds, optional
from ._results import Route, State, route, whole

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["count", "distances", "layers", "solve", "solve_zero_one"]


def solve(
    start: State | list[State],
    moves: Callable[[State], Iterable[State]],
    goal: State | Callable[[State], object],
    *,
    max_depth: int | None = None,
    **limits: "Unpack[Limits]",
) -> Route[State]:
    """A shortest path from `start`, or from any state of a list.

    >>> fewest.search.solve([0, 7], lambda n: [n + 1], lambda n: n > 8).path
    (7, 8, 9)
    """
    search = _search(start, moves, max_depth, limits)
    return route(search.solve(_test(goal)), search.states.__getitem__)


def solve_zero_one(
    start: State | list[State],
    moves: Callable[[State], Iterable[tuple[State, int]]],
    goal: State | Callable[[State], object],
    **limits: "Unpack[Limits]",
) -> Route[State]:
    """A cheapest path, where `moves` gives `(state, cost)` pairs and a cost is 0 or 1.

    >>> fewest.search.solve_zero_one(1, lambda n: [(n + 1, 1), (n * 2, 0)] * (n < 9), 9).distance
    1
    """
    search = _search(start, moves, None, limits)
    return route(search.solve_zero_one(_test(goal)), search.states.__getitem__)


def count(
    start: State | list[State],
    moves: Callable[[State], Iterable[State]],
    goal: State | Callable[[State], object],
    *,
    max_depth: int | None = None,
    **limits: "Unpack[Limits]",
) -> int:
    """The number of shortest paths.

    >>> fewest.search.count(0, lambda n: [n + 1, n + 2], 5)
    3
    """
    return whole(_search(start, moves, max_depth, limits).count(_test(goal)))


def layers(
    start: State | list[State],
    moves: Callable[[State], Iterable[State]],
    **limits: "Unpack[Limits]",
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
    **limits: "Unpack[Limits]",
) -> dict[State, int]:
    """The distance to every state that is reached, within `max_depth` moves if that is given.

    >>> fewest.search.distances("", lambda word: [word + "a"], max_depth=2)
    {'': 0, 'a': 1, 'aa': 2}
    """
    depth = optional(max_depth, "max_depth", 62)
    found = itertools.islice(layers(start, moves, **limits), None if depth is None else depth + 1)
    return {state: distance for distance, layer in enumerate(found) for state in layer}


def _search(
    start: object, moves: Callable[[Any], object], max_depth: int | None, limits: Limits
) -> _native.Search:
    starts = start if isinstance(start, list) else [start]
    return _native.Search(starts, moves, optional(max_depth, "max_depth"), bounds(limits))


def _test(goal: object) -> Callable[[Any], object]:
    return goal if callable(goal) else lambda state: state == goal
