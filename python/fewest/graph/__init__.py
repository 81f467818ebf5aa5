"""Graphs: shortest paths between nodes.

Each verb takes a `Graph`, or anything that makes one together with its options. Build the `Graph`
once to ask several questions. `start` and `goal` are a node, or a list or set of nodes. By default
they are those that a pasted problem or contest input gives.

>>> fewest.graph.solve({"a": ["b"], "b": ["c"]}, "a", "c").path
('a', 'b', 'c')
"""

from ._matrix import matrix
from ._model import Graph, read
from ._results import Distances
from ._stress import stress
from ._verbs import count, distances, explain, solve, solve_many, verify, verify_many

__all__ = [
    "Distances",
    "Graph",
    "count",
    "distances",
    "explain",
    "matrix",
    "read",
    "solve",
    "solve_many",
    "stress",
    "verify",
    "verify_many",
]
