"""The `Graph` class, and how Python's many kinds of graph become one."""

import os
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from typing import Any

import numpy as np

from . import _convert, _native
from ._errors import InputError

Edge = tuple[Any, ...]
# How a node's name leads back to the caller's own label: by a table, or by converting it.
Labels = dict[str, Hashable] | type[int] | type[str]


class Graph:
    """Nodes and edges, ready for any number of questions.

    `data` is a list of `(a, b)` or `(a, b, weight)` tuples, a dict of neighbours, a NetworkX graph,
    a SciPy sparse matrix, or lists, an array, text or a file that the command reads. Dicts and
    matrices are directed and edge lists are not, unless `directed` says otherwise. Distances count
    moves unless `weighted`.

    >>> fewest.graph.Graph([("a", "b"), ("b", "c")])
    <undirected Graph of 3 nodes and 2 edges>
    """

    __module__ = "fewest.graph"

    def __init__(
        self,
        data: object,
        *,
        directed: bool | None = None,
        weighted: bool = False,
        columns: Iterable[str] = (),
        header: bool | None = None,
        input_format: str | None = None,
    ) -> None:
        self._native: _native.Graph
        self._labels: Labels
        if hasattr(data, "tocsr"):
            self._native, self._labels = _from_matrix(data, directed is not False, weighted), int
        elif (parts := None if input_format else _parts(data)) is not None:
            nodes, edges, is_directed = parts
            self._native, self._labels = _build(
                nodes, edges, is_directed if directed is None else directed, weighted
            )
        else:
            reader = _native.Graph.read(
                _convert.source(data), input_format, directed, weighted, list(columns), header
            )
            self._native = _convert.only(_convert.puzzles(reader, share=2), "graph")
            is_text = isinstance(data, str | bytes | os.PathLike)
            self._labels = (
                str
                if is_text or not all(name.lstrip("-").isdigit() for name in self._native.names())
                else int
            )

    @cached_property
    def nodes(self) -> tuple[Hashable, ...]:
        """Every node, in the order of the arrays of `distances`: numeric, or as first seen."""
        return tuple(map(self._label, self._native.names()))

    def _label(self, name: str) -> Hashable:
        return self._labels[name] if isinstance(self._labels, dict) else self._labels(name)

    def __reduce__(self) -> tuple[Any, ...]:
        directed = self._native.outline()[2]
        return _restore, (directed, self._native.names(), self._native.edges(), self._labels)

    def __repr__(self) -> str:
        nodes, edges, directed, weighted = self._native.outline()
        kind = ("weighted " if weighted else "") + ("directed" if directed else "undirected")
        return f"<{kind} Graph of {nodes} nodes and {edges} edges>"


def name_of(node: object) -> str:
    """A node's name in the native graph."""
    return str(node).encode(errors="replace").decode()


def _parts(data: Any) -> tuple[Iterable[Hashable], Iterable[Edge], bool] | None:
    """The nodes, edges and direction of a graph whose labels may be any hashable values."""
    if hasattr(data, "is_directed") and hasattr(data, "edges"):
        return data.nodes, data.edges(data="weight", default=1), data.is_directed()
    if isinstance(data, Mapping):
        return data, (edge for node, ends in data.items() for edge in _edges_from(node, ends)), True
    if isinstance(data, str | bytes | os.PathLike | np.ndarray) or not isinstance(data, Iterable):
        return None
    if isinstance(data, list) and not all(isinstance(edge, tuple) for edge in data):
        return None
    return (), map(tuple, data), False


def _edges_from(node: Hashable, ends: object) -> Iterable[Edge]:
    if isinstance(ends, Mapping):
        weights = (
            value.get("weight", 1) if isinstance(value, Mapping) else value
            for value in ends.values()
        )
        return ((node, end, weight) for end, weight in zip(ends, weights, strict=True))
    if isinstance(ends, str) or not isinstance(ends, Iterable):
        raise InputError(f"the neighbours of {node!r} must be a list or a dict, not {ends!r}")
    return ((node, end) for end in ends)


def _build(
    nodes: Iterable[Hashable], edges: Iterable[Edge], directed: bool, weighted: bool
) -> tuple[_native.Graph, Labels]:
    places = {node: place for place, node in enumerate(nodes)}
    pairs, weights = [], []
    for edge in edges:
        if len(edge) != 3 and (weighted or len(edge) != 2):
            shape = "(a, b, weight)" if weighted else "(a, b) or (a, b, weight)"
            raise InputError(f"an edge is {shape}, not {edge!r}")
        pairs.append(
            (places.setdefault(edge[0], len(places)), places.setdefault(edge[1], len(places)))
        )
        if weighted:
            weights.append(float(edge[-1]))
    labels: dict[str, Hashable] = {}
    for node in places:
        if (earlier := labels.setdefault(name_of(node), node)) is not node:
            raise InputError(f"the nodes {earlier!r} and {node!r} print alike; rename one")
    return _native.Graph(directed, list(labels), (pairs, weights if weighted else None)), labels


def _from_matrix(matrix: Any, directed: bool, weighted: bool) -> _native.Graph:
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"a graph's matrix is square, but this one has the shape {matrix.shape}")
    rows = matrix.tocsr()
    offsets, targets = (
        np.require(array, np.int64, ["C", "A"]) for array in (rows.indptr, rows.indices)
    )
    weights = np.require(rows.data, np.float64, ["C", "A"]) if weighted else None
    return _native.Graph.from_csr(directed, offsets, targets, weights)


def _restore(
    directed: bool,
    names: list[str],
    edges: tuple[list[tuple[int, int]], list[float] | None],
    labels: Labels,
) -> Graph:
    graph = _convert.wrap(Graph, _native.Graph(directed, names, edges))
    graph._labels = labels
    return graph
