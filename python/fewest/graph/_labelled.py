"""Graphs whose nodes are Python values: NetworkX graphs, dicts of neighbours and lists of tuples.

The native graph knows a node by its name, which is a string. Its label is the caller's own value.
"""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from numbers import Integral, Real
from typing import Any, NamedTuple

import numpy as np

from .. import _native
from .._errors import InputError

Edge = tuple[Any, ...]


class Parts(NamedTuple):
    nodes: Iterable[Hashable]
    edges: Iterable[Edge]
    directed: bool


def name_of(label: object) -> str:
    return str(label).encode(errors="replace").decode()


def parts(graph: Any) -> Parts | None:
    """The parts of a graph of one of these kinds. Any other is for the reader to make sense of."""
    if hasattr(graph, "is_directed") and hasattr(graph, "edges"):
        return Parts(graph.nodes, graph.edges(data="weight", default=1), graph.is_directed())
    if isinstance(graph, Mapping) and all(map(_are_neighbours, graph.values())):
        return Parts(graph, _edges_of_dict(graph), directed=True)
    if isinstance(graph, list) and all(isinstance(edge, tuple) for edge in graph):
        return Parts((), graph, directed=False)
    return None


def _are_neighbours(value: object) -> bool:
    if isinstance(value, str | bytes) or not isinstance(value, Collection):
        return False
    return all(isinstance(end, Hashable) for end in value)


def _edges_of_dict(graph: Mapping[Any, Any]) -> Iterator[Edge]:
    has_pairs = _has_weighted_pairs(graph)
    for node, ends in graph.items():
        if isinstance(ends, Mapping):
            for end, value in ends.items():
                yield node, end, value.get("weight", 1) if isinstance(value, Mapping) else value
        else:
            yield from ((node, *end) if has_pairs else (node, end) for end in ends)


def _has_weighted_pairs(graph: Mapping[Any, Any]) -> bool:
    """Whether the lists hold `(neighbour, weight)`, rather than nodes that are pairs themselves."""
    ends = [end for ends in graph.values() if not isinstance(ends, Mapping) for end in ends]
    for end in ends:
        is_pair = isinstance(end, tuple) and len(end) == 2 and isinstance(end[1], Real)
        if not is_pair or end in graph:
            return False
    return any(end[0] in graph for end in ends) or not any(isinstance(key, tuple) for key in graph)


def build(graph: Parts, weighted: bool) -> tuple[_native.Graph, dict[str, Hashable]]:
    """The native graph, and the label of each name."""
    indices = {node: index for index, node in enumerate(graph.nodes)}
    ends: list[int] = []
    weights: list[float] = []
    for edge in graph.edges:
        if len(edge) != 3 and (weighted or len(edge) != 2):
            shape = "(a, b, weight)" if weighted else "(a, b) or (a, b, weight)"
            raise InputError(f"an edge is {shape}, not {edge!r}")
        try:
            ends.append(indices.setdefault(edge[0], len(indices)))
            ends.append(indices.setdefault(edge[1], len(indices)))
        except TypeError:
            raise InputError(f"the ends of the edge {edge!r} must be hashable") from None
        if weighted:
            weights.append(_weight(edge))

    labels: dict[str, Hashable] = {}
    for node in indices:
        if (earlier := labels.setdefault(name_of(node), node)) is not node:
            raise InputError(f"the nodes {earlier!r} and {node!r} print alike; rename one")
    arrays = np.array(ends, np.uint32), np.array(weights, np.float64) if weighted else None
    return _native.Graph(graph.directed, list(labels), *arrays, ([], [])), labels


def _weight(edge: Edge) -> float:
    weight = edge[2].get("weight", 1) if isinstance(edge[2], dict) else edge[2]
    if isinstance(weight, Integral):
        check_exact(int(weight))
    try:
        return float(weight)
    except (TypeError, ValueError, OverflowError):
        raise InputError(f"the weight of the edge {edge!r} is not a number") from None


def check_exact(weight: int) -> None:
    """Weights cross as floats, so refuse a whole one that would be rounded on the way."""
    if weight > 1 << 53:
        raise InputError(f"a whole weight is exact up to 2**53, not {weight}; give a float or text")
