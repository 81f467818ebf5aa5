"""A maze's options, and the forms in which the native module takes them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import _batches, _objects
from .._errors import InputError
from .._options import Keywords, Limits, pair
from .._sources import TextOptions

Cell = tuple[int, int]
Cells = Cell | Sequence[Cell] | NDArray[Any]
Goals = Cells | Literal["exit"]
# The starts, the goals, and whether every exit is a goal too.
Ends = tuple[list[Cell], list[Cell], bool]
# The ends without which a question has no meaning.
Needs = Literal["nothing", "start", "start and goal"]

# Characters, a number, or a list of either.
Symbols = str | float | Iterable[str | float]


STARTS = ("start", "source", "from", "src", "старт")
GOALS = ("goal", "end", "finish", "target", "destination", "dest", "dst", "to", "цель")


def _end_names(end: str, words: tuple[str, ...], initials: str) -> _objects.Names:
    """The keys of an end: as a cell, as in `start_pos`, or in parts, as in `sr` or `goal_x`."""
    wholes = ("", "s", "pos", "position", "point", "cell")
    stems = (*words, *initials)
    return (
        (end, tuple(word + ending for word in words for ending in wholes)),
        (f"{end}_row", tuple(stem + part for stem in stems for part in ("row", "r", "y"))),
        (f"{end}_col", tuple(stem + part for stem in stems for part in ("col", "c", "x"))),
    )


END_NAMES = (*_end_names("start", STARTS, "s"), *_end_names("goal", GOALS, "get"))


class ReadOptions(TextOptions, total=False):
    moves: Literal[4, 8, "4", "8", "octile"] | None
    breaks: int | None
    fewest_breaks: bool
    order: str | None
    wall: Symbols | None
    floor: Symbols | None
    start_mark: Symbols | None
    goal_mark: Symbols | None
    costs: bool
    cost: Mapping[str, float] | None


class Options(ReadOptions, Limits, total=False):
    """The options of `Maze`, and the limits."""


class Rules(NamedTuple):
    moves: str = "4"
    breaks: int | None = None
    fewest_breaks: bool = False
    order: str | None = None

    def changed(self, options: Mapping[str, Any]) -> Keywords:
        """These rules, but for what `options` say. Either way of breaking walls ends the other."""
        rules = self._asdict()
        if "breaks" in options or "fewest_breaks" in options:
            rules.update(breaks=None, fewest_breaks=None)
        return {name: options.get(name, rule) for name, rule in rules.items()}


def query_rows(queries: Any) -> NDArray[np.uint32]:
    """`(start, goal)` pairs as an array of the shape (N, 4)."""
    expected = "queries must have the shape (N, 2, 2) or (N, 4)"
    columns = _objects.column_names(queries)
    if columns and all(isinstance(name, str) for name in columns):
        keys = _objects.keys_for(tuple(columns), END_NAMES)
        parts = (
            ["start", "goal"]
            if "start" in keys
            else ["start_row", "start_col", "goal_row", "goal_col"]
        )
        if not keys.keys() >= set(parts):
            raise InputError(f"a table of queries needs the columns {_objects.listed(parts)}")
        queries = list(zip(*(_objects.values(queries[keys[it]]) for it in parts), strict=True))
    try:
        array = np.asarray(queries)
    except ValueError:
        raise InputError(f"{expected}, but these differ in length") from None
    if array.size and array.shape[1:] not in ((4,), (2, 2)):
        raise InputError(f"{expected}, not {array.shape}")
    return _batches.unsigned(array, np.uint32, "queries").reshape(-1, 4)


def ends(start: Cells | None, goal: Goals | None, starts: list[Cell], goals: list[Cell]) -> Ends:
    """`start` and `goal` where they are given, and else `starts` and `goals`."""
    if start is not None:
        starts = _cells(start, "the start")
    if isinstance(goal, str) and goal == "exit":
        return starts, [], True
    return starts, goals if goal is None else _cells(goal, "the goal"), False


def _cells(cells: object, name: str) -> list[Cell]:
    items = [] if isinstance(cells, str) or not isinstance(cells, Iterable) else list(cells)
    if not items:
        raise InputError(f"{name} must be a (row, col) or a list of them, not {cells!r}")
    return [pair(cell, name) for cell in (items if isinstance(items[0], Iterable) else [items])]
