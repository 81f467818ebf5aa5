"""Graphs from arrays and lists of lists, which may be matrices, edges or lists of neighbours."""

from collections.abc import Hashable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native, _objects
from .._errors import InputError, warn
from ._edges import EXACT_FLOATS, WEIGHTS_IGNORED, Edge, Parts

MEANINGS = {"matrix": "a matrix", "edges": "edges", "adjacency": "lists of neighbours"}


def form_of(options: Mapping[str, Any]) -> str | None:
    """What `input_format` says that some rows are. The forms of text say nothing of them."""
    form = options.get("input_format")
    if form not in (*MEANINGS, "json", "csv", None):
        raise InputError(f"for a Python value, input_format= is one of {_objects.listed(MEANINGS)}")
    return form if form in MEANINGS else None


def of_array(value: Any, form: str | None) -> Parts:
    """A matrix, or a row for each edge. A small square could be either."""
    array = _objects.array(value, "a graph")
    if array.ndim != 2:
        raise InputError(f"a graph's array has two dimensions, not the shape {array.shape}")
    rows, cols = array.shape
    if form is None and rows == cols and array.dtype.kind != "U":
        if rows in (2, 3) and _are_ids(array[:, :2]) and not _is_surely_a_matrix(array):
            raise _question(f"this {rows}×{cols} array", "matrix", "edges")
        form = "matrix"
    if form == "matrix":
        return of_matrix(array, range(rows))
    if form == "adjacency":
        return of_neighbours(array.tolist())
    if cols not in (2, 3):
        advice = "; if its columns are the edges, give its `.T`" if rows in (2, 3) else ""
        raise InputError(f"the shape {array.shape} is neither a matrix's nor that of edges{advice}")
    columns = [whole(_objects.values(array[:, 0])), whole(_objects.values(array[:, 1]))]
    return Parts(zip(*columns, *map(_objects.values, array.T[2:]), strict=True))


def of_matrix(array: NDArray[Any], nodes: Sequence[Hashable]) -> Parts:
    """NaN, inf and masked cells are no edges. Nor is 0, unless one of those marks the gaps."""
    if array.ndim != 2 or array.shape[0] != array.shape[1] or array.dtype.kind == "U":
        raise InputError(
            f"a graph's matrix is a square of numbers, not {array.shape} of {array.dtype}"
        )
    data, is_gap = np.ma.getdata(array), np.ma.getmaskarray(array)
    is_gap = is_gap | (data != data) | (data == np.inf)
    if ((data == -1) & ~is_gap).any():
        raise InputError("-1 in a matrix could be an edge or none; for none, write 0, NaN or inf")
    is_diagonal = np.eye(len(data), dtype=bool)
    has_gaps = (is_gap & ~is_diagonal).any()
    starts, ends = np.nonzero(~is_gap & ((data != 0) | (has_gaps & ~is_diagonal)))
    edges = zip(starts.tolist(), ends.tolist(), data[starts, ends].tolist(), strict=True)
    return Parts(((nodes[a], nodes[b], weight) for a, b, weight in edges), True, nodes)


def of_sparse(matrix: Any, options: Mapping[str, Any]) -> _native.Graph | Parts:
    """An edge for each stored entry that is not NaN or inf."""
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(f"a graph's matrix is square, but this one has the shape {matrix.shape}")
    rows, weighted = matrix.tocsr(), options.get("weighted")
    if weighted and rows.dtype.kind not in "biuf":
        raise InputError(f"weights must be real numbers, not {rows.dtype}")
    offsets, targets, data = rows.indptr, rows.indices, rows.data
    if rows.dtype.kind == "f" and not (is_edge := data < np.inf).all():
        offsets = np.concatenate([[0], np.cumsum(is_edge)])[offsets]
        targets, data = targets[is_edge], data[is_edge]
    if weighted is None and (data != 1).any():
        warn(WEIGHTS_IGNORED)
    if weighted and rows.dtype.kind in "iu" and int(data.max(initial=0)) > EXACT_FLOATS:
        starts = np.repeat(np.arange(matrix.shape[0]), np.diff(offsets)).tolist()
        edges = zip(starts, targets.tolist(), data.tolist(), strict=True)
        return Parts(edges, True, range(matrix.shape[0]))
    return _native.Graph.from_csr(
        bool(options.get("directed", True)),
        np.require(offsets, np.int64, ["C", "A"]),
        np.require(targets, np.int64, ["C", "A"]),
        np.require(data, np.float64, ["C", "A"]) if weighted else None,
    )


def of_rows(rows: list[Sequence[Any]], form: str | None) -> Parts:
    """Lists of two or three are edges, a square is a matrix, and others are neighbours."""
    form = form or _form_of_rows(rows)
    if form == "matrix":
        return of_matrix(_objects.array(rows, "a matrix"), range(len(rows)))
    return of_neighbours(rows) if form == "adjacency" else of_edges(rows)


def of_edges(rows: Sequence[Sequence[Any]]) -> Parts:
    """Edges with the weight last, or first if only that is a number."""
    edges = [tuple(row) for row in rows]
    if all(len(it) == 3 and isinstance(it[0], Real) and isinstance(it[2], str) for it in edges):
        if all(isinstance(edge[1], str) for edge in edges):
            edges = [(*edge[1:], edge[0]) for edge in edges]
    return Parts(edges)


def of_neighbours(rows: Sequence[Sequence[Any]]) -> Parts:
    """The neighbours of each node, perhaps with weights, from 0 or from 1 if only that fits."""
    lists = [[tuple(it) if isinstance(it, list | tuple) else (it,) for it in row] for row in rows]
    ids = {end[0] if end and isinstance(end[0], Integral) else -1 for row in lists for end in row}
    first = int(len(rows) in ids and 0 not in ids)
    nodes = range(first, first + len(rows))
    if not ids <= set(nodes):
        raise InputError(f"{len(rows)} lists of neighbours must hold the numbers of their nodes")
    edges: list[Edge] = [(node, *end) for node in nodes for end in lists[node - first]]
    return Parts(edges, True, nodes)


def whole(ids: list[Any]) -> list[Any]:
    """`ids`, with those that became floats beside a float weight as whole numbers again."""
    is_whole = all(type(it) is float and it.is_integer() for it in ids)
    return list(map(int, ids)) if is_whole else ids


def _form_of_rows(rows: list[Sequence[Any]]) -> str:
    lengths, count = set(map(len, rows)), len(rows)
    cells = [cell for row in rows for cell in row]
    if lengths == {count} and all(cell is None or isinstance(cell, Real) for cell in cells):
        square = _objects.array(rows, "a graph")
        if count not in (2, 3) or not _are_ids(square[:, :2]) or _is_surely_a_matrix(square):
            return "matrix"
        if not square.diagonal().any() or (count == 3 and np.isin(square, (0, 1)).all()):
            raise _question("this list", "matrix", "edges")
    if not all(isinstance(cell, Integral | list | tuple) for cell in cells):
        return "edges"
    if lengths not in ({2}, {3}):
        return "adjacency" if rows else "edges"
    if _are_mutual(rows) or _are_weighted_neighbours(rows):
        raise _question("this list", "edges", "adjacency")
    return "edges"


def _are_ids(ends: NDArray[Any]) -> bool:
    if ends.dtype.kind == "b" or np.ma.is_masked(ends):
        return False
    return bool(np.isfinite(ends).all() and (ends == np.round(ends)).all())


def _is_surely_a_matrix(square: NDArray[Any]) -> bool:
    is_symmetric, are_flags = (square == square.T).all(), np.isin(square, (0, 1)).all()
    return bool(not square.diagonal().any() and (is_symmetric or (are_flags and len(square) == 3)))


def _are_mutual(rows: list[Sequence[Any]]) -> bool:
    """Whether the rows fit as the neighbours of an undirected graph without loops."""
    if not all(isinstance(end, Integral) for row in rows for end in row):
        return False
    for first in (0, 1):
        pairs = {(node, end) for node, row in enumerate(rows, first) for end in row}
        if all(node != end and (end, node) in pairs for node, end in pairs):
            return True
    return False


def _are_weighted_neighbours(rows: list[Sequence[Any]]) -> bool:
    """Whether every item could be `(neighbour, weight)` as well as a node that is a pair."""
    return all(
        isinstance(end, tuple | list)
        and len(end) == 2
        and end[0] in range(len(rows))
        and end[0] != node
        for node, row in enumerate(rows)
        for end in row
    )


def _question(what: str, *forms: str) -> InputError:
    choices = (f"for {MEANINGS[form]}, pass input_format={form!r}" for form in forms)
    return InputError(f"{what} has two readings; " + "; ".join(choices))
