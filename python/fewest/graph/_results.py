"""What `distances` gives."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._model import Graph


@dataclass(frozen=True, slots=True, eq=False)
class Distances:
    """Arrays in the order of `graph.nodes`, with -1 for none. Index it by a node for its distance.

    `distance` is `int32`, or `float64` with weights. `previous` holds indices into `graph.nodes`.

    >>> found = fewest.graph.distances([("a", "b"), ("y", "z")], "a")
    >>> found.graph.nodes, found.distance.tolist(), found.previous.tolist()
    (('a', 'b', 'y', 'z'), [0, 1, -1, -1], [-1, 0, -1, -1])
    >>> found["b"], found["z"]
    (1, None)
    """

    __module__ = "fewest.graph"
    # Otherwise Python would iterate by asking for the nodes 0, 1, 2 and so on.
    __iter__ = None

    distance: NDArray[Any]
    previous: NDArray[np.int32]
    graph: Graph = field(repr=False)

    def __post_init__(self) -> None:
        self.distance.flags.writeable = self.previous.flags.writeable = False

    def __reduce__(self) -> tuple[Any, ...]:
        return Distances, (self.distance, self.previous, self.graph)

    def __getitem__(self, node: Hashable) -> int | float | None:
        distance: int | float = self.distance[self._index(node)].item()
        return None if distance < 0 else distance

    def path_to(self, node: Hashable) -> tuple[Hashable, ...] | None:
        """The shortest path that `previous` leads back along, if the node was reached.

        >>> fewest.graph.distances([("a", "b"), ("b", "c")], "a").path_to("c")
        ('a', 'b', 'c')
        """
        if self[node] is None:
            return None
        indices = [self._index(node)]
        while (before := int(self.previous[indices[-1]])) >= 0:
            indices.append(before)
        return tuple(self.graph.nodes[index] for index in reversed(indices))

    def _index(self, node: Hashable) -> int:
        return self.graph._native.index(self.graph._name(node))
