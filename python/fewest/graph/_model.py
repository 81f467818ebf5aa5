"""The `Graph` class, and how matrices, text and files become one."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from .. import _native, _objects, _sources
from .._errors import InputError
from .._options import Limits, given
from .._sources import Source, TextOptions
from . import _containers, _edges, _matrices

if TYPE_CHECKING:
    from typing_extensions import Unpack

NativeGraph = _native.Graph
# How a node's name leads back to its label: by a table, or by converting it.
Labels = dict[str, Hashable] | type[int] | type[str]
# The graphs that are read at a time: enough to tell that there is only one.
SHARE = 2


class ReadOptions(TextOptions, total=False):
    directed: bool | None
    weighted: bool | str
    columns: Iterable[str | int] | None
    header: bool | None


class Options(ReadOptions, Limits, total=False):
    """The options of `Graph`, and the limits."""


class Graph:
    """Nodes and edges, ready for any number of questions.

    `graph` is a list of edges, a dict of neighbours, a table, a matrix, a NetworkX graph or one of
    its views, or text or a file that the command reads. The options are:

    - `directed`: by default dicts and matrices are, and lists of edges are not.
    - `weighted`: add up weights, or those of this name. Without it a distance counts moves.
    - `columns`: those of a table that hold the two ends and the weight, by name or number from 1.
    - `input_format`: as in the command; for rows, `"matrix"`, `"edges"` or `"adjacency"`.
    - `header`, `encoding`, `sheet`: for text and files, as in the command.

    >>> graph = fewest.graph.Graph([("a", "b"), ("b", "c")])
    >>> graph, graph.nodes
    (<undirected Graph of 3 nodes and 2 edges>, ('a', 'b', 'c'))
    """

    __module__ = "fewest.graph"
    _native: NativeGraph
    _labels: Labels = str

    def __init__(self, graph: object, **options: Unpack[ReadOptions]) -> None:
        built = _sources.certain(as_graph(graph, given(options, ReadOptions)))
        self._native, self._labels = built._native, built._labels

    @cached_property
    def nodes(self) -> tuple[Hashable, ...]:
        """Every node, in the order of the arrays of `distances`: numeric, or as first seen."""
        return tuple(map(self._label, self._native.names()))

    def _label(self, name: str) -> Hashable:
        return self._labels[name] if isinstance(self._labels, dict) else self._labels(name)

    @cached_property
    def _names(self) -> dict[Hashable, str]:
        labels = self._labels if isinstance(self._labels, dict) else {}
        return {label: name for name, label in labels.items()}

    def _name(self, label: object) -> str:
        """The name of a node. Equal labels, such as 1 and 1.0, need not print alike."""
        try:
            return self._names[label]
        except (KeyError, TypeError):
            return _edges.name_of(label)

    def __reduce__(self) -> tuple[Any, ...]:
        native = self._native
        directed = native.outline()[2]
        return _restore, (
            self._labels,
            directed,
            native.names(),
            *native.edges(),
            native.own_ends(),
        )

    def __repr__(self) -> str:
        nodes, edges, directed, weighted = self._native.outline()
        kind = ("weighted " if weighted else "") + ("directed" if directed else "undirected")
        return f"<{kind} Graph of {nodes} nodes and {edges} edges>"


def read(source: Source, **options: Unpack[ReadOptions]) -> Iterator[Graph]:
    """Each graph of a text or a file. Only JSON and pasted problems hold several.

    >>> [graph.nodes for graph in fewest.graph.read('{"a": ["b"]}\\n{"x": ["y", "z"]}')]
    [('a', 'b'), ('x', 'y', 'z')]
    """
    return map(_sources.certain, _read(source, given(options, ReadOptions)))


def as_graph(graph: Any, options: Mapping[str, Any]) -> Graph:
    """`graph` with `options` applied."""
    if isinstance(graph, Graph):
        for name in options:
            raise InputError(f"this Graph is already built; pass `{name}` when you make it")
        return graph
    if _objects.is_text(graph):
        return _sources.only(_read(graph, options), "graph")
    is_sparse = hasattr(graph, "tocsr")
    found = _matrices.of_sparse(graph, options) if is_sparse else _containers.parts(graph, options)
    if isinstance(found, NativeGraph):
        return _wrap(found, int)
    return _wrap(*_edges.build(found, options))


def _read(source: object, options: Mapping[str, Any]) -> Iterator[Graph]:
    columns, weighted = options.get("columns", ()), options.get("weighted")
    names = columns.split(",") if isinstance(columns, str) else list(columns)
    if isinstance(weighted, str):
        if not names:
            raise InputError(f"for a file, name the ends too: columns=[from, to, {weighted!r}]")
        names[2:] = [weighted]
    keywords = {**options, "columns": names, "weighted": bool(weighted)}
    return _sources.puzzles(NativeGraph.read(*_sources.opened(source, keywords)), Graph, SHARE)


def _wrap(native: NativeGraph, labels: Labels) -> Graph:
    graph = _sources.wrap(Graph, native)
    graph._labels = labels
    return graph


def _restore(labels: Labels, *parts: Any) -> Graph:
    return _wrap(NativeGraph(*parts), labels)
