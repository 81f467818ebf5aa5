"""Mazes: shortest paths on a grid.

Each verb takes a `Maze`, or anything that makes one together with its options. Cells are
`(row, col)`, from 0 at the top left.

>>> fewest.maze.solve([[0, 1], [0, 0]]).path
((0, 0), (1, 0), (1, 1))
"""

from ._datasets import audit, canonical, canonical_many
from ._map import Flow, Map
from ._model import Maze, read
from ._prepared import Prepared
from ._stress import stress
from ._verbs import (
    count,
    distances,
    draw,
    explain,
    generate,
    solve,
    solve_many,
    verify,
    verify_many,
)

__all__ = [
    "Flow",
    "Map",
    "Maze",
    "Prepared",
    "audit",
    "canonical",
    "canonical_many",
    "count",
    "distances",
    "draw",
    "explain",
    "generate",
    "read",
    "solve",
    "solve_many",
    "stress",
    "verify",
    "verify_many",
]
