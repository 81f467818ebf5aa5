"""Edges between Python's own values, on their way to a native graph.

The native graph knows a node by its name, which is a string. Its label is the caller's own value.
"""

import math
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np

from .. import _native
from .._errors import InputError, warn
from .._objects import is_missing, listed

# Two ends, and perhaps a weight or a dict of attributes.
Edge = tuple[Any, ...]
# Whole weights above the first are not floats, and those from the second on cannot be kept exact.
EXACT_FLOATS, EXACT_WHOLES = 1 << 53, 10**19
WEIGHTS_IGNORED = "the weights were ignored; weighted=True uses them, and weighted=False is quiet"


@dataclass
class Parts:
    edges: Iterable[Edge]
    directed: bool = False
    nodes: Iterable[Hashable] = ()
    # Whether an edge is two-way by its nature, so that `directed=True` cannot choose a way for it.
    is_two_way: bool = False
    starts: list[Hashable] = field(default_factory=list)
    goals: list[Hashable] = field(default_factory=list)


def name_of(label: object) -> str:
    return str(label).encode(errors="replace").decode()


def build(parts: Parts, options: Mapping[str, Any]) -> tuple[_native.Graph, dict[str, Hashable]]:
    """The native graph, and the label of each name."""
    weighted = options.get("weighted")
    attribute = weighted if isinstance(weighted, str) else "weight"
    indices: dict[Hashable, int] = {}
    ends: list[int] = []
    weights: list[float] = []
    exact: dict[int, str] = {}
    is_heavy = False
    for node in parts.nodes:
        _index(node, indices)
    for edge in parts.edges:
        if len(edge) not in (2, 3):
            raise InputError(f"an edge is (a, b) or (a, b, weight), not {edge!r}")
        pair = _index(edge[0], indices), _index(edge[1], indices)
        if weighted:
            weight = _weight(edge, attribute)
            if weight == math.inf:
                continue
            if isinstance(weight, str):
                exact[len(weights)] = weight
            weights.append(float(weight))
        elif len(edge) == 3 and not is_heavy:
            value = edge[2].get("weight") if isinstance(edge[2], Mapping) else edge[2]
            is_heavy = isinstance(value, Real) and value not in (1, math.inf)
        ends += pair

    if is_heavy and weighted is None:
        warn(WEIGHTS_IGNORED)
    labels: dict[str, Hashable] = {}
    for node in indices:
        if (earlier := labels.setdefault(name_of(node), node)) is not node:
            raise InputError(f"the nodes {earlier!r} and {node!r} print alike; rename one")
    directed = bool(options.get("directed", parts.directed)) and not parts.is_two_way
    arrays = np.array(ends, np.uint32), np.array(weights, np.float64) if weighted else None
    own_ends = list(map(name_of, parts.starts)), list(map(name_of, parts.goals))
    return _native.Graph(directed, list(labels), *arrays, exact, own_ends), labels


def _index(node: Any, indices: dict[Hashable, int]) -> int:
    try:
        return indices[node]
    except KeyError:
        if is_missing(node):
            raise InputError(f"an edge has {node!r} where a node should be") from None
        return indices.setdefault(node, len(indices))
    except TypeError:
        if isinstance(node, list):
            return _index(tuple(node), indices)
        raise InputError(f"a node must be hashable, and {node!r} is not") from None


def _weight(edge: Edge, attribute: str) -> float | str:
    """The weight of `edge`, in digits if a float cannot hold it."""
    weight = edge[2] if len(edge) == 3 else None
    if type(weight) is float and weight == weight:
        return weight
    if isinstance(weight, Mapping):
        if attribute not in weight:
            others = [name for name, value in weight.items() if isinstance(value, Real)]
            advice = (
                f", but has {listed(others)}; name one, as in weighted={others[0]!r}"
                if others
                else ""
            )
            raise InputError(f"the edge {edge[:2]!r} has no {attribute!r}{advice}")
        weight = weight[attribute]
    elif len(edge) == 2:
        raise InputError(f"the edge {edge!r} has no weight; give (a, b, weight), or drop weighted=")
    if isinstance(weight, Integral) and int(weight) > EXACT_FLOATS:
        if int(weight) >= EXACT_WHOLES:
            raise InputError(f"a whole weight is exact up to 19 digits, not {weight}; give a float")
        return str(weight)
    if isinstance(weight, Decimal) and weight.is_finite():
        return str(weight)
    try:
        if not is_missing(weight):
            return float(weight)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"the weight of the edge {edge!r} is not a number")
