"""Graphs: shortest paths between nodes.

Each verb takes a `Graph`, or anything that makes one together with its options. Build the `Graph`
once to ask several questions. `start` and `goal` are a node, or a list or set of nodes.

>>> fewest.graph.solve({"a": ["b"], "b": ["c"]}, "a", "c").path
('a', 'b', 'c')
"""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _convert, _native
from ._errors import InputError
from ._graph import Graph, name_of
from ._options import Bounds, Limits, split
from ._results import Grade, Language, Replay, Route, route, whole

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["Distances", "Graph", "count", "distances", "explain", "solve", "verify", "verify_many"]

Nodes = Hashable | list[Any] | set[Any] | NDArray[Any]
Ends = tuple[list[str], list[str]]


class Options(Limits, total=False):
    """The options of `Graph`, and the limits."""

    directed: bool | None
    weighted: bool
    columns: Iterable[str]
    header: bool | None
    input_format: str | None


@dataclass(frozen=True, slots=True, eq=False)
class Distances:
    """Arrays in the order of `graph.nodes`, with -1 for none. Index it by a node for its distance.

    `distance` is `int32`, or `float64` with weights. `previous` holds places in `graph.nodes`.
    """

    distance: NDArray[Any]
    previous: NDArray[np.int32]
    graph: Graph = field(repr=False)

    def __getitem__(self, node: Hashable) -> int | float | None:
        distance: int | float = self.distance[self.graph._native.index(name_of(node))].item()
        return None if distance < 0 else distance

    def path_to(self, node: Hashable) -> tuple[Hashable, ...] | None:
        """The shortest path that `previous` leads back along, if the node was reached."""
        places = [self.graph._native.index(name_of(node))]
        while (before := int(self.previous[places[-1]])) >= 0:
            places.append(before)
        return (
            None
            if self[node] is None
            else tuple(self.graph.nodes[place] for place in reversed(places))
        )


def solve(
    graph: object, start: Nodes, goal: Nodes, **options: "Unpack[Options]"
) -> Route[Hashable]:
    """A shortest path from any start to any goal.

    >>> fewest.graph.solve([(1, 2, 0.1), (2, 3, 0.2), (1, 3, 7)], 1, 3, weighted=True)
    Route(distance=0.3, path=(1, 2, 3))
    """
    found, limits = _pose(graph, options)
    return route(found._native.solve(_ends(start, goal), limits), found._label)


def count(graph: object, start: Nodes, goal: Nodes, **options: "Unpack[Options]") -> int:
    """The number of shortest paths.

    >>> fewest.graph.count("a b\\na c\\nb d\\nc d", "a", "d")
    2
    """
    found, limits = _pose(graph, options)
    return whole(found._native.count(_ends(start, goal), limits))


def distances(graph: object, start: Nodes, **options: "Unpack[Options]") -> Distances:
    """The distance from the nearest start to every node.

    >>> found = fewest.graph.distances([("a", "b"), ("b", "c"), ("y", "z")], "a")
    >>> found.distance.tolist(), found["c"], found.path_to("c")
    ([0, 1, 2, -1, -1], 2, ('a', 'b', 'c'))
    """
    found, limits = _pose(graph, options)
    distance, previous = found._native.distances((_names(start), []), limits)
    distance.flags.writeable = previous.flags.writeable = False
    return Distances(distance, previous, found)


def explain(
    graph: object,
    start: Nodes,
    goal: Nodes,
    *,
    lang: Language | None = None,
    **options: "Unpack[Options]",
) -> Replay:
    """Breadth-first search, step by step.

    >>> fewest.graph.explain("a b", "a", "b").events()[0]["state"]
    'a'
    """
    return Replay(partial(_record, *_pose(graph, options), _ends(start, goal)), lang)


def verify(
    graph: object, start: Nodes, goal: Nodes, answer: object, **options: "Unpack[Options]"
) -> Grade:
    """Grade an answer: text, a number, a list of nodes, or None for "impossible".

    >>> fewest.graph.verify("a b\\nb c", "a", "c", ["a", "c"]).verdict
    'illegal'
    """
    found, limits = _pose(graph, options)
    return Grade(
        *found._native.verify(_ends(start, goal), _convert.answer_text(_named(answer)), limits)
    )


def verify_many(
    graph: object,
    queries: Iterable[tuple[Nodes, Nodes]],
    answers: Iterable[object],
    **options: "Unpack[Options]",
) -> NDArray[np.str_]:
    """The verdict on the answer to each `(start, goal)`.

    >>> fewest.graph.verify_many("a b\\nb c", [("a", "c"), ("a", "b")], [2, 2]).tolist()
    ['correct', 'wrong']
    """
    found, limits = _pose(graph, options)
    cases = _convert.cases((_ends(*query) for query in queries), map(_named, answers))
    return _convert.verdicts(found._native.verify_many(cases, limits))


def _pose(graph: object, options: Mapping[str, Any]) -> tuple[Graph, Bounds]:
    rest, limits = split(options)
    if isinstance(graph, Graph) and rest:
        raise InputError(f"this Graph is already built; pass `{next(iter(rest))}` when you make it")
    return graph if isinstance(graph, Graph) else Graph(graph, **rest), limits


def _names(nodes: Nodes) -> list[str]:
    names = [
        name_of(node) for node in (nodes if isinstance(nodes, list | set | np.ndarray) else [nodes])
    ]
    if not names:
        raise InputError("a list of starts or goals is empty")
    return sorted(names) if isinstance(nodes, set) else names


def _ends(start: Nodes, goal: Nodes) -> Ends:
    return _names(start), _names(goal)


def _named(answer: object) -> object:
    """An answer with the nodes of its path replaced by their names."""
    path = answer.path if isinstance(answer, Route) else answer
    return [name_of(node) for node in path] if isinstance(path, list | tuple) else path


def _record(graph: Graph, limits: Bounds, ends: Ends) -> _native.Replay:
    return graph._native.explain(ends, limits)
