"""The `Graph` class, and how matrices, text and files become one."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Set
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypedDict

import numpy as np

from .. import _native, _sources
from .._errors import InputError
from .._options import Limits, given
from .._sources import Source
from . import _labelled

if TYPE_CHECKING:
    from typing_extensions import Unpack

NativeGraph = _native.Graph
# How a node's name leads back to its label: by a table, or by converting it.
Labels = dict[str, Hashable] | type[int] | type[str]
# The graphs that are read at a time: enough to tell that there is only one.
SHARE = 2
INTEGER = re.compile(r"0|-?[1-9][0-9]*")
QUOTED_INTEGER = re.compile(rb'"-?[0-9]+"(?!:)')


class ReadOptions(TypedDict, total=False):
    directed: bool | None
    weighted: bool
    columns: Iterable[str | int] | None
    header: bool | None
    input_format: str | None


class Options(ReadOptions, Limits, total=False):
    """The options of `Graph`, and the limits."""


class Graph:
    """Nodes and edges, ready for any number of questions.

    `graph` is a list of `(a, b)` or `(a, b, weight)` tuples, a dict of neighbours, a NetworkX
    graph, a SciPy sparse matrix, or lists, an array, text or a file that the command reads. The
    options are:

    - `directed`: by default dicts and matrices are, and lists of edges are not.
    - `weighted`: add up weights. Without it a distance counts moves.
    - `columns`: those of a table that hold the two ends and the weight, by name or number from 1.
    - `header`: whether the first row of a table names its columns.
    - `input_format`: as `--input-format`.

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
            return _labelled.name_of(label)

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
    return map(_sources.certain, _read(_sources.source(source), given(options, ReadOptions)))


def as_graph(graph: Any, options: Mapping[str, Any]) -> Graph:
    """`graph` with `options` applied."""
    if isinstance(graph, Graph):
        for name in options:
            raise InputError(f"this Graph is already built; pass `{name}` when you make it")
        return graph
    if isinstance(graph, str | bytes | bytearray | memoryview | os.PathLike):
        return _sources.only(_read(_sources.source(graph), options), "graph")

    weighted = bool(options.get("weighted"))
    if hasattr(graph, "tocsr"):
        return _wrap(_from_matrix(graph, bool(options.get("directed", True)), weighted), int)
    if _is_like_a_list(graph):
        graph = list(graph)
    if "input_format" not in options and (parts := _labelled.parts(graph)):
        directed = bool(options.get("directed", parts.directed))
        return _wrap(*_labelled.build(parts._replace(directed=directed), weighted))
    return _from_json(_sources.as_json(graph).encode(errors="replace"), options)


def _is_like_a_list(graph: object) -> bool:
    """Whether `graph` is only the items that it yields, unlike a dict, an array or an open file."""
    if isinstance(graph, Set):  # Among them NetworkX's `edges`, which is a mapping too.
        return True
    is_more = any(hasattr(graph, name) for name in ("keys", "is_directed", "__array__", "read"))
    return isinstance(graph, Collection | Iterator) and not is_more


def _from_json(content: bytes, options: Mapping[str, Any]) -> Graph:
    """The graph of some lists, whose nodes come back as integers if they were given so."""
    native = _sources.only(_read(content, options), "graph")._native
    are_integers = all(map(INTEGER.fullmatch, native.names()))
    return _wrap(native, int if are_integers and not QUOTED_INTEGER.search(content) else str)


def _from_matrix(matrix: Any, directed: bool, weighted: bool) -> NativeGraph:
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"a graph's matrix is square, but this one has the shape {matrix.shape}")
    rows, weights = matrix.tocsr(), None
    if weighted:
        if rows.dtype.kind not in "biuf":
            raise InputError(f"weights must be real numbers, not {rows.dtype}")
        if rows.dtype.kind != "f":
            _labelled.check_exact(int(rows.data.max(initial=0)))
        weights = np.require(rows.data, np.float64, ["C", "A"])
    offsets = np.require(rows.indptr, np.int64, ["C", "A"])
    targets = np.require(rows.indices, np.int64, ["C", "A"])
    return NativeGraph.from_csr(directed, offsets, targets, weights)


def _read(source: bytes | str, options: Mapping[str, Any]) -> Iterator[Graph]:
    columns = options.get("columns", ())
    names = columns.split(",") if isinstance(columns, str) else list(columns)
    reader = NativeGraph.read(source, {**options, "columns": names})
    return _sources.puzzles(reader, Graph, SHARE)


def _wrap(native: NativeGraph, labels: Labels) -> Graph:
    graph = _sources.wrap(Graph, native)
    graph._labels = labels
    return graph


def _restore(labels: Labels, *parts: Any) -> Graph:
    return _wrap(NativeGraph(*parts), labels)
