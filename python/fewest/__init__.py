"""Exact answers to combination locks, mazes, graphs and Sudoku.

The modules `lock`, `maze`, `graph` and `sudoku` have the command's verbs, and `search` takes a
puzzle of your own.

>>> fewest.open_lock(["8888"], "0009")
1
>>> fewest.maze.solve("S#E\\n...").distance
4
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from ._errors import AssumptionWarning, InputError, LimitError
from ._native import VERSION as __version__
from ._native import is_valid_sudoku, open_lock
from ._results import Grade, Replay, Route
from ._stream import Generator

if TYPE_CHECKING:
    from . import graph, lock, maze, search, sudoku

__all__ = [
    "AssumptionWarning",
    "Generator",
    "Grade",
    "InputError",
    "LimitError",
    "Replay",
    "Route",
    "__version__",
    "graph",
    "is_valid_sudoku",
    "lock",
    "maze",
    "open_lock",
    "search",
    "sudoku",
]


def __getattr__(name: str) -> ModuleType:
    """Import a module on first use, so that the command and the one-liners start without NumPy."""
    if name not in __all__:
        raise AttributeError(f"module 'fewest' has no attribute {name!r}")
    return importlib.import_module(f".{name}", __name__)


def __dir__() -> list[str]:
    return __all__
