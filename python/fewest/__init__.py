"""Exact answers to combination locks, mazes, graphs and Sudoku.

The modules `lock`, `maze`, `graph` and `sudoku` have the command's verbs, and `search` takes a
puzzle of your own. A verb that searches takes the limits `max_states`, `timeout` in seconds, and
`threads`.

>>> fewest.open_lock(["8888"], "0009")
1
>>> fewest.maze.solve("S#E\\n...").distance
4
"""

import importlib as _importlib
import typing as _typing

from ._audit import Audit, Finding
from ._errors import AssumptionWarning, InputError, LimitError
from ._generator import Generator
from ._native import VERSION as __version__
from ._native import is_valid_sudoku, open_lock
from ._replay import Replay
from ._results import Grade, Outcome
from ._stress import StressReport, stress

__all__ = [
    "AssumptionWarning",
    "Audit",
    "Finding",
    "Generator",
    "Grade",
    "InputError",
    "LimitError",
    "Outcome",
    "Replay",
    "StressReport",
    "__version__",
    "graph",
    "is_valid_sudoku",
    "lock",
    "maze",
    "open_lock",
    "search",
    "stress",
    "sudoku",
]

if _typing.TYPE_CHECKING:
    from . import graph, lock, maze, search, sudoku
else:

    def __getattr__(name: str) -> object:
        """Import a module on first use, so the command and the one-liners start without NumPy."""
        if name not in __all__:
            raise AttributeError(f"module 'fewest' has no attribute {name!r}")
        return _importlib.import_module(f".{name}", __name__)


def __dir__() -> list[str]:
    return __all__
