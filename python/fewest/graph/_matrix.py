"""The distances between many nodes, as one array."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._errors import InputError
from .._options import split
from ._model import Graph, Options, ReadOptions, as_graph

if TYPE_CHECKING:
    from typing_extensions import Unpack


def matrix(
    graph: object,
    start: Hashable | Iterable[Hashable] = None,
    goal: Hashable | Iterable[Hashable] = None,
    **options: Unpack[Options],
) -> NDArray[Any]:
    """The distance, or -1, from each `start`, a row each, to each `goal`, a column each.

    By default both are every node, in the order of `Graph.nodes`. The array is `int32`, or
    `float64` with weights. One that cannot fit in memory is refused at once.

    >>> fewest.graph.matrix("a -> b -> c").tolist()
    [[0, 1, 2], [-1, 0, 1], [-1, -1, 0]]
    >>> fewest.graph.matrix([(1, 2, 0.5), (2, 3, 2)], [3, 1], [1], weighted=True).tolist()
    [[2.5], [0.0]]
    """
    rest, asked = split(options, Options, ReadOptions)
    posed = as_graph(graph, rest)
    nodes, *_, weighted = posed._native.outline()
    starts, goals = _names(posed, start), _names(posed, goal)
    rows, columns = (nodes if names is None else len(names) for names in (starts, goals))
    cells = _empty(rows, columns, np.dtype(np.float64 if weighted else np.int32))
    if cells.size:
        _native.fill_matrix(posed._native, cells, {**asked, "start": starts, "goal": goals})
    return cells


def _names(graph: Graph, nodes: Any) -> list[str] | None:
    """The names of one node or of several, in order. A tuple is one node."""
    if nodes is None:
        return None
    if isinstance(nodes, set | frozenset):
        raise InputError("a set gives rows and columns no order; pass a list")
    is_one = isinstance(nodes, str | tuple) or not isinstance(nodes, Iterable)
    return [graph._name(node) for node in ([nodes] if is_one else nodes)]


def _empty(rows: int, columns: int, dtype: np.dtype[Any]) -> NDArray[Any]:
    size = rows * columns * dtype.itemsize
    refusal = InputError(
        f"a {rows}×{columns} matrix needs {size / 1e9:.1f} GB, which does not fit in memory;"
        " ask for some rows at a time with start="
    )
    # Unix may promise more memory than it has, and end the process once that is used.
    if hasattr(os, "sysconf") and size > os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"):
        raise refusal
    try:
        return np.empty((rows, columns), dtype)
    except MemoryError:
        raise refusal from None
