"""A maze's options, and the forms in which the native module takes them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypedDict

import numpy as np
from numpy.typing import NDArray

from .._errors import InputError
from .._options import Keywords, Limits, pair

Cell = tuple[int, int]
Cells = Cell | Sequence[Cell] | NDArray[Any]
Goals = Cells | Literal["exit"]
# The starts, the goals, and whether every exit is a goal too.
Ends = tuple[list[Cell], list[Cell], bool]
# The ends without which a question has no meaning.
Needs = Literal["nothing", "start", "start and goal"]

CHARACTERS = ("wall", "floor", "start_mark", "goal_mark")


class ReadOptions(TypedDict, total=False):
    moves: Literal[4, 8, "4", "8", "octile"] | None
    breaks: int | None
    fewest_breaks: bool
    order: str | None
    wall: str | int | None
    floor: str | int | None
    start_mark: str | int | None
    goal_mark: str | int | None
    input_format: str | None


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


def characters(options: Mapping[str, Any]) -> dict[str, str]:
    """The characters that `options` give a meaning. True and False are 1 and 0, as in a matrix."""
    named = {name: options[name] for name in CHARACTERS if name in options}
    return {
        name: str(int(value) if isinstance(value, bool | np.bool_) else value)
        for name, value in named.items()
    }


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
