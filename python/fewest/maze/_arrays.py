"""Mazes from arrays, rows and dicts, alone and in batches."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _native, _objects
from .._errors import InputError
from . import _legend
from ._options import END_NAMES, Cells, Goals, Needs, Rules, ends

NAMES: _objects.Names = (
    ("maze", ("maze", "grid", "mat", "matrix", "map", "board", "puzzle", "obstaclegrid")),
    *END_NAMES,
    ("entrance", ("entrance", "вход")),
    ("k", ("k",)),
)


def unpack(problem: Mapping[Any, Any]) -> tuple[Any, Cells | None, Goals | None, int | None]:
    """The maze of a dict, with the start, the goal and the breaks that it gives."""
    found = _objects.arguments(problem, NAMES)
    if "maze" not in found:
        raise InputError(
            "cannot read a maze from this dict; give it under the key 'maze' or 'grid'"
        )
    for end in ("start", "goal"):
        parts = tuple(found[name] for name in (f"{end}_row", f"{end}_col") if name in found)
        if parts:
            found.setdefault(end, parts)
    if "entrance" in found:
        found = {"start": found["entrance"], "goal": "exit", **found}
    return found["maze"], found.get("start"), found.get("goal"), found.get("k")


def cells_of(maze: Any) -> NDArray[Any]:
    """One maze as a 2-D array: from an array, a frame, rows, or a flattened square."""
    _objects.check_kind(maze, "a maze")
    rows = maze if _objects.is_array(maze) and np.ndim(maze) != 1 else None
    if rows is None:
        rows = maze if isinstance(maze, np.ma.MaskedArray) else _objects.values(maze)
        if all(isinstance(row, str) for row in rows) and len(rows):
            # Where spaces are the open cells, an editor may have cut the ends of the rows.
            width = max(map(len, rows)) if any(" " in row for row in rows) else 0
            is_flat = max(map(len, rows)) == 1 and math.isqrt(len(rows)) ** 2 == len(rows) > 4
            rows = rows if is_flat else [list(row.ljust(width)) for row in rows]
    cells = _objects.array(rows, "a maze")
    if cells.ndim == 1:
        cells = folded(cells)
    if cells.ndim != 2:
        raise InputError(f"a maze has two dimensions, but this has the shape {cells.shape}")
    return cells


def folded(flat: NDArray[Any]) -> NDArray[Any]:
    """`flat` with its last axis as a square."""
    side = math.isqrt(flat.shape[-1])
    if side * side != flat.shape[-1]:
        raise InputError(
            f"{flat.shape[-1]} cells are no square; give the maze its rows and columns"
        )
    return flat.reshape(*flat.shape[:-1], side, side)


def stacked(items: list[Any], options: Mapping[str, Any]) -> _legend.Coded | None:
    """The mazes of a batch as one array, if they are arrays or drawings of one size."""
    first = items[0] if items else None
    if type(first) is np.ndarray and first.ndim == 2 and first.dtype.kind in "biuf":
        if all(type(item) is np.ndarray and item.shape == first.shape for item in items):
            return _legend.code(_objects.array(items, "a batch"), options)
    if type(first) is dict:
        keys, found = first.keys(), _objects.keys_for(tuple(first), NAMES)
        if list(found) != ["maze"]:
            return None
        key = found["maze"]
        items = [
            item[key] if type(item) is dict and item.keys() == keys else None for item in items
        ]
    drawings = None if _legend.KEYWORDS.keys() & options.keys() else _native.stack_drawings(items)
    return None if drawings is None else _legend.code_drawings(drawings)


def build(
    coded: _legend.Coded,
    start: Cells | None,
    goal: Goals | None,
    options: Mapping[str, Any],
    needs: Needs = "start and goal",
    queries: NDArray[np.uint32] | None = None,
    threads: int | None = None,
) -> list[_native.Maze]:
    """The mazes of a 3-D array. With `threads` it is a batch, whose errors name their item."""
    cells, legend, is_matrix = coded
    _, rows, cols = cells.shape

    def corner(cell: tuple[int, int], keyword: str) -> list[tuple[int, int]]:
        is_marked = keyword in options or _legend.KEYWORDS[keyword] in (legend or b"")
        return [cell] if is_matrix and not is_marked and cells.size else []

    corners = corner((0, 0), "start_mark"), corner((rows - 1, cols - 1), "goal_mark")
    needed = needs != "nothing", needs == "start and goal"
    rules = Rules().changed(options)
    return _native.mazes_of_cells(
        cells, legend, ends(start, goal, *corners), queries, needed, rules, threads
    )
