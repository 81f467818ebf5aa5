"""Graphs from NetworkX, dicts and lists: which kind a value is, and its edges."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from numbers import Integral, Real
from typing import Any

from .. import _objects
from .._errors import InputError
from .._options import natural
from . import _matrices, _tables
from ._edges import Edge, Parts

# The keys under which a problem has its graph, and what a list of lists is there.
GRAPH_KEYS = {
    **dict.fromkeys(["edges", "links", "connections", "roads", "times", "flights"], "edges"),
    **dict.fromkeys(["matrix", "isConnected"], "matrix"),
    **dict.fromkeys(["graph", "adjList", "rooms"], "adjacency"),
}
END_NAMES: _objects.Names = (
    ("start", ("start", "source", "src", "from")),
    ("goal", ("goal", "destination", "target", "end", "dst", "to")),
)
NAMES = (*END_NAMES, *((name, (name,)) for name in ("n", "nodes", "directed")))
# Nodes that a problem may declare beyond those of its edges.
MAX_DECLARED = 1 << 24


def parts(graph: Any, options: Mapping[str, Any], usual_form: str | None = None) -> Parts:
    """The nodes and edges of any value that is not text or a sparse matrix."""
    form = _matrices.form_of(options) or usual_form
    if hasattr(graph, "is_directed") and hasattr(graph, "edges"):
        is_directed = graph.is_directed()
        return Parts(graph.edges(data=True), is_directed, graph.nodes, not is_directed)
    if type(graph).__module__.startswith("networkx") and "Edge" in type(graph).__name__:
        return _of_edge_view(graph)
    if type(graph).__module__ == "networkx.classes.reportviews":
        raise InputError(f"a {type(graph).__name__} has no edges; give the graph, or its `edges`")
    if (names := _objects.column_names(graph)) is not None:
        return _tables.of_table(graph, names, options)
    if isinstance(graph, Mapping):
        return _of_mapping(graph, options)
    if _objects.is_array(graph) and getattr(graph, "ndim", 1) != 1:
        return _matrices.of_array(graph, form)
    _objects.check_kind(graph, "a graph")
    return _of_list(_objects.values(graph), options, form)


def _of_edge_view(view: Any) -> Parts:
    """NetworkX's `edges`, `in_edges` and `out_edges`, called or not. The class names its kind."""
    is_directed = type(view).__name__.startswith(("Out", "In"))
    edges: Any = view(data=True) if callable(view) else view
    if getattr(edges, "keys", False) is True:
        edges = ((*edge[:2], *edge[3:]) for edge in edges)
    return Parts(edges, is_directed, is_two_way=not is_directed)


def _of_list(items: list[Any], options: Mapping[str, Any], form: str | None) -> Parts:
    if items and _tables.names_ends(getattr(items[0], "_fields", ())):
        items = [_objects.as_mapping(item) for item in items]
    if items and all(isinstance(item, Mapping) for item in items):
        names = list(dict.fromkeys(name for item in items for name in item))
        columns = {name: [item.get(name) for item in items] for name in names}
        return _tables.of_columns(columns, names, options)
    if form is None and all(isinstance(item, tuple) for item in items):
        return _matrices.of_edges(items)
    for item in items:
        if not _is_collection(item):
            raise InputError(f"an edge is (a, b) or (a, b, weight), not {item!r}")
    return _matrices.of_rows([_objects.values(item) for item in items], form)


def _of_mapping(graph: Mapping[Any, Any], options: Mapping[str, Any]) -> Parts:
    keys = [key for key in GRAPH_KEYS if key in graph and _holds_a_graph(graph, key)]
    if len(keys) > 1:
        raise InputError(f"each of {_objects.listed(keys)} could be the graph; keep one")
    if keys:
        return _of_problem(graph, keys[0], options)
    if graph and all(isinstance(key, tuple) and isinstance(graph[key], Real) for key in graph):
        return Parts((*edge, weight) for edge, weight in graph.items())
    if _is_table_of_lists(graph) or "columns" in options:
        return _tables.of_columns(graph, list(graph), options)
    for node, ends in graph.items():
        if ends is not None and not _is_collection(ends):
            raise InputError(f"the neighbours of {node!r} must be a list or a dict, not {ends!r}")
    lists = {node: _objects.values(it) for node, it in graph.items() if _objects.is_array(it)}
    return Parts(_edges_of_dict({**graph, **lists}), True, graph)


def _holds_a_graph(problem: Mapping[Any, Any], key: str) -> bool:
    """Whether `key` names the graph of a problem, rather than a node with its neighbours."""
    value = problem[key]
    if not _is_collection(value):
        return False
    if not len(value):
        return key != "graph" and ("n" in problem or "nodes" in problem or len(problem) == 1)
    if _objects.column_names(value) is not None or hasattr(value, "is_directed"):
        return True
    if isinstance(value, Mapping) and "Edge" not in type(value).__name__:
        is_nested = all(map(_is_collection, value.values()))
        return GRAPH_KEYS[key] == "adjacency" and is_nested and not value.keys() & problem.keys()
    return all(map(_is_collection, value))


def _is_table_of_lists(graph: Mapping[Any, Any]) -> bool:
    """Whether this is `{"source": [...], "target": [...]}`, with no edge to either of those."""
    columns = [graph.get("source"), graph.get("target")]
    if not all(isinstance(it, list) or _objects.is_array(it) for it in columns):
        return False
    starts, ends = map(_objects.values, columns)
    is_square = all(_is_collection(it) and len(it) == len(starts) for it in graph.values())
    return is_square and not any(isinstance(it, Hashable) and it in graph for it in starts + ends)


def _of_problem(problem: Mapping[Any, Any], key: str, options: Mapping[str, Any]) -> Parts:
    """A graph with its nodes, ends and direction beside it, as in LeetCode or node-link data."""
    given, value = _objects.arguments(problem, NAMES), problem[key]
    form: str | None = GRAPH_KEYS[key]
    if key == "graph" and not _fit_as_neighbours(value):
        form = None
    found = parts(value, options, form)
    found.directed |= key in ("times", "flights")
    found.directed, found.edges = bool(given.get("directed", found.directed)), list(found.edges)
    if "nodes" in given and not isinstance(given["nodes"], Integral):
        found.nodes = nodes = [_node(node) for node in _objects.values(given["nodes"])]
        ends = [end for edge in found.edges for end in edge[:2]]
        are_places = all(isinstance(end, int) and 0 <= end < len(nodes) for end in ends)
        if are_places and not any(isinstance(node, Integral) for node in nodes):
            found.edges = [(nodes[edge[0]], nodes[edge[1]], *edge[2:]) for edge in found.edges]
    elif (count := given.get("n", given.get("nodes"))) is not None:
        found.nodes = _declared(natural(count, "n"), found.edges)
    found.starts, found.goals = (_several(given.get(end, [])) for end in ("start", "goal"))
    return found


def _fit_as_neighbours(rows: Any) -> bool:
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        return False
    is_square = all(len(row) == len(rows) for row in rows)
    return not is_square and all(end in range(len(rows) + 1) for row in rows for end in row)


def _declared(count: int, edges: list[Edge]) -> range:
    """The nodes from 0, or from 1 if only that fits."""
    if count > 2 * len(edges) + MAX_DECLARED:
        raise InputError(f"n = {count} is over the limit for a graph of {len(edges)} edges")
    ids = {end for edge in edges for end in edge[:2] if isinstance(end, Hashable)}
    nodes = range(1, count + 1) if count in ids and 0 not in ids else range(count)
    for stranger in (end for end in ids if not isinstance(end, Integral) or int(end) not in nodes):
        raise InputError(f"the node {stranger!r} does not fit n = {count}")
    return nodes


def _node(node: Any) -> Any:
    if not isinstance(node, Mapping):
        return node
    for key in ("id", "name", "label"):
        if key in node:
            return node[key]
    raise InputError(f"the node {node!r} has no 'id'")


def _several(nodes: Any) -> list[Hashable]:
    return list(nodes) if isinstance(nodes, list) else [nodes]


def _edges_of_dict(graph: Mapping[Any, Any]) -> Iterator[Edge]:
    weight_at = _place_of_weights(graph)
    for node, ends in graph.items():
        if isinstance(ends, Mapping):
            for end, value in ends.items():
                # A multigraph has a dict of attributes under each key.
                is_multi = isinstance(value, Mapping) and len(value) > 0
                is_multi = is_multi and all(isinstance(it, Mapping) for it in value.values())
                yield from ((node, end, it) for it in (value.values() if is_multi else [value]))
        elif weight_at is None:
            yield from ((node, end) for end in ends or ())
        else:
            yield from ((node, end[1 - weight_at], end[weight_at]) for end in ends or ())


def _place_of_weights(graph: Mapping[Any, Any]) -> int | None:
    """Where the weight is, if the lists hold pairs with one rather than nodes that are pairs."""
    ends = [end for it in graph.values() if it and not isinstance(it, Mapping) for end in it]
    if not all(isinstance(end, tuple | list) and len(end) == 2 for end in ends):
        return None
    has_pair_nodes = any(isinstance(key, tuple) for key in graph)
    for at in (1, 0):
        if all(isinstance(end[at], Real | Mapping) for end in ends):
            is_nested = all(isinstance(end[1 - at], tuple | list) for end in ends)
            return at if is_nested or not has_pair_nodes else None
    return None


def _is_collection(value: object) -> bool:
    is_listing = isinstance(value, Collection) or _objects.is_array(value)
    return is_listing and not isinstance(value, str | bytes)
