"""The questions that can be asked about a graph."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .. import _batches, _grading, _objects
from .._errors import InputError
from .._options import Keywords, Measure, split
from .._replay import Language, Replay
from .._results import Grade, Outcome, outcome, whole
from ._containers import END_NAMES
from ._model import Graph, Options, ReadOptions, as_graph
from ._results import Distances

if TYPE_CHECKING:
    from typing_extensions import Unpack

Nodes = Hashable | list[Any] | set[Any] | NDArray[Any]
# The names of the starts and of the goals.
Ends = tuple[list[str], list[str]]


def solve(
    graph: object,
    start: Nodes = None,
    goal: Nodes = None,
    *,
    measure: Measure | None = None,
    **options: Unpack[Options],
) -> Outcome[Hashable]:
    """A shortest path from any start to any goal.

    >>> fewest.graph.solve([(1, 2, 0.1), (2, 3, 0.2), (1, 3, 7)], 1, 3, weighted=True)
    Outcome(distance=0.3, path=(1, 2, 3))
    >>> fewest.graph.solve("n = 3, edges = [[0,1],[1,2]], source = 0, destination = 2").distance
    2
    """
    posed, asked = _pose(graph, options, start, goal)
    return outcome(posed._native.solve({**asked, "measure": measure}), posed._label)


def solve_many(
    graph: object,
    queries: Iterable[tuple[Nodes, Nodes]],
    *,
    measure: Measure | None = None,
    **options: Unpack[Options],
) -> NDArray[Any]:
    """The distance, or -1, for each `(start, goal)`.

    The array is `int32`, or `float64` with weights. The graph is contracted first if that pays.

    >>> fewest.graph.solve_many("a -> b -> c", [("a", "c"), ("c", "a")]).tolist()
    [2, -1]
    """
    posed, asked = _pose(graph, options)
    found = posed._native.solve_many(
        _batches.each(queries, partial(_ends, posed), END_NAMES), {**asked, "measure": measure}
    )
    *_, weighted = posed._native.outline()
    return found if weighted else found.astype(np.int32)


def count(
    graph: object, start: Nodes = None, goal: Nodes = None, **options: Unpack[Options]
) -> int:
    """The number of shortest paths.

    >>> fewest.graph.count("a b\\na c\\nb d\\nc d", "a", "d")
    2
    """
    posed, asked = _pose(graph, options, start, goal)
    return whole(posed._native.count(asked))


def distances(
    graph: object, start: Nodes = None, *, within: float | None = None, **options: Unpack[Options]
) -> Distances:
    """The distance from the nearest start to every node, or to those `within` a distance.

    >>> fewest.graph.distances([("a", "b"), ("b", "c"), ("y", "z")], "a").distance.tolist()
    [0, 1, 2, -1, -1]
    """
    posed, asked = _pose(graph, options, start)
    return Distances(*posed._native.distances({**asked, "within": within}), posed)


def explain(
    graph: object,
    start: Nodes = None,
    goal: Nodes = None,
    *,
    no_goal: bool = False,
    depth_first: bool = False,
    lang: Language | None = None,
    **options: Unpack[Options],
) -> Replay:
    """Breadth-first search, step by step, or Dijkstra's algorithm where edges have weights.

    With no goal it reaches all that it can. `depth_first` shows that search beside it.

    >>> fewest.graph.explain("a b", "a", "b").events()[0]["state"]
    'a'
    """
    posed, asked = _pose(graph, options, start, goal)
    return Replay(lang, posed, {**asked, "no_goal": no_goal, "depth_first": depth_first})


class VerifyOptions(Options, _grading.Demands, total=False):
    """The options of `verify`."""


def verify(
    graph: object,
    answer: object,
    *,
    start: Nodes = None,
    goal: Nodes = None,
    **options: Unpack[VerifyOptions],
) -> Grade:
    """Grade a reply: text, chat messages, a number, a list of nodes, or an `Outcome`.

    >>> fewest.graph.verify("a b\\nb c", ["a", "c"], start="a", goal="c").verdict
    'illegal'
    """
    rubric, rest = _grading.rubric(options, VerifyOptions)
    posed, asked = _pose(graph, rest, start, goal)
    return _grading.grade(
        posed._native.verify({**asked, **rubric, "answer": _answer_text(posed, answer)})
    )


def verify_many(
    graph: object,
    answers: Iterable[object],
    *,
    queries: Iterable[tuple[Nodes, Nodes]],
    **options: Unpack[VerifyOptions],
) -> NDArray[np.str_]:
    """The verdict on the answer to each `(start, goal)`.

    >>> fewest.graph.verify_many("a b\\nb c", [2, 2], queries=[("a", "c"), ("a", "b")]).tolist()
    ['correct', 'wrong']
    """
    rubric, rest = _grading.rubric(options, VerifyOptions)
    posed, asked = _pose(graph, rest)
    ends = _batches.each(queries, partial(_ends, posed), END_NAMES)
    cases = _batches.cases(ends, _batches.each(answers, partial(_answer_text, posed)))
    return _batches.verdicts(posed._native.verify_many(cases, asked | rubric))


def _pose(
    graph: object, options: Mapping[str, Any], start: Nodes = None, goal: Nodes = None
) -> tuple[Graph, Keywords]:
    rest, asked = split(options, Options, ReadOptions)
    posed = as_graph(graph, rest)
    return posed, {**asked, "start": _names(posed, start), "goal": _names(posed, goal)}


def _ends(graph: Graph, query: object) -> Ends:
    if isinstance(query, Mapping):
        found = _objects.arguments(query, END_NAMES)
        query = found.get("start"), found.get("goal")
    if not isinstance(query, tuple | list | np.ndarray) or len(query) != 2:
        raise InputError(f"a query is a (start, goal), not {query!r}")
    return _names(graph, query[0]), _names(graph, query[1])


def _names(graph: Graph, nodes: Nodes) -> list[str]:
    """The names of one node or of several. A tuple is one node, and None leaves it to the input."""
    if nodes is None:
        return []
    if not isinstance(nodes, list | set | np.ndarray):
        return [graph._name(nodes)]
    names = [graph._name(node) for node in nodes]
    if not names:
        raise InputError("a list of starts or goals is empty")
    # The order of a set differs from run to run, and could choose between equal paths.
    return sorted(names) if isinstance(nodes, set) else names


def _answer_text(graph: Graph, answer: object) -> str:
    """An answer as text, with the nodes of its path replaced by their names."""
    path = answer.path if isinstance(answer, Outcome) else answer
    if isinstance(path, list | tuple) and not _grading.is_chat(path):
        answer = [graph._name(node) for node in path]
    return _grading.answer_text(answer)
