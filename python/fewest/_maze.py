"""The `Maze` class, and how arrays, text and files become one."""

import enum
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypedDict

import numpy as np
from numpy.typing import NDArray

from . import _convert, _native
from ._convert import Source
from ._errors import InputError
from ._options import Limits, bounds, optional, pair

if TYPE_CHECKING:
    from typing_extensions import Unpack

Cell = tuple[int, int]
Cells = Cell | Sequence[Cell] | NDArray[Any]
Ends = tuple[list[Cell], list[Cell], bool]
Rules = tuple[str, int | None, bool, str | None]
CHARACTERS = ("wall", "floor", "start_mark", "goal_mark")
DEFAULT_RULES: Rules = ("4", None, False, None)
WALL_FLAG = 1


class Needs(enum.IntEnum):
    """Which ends a question needs."""

    NOTHING = 0
    START = 1
    START_AND_GOAL = 2


class ReadOptions(TypedDict, total=False):
    """The command's options for a maze. `breaks` is `--break`, and the marks are characters."""

    start: Cells | None
    goal: Cells | Literal["exit"] | None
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
    """The options for a maze, and the limits."""


class Maze:
    """A grid with its starts, goals and rules.

    >>> maze = fewest.maze.Maze("S#E\\n...")
    >>> maze
    <Maze of 2×3 from (0, 0) to (0, 2)>
    >>> maze.walls.astype(int).tolist()
    [[0, 1, 0], [0, 0, 0]]
    """

    __module__ = "fewest.maze"
    __slots__ = ("_native",)
    _native: "NativeMaze"

    def __init__(self, maze: "Given", **options: "Unpack[ReadOptions]") -> None:
        self._native = as_maze(maze, Needs.START_AND_GOAL, **options)._native

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and columns."""
        return self._native.shape()

    @property
    def starts(self) -> tuple[Cell, ...]:
        """The cells where a route may begin."""
        return tuple(self._native.ends()[0])

    @property
    def goals(self) -> tuple[Cell, ...]:
        """The cells where a route may end."""
        return tuple(self._native.ends()[1])

    @property
    def walls(self) -> NDArray[np.bool_]:
        """Which cells are walls. Thin walls lie between cells and do not show here."""
        return (self._native.flags() & WALL_FLAG).astype(bool).reshape(self.shape)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self._native == other._native

    def __hash__(self) -> int:
        return hash((self.shape, self.starts, self.goals))

    def __reduce__(self) -> tuple[Any, ...]:
        flags = zlib.compress(self._native.flags().tobytes(), 1)
        return _restore, (flags, self.shape, (*self._native.ends(), False), self._native.rules())

    def __str__(self) -> str:
        return self._native.picture("text", "", bounds({})).decode()

    def __repr__(self) -> str:
        start, goal = (
            cells[0] if len(cells) == 1 else f"{len(cells)} cells" for cells in self._native.ends()
        )
        return f"<Maze of {self.shape[0]}×{self.shape[1]} from {start} to {goal}>"

    def _repr_svg_(self) -> str:
        return self._native.picture("svg", "", bounds({})).decode()


NativeMaze = _native.Maze
Given = Maze | Source | Mapping[str, Any] | Sequence[Any] | NDArray[Any]


def as_maze(maze: Given, needs: Needs, **options: Any) -> Maze:
    """`maze` with `options` applied."""
    _refuse_unknown(options)
    if isinstance(maze, Maze):
        return (
            _posed(maze._native, *maze._native.ends(), maze._native.rules(), options)
            if options
            else maze
        )
    walls = _walls(maze, options)
    if walls is None:
        return _convert.only(read_mazes(maze, needs, **options), "maze")
    native, corner = _native.Maze(walls, False), (walls.shape[0] - 1, walls.shape[1] - 1)
    return _posed(native, [(0, 0)], [corner], DEFAULT_RULES, options)


def read_mazes(source: object, needs: Needs, **options: Any) -> Iterator[Maze]:
    _refuse_unknown(options)
    wall, floor, start, goal = (
        None if options.get(name) is None else str(options[name]) for name in CHARACTERS
    )
    ends, rules = _ends(options, [], []), _rules(options, DEFAULT_RULES)
    reader = _native.Maze.read(
        _convert.source(source),
        options.get("input_format"),
        (wall, floor, start, goal),
        ends,
        rules,
        needs,
    )
    return (_convert.wrap(Maze, native) for native in _convert.puzzles(reader, share=8))


def _walls(maze: object, options: Mapping[str, Any]) -> NDArray[np.uint8] | None:
    """The walls of an array of 0 and 1. Anything else is for the reader to make sense of."""
    if not isinstance(maze, np.ndarray) or maze.dtype.kind not in "biu":
        return None
    if maze.ndim != 2:
        raise InputError(f"a maze has two dimensions, but this array has the shape {maze.shape}")
    given = {name: str(options[name]) for name in CHARACTERS if options.get(name) is not None}
    if given not in ({}, {"wall": "1"}, {"floor": "0"}, {"wall": "0"}, {"floor": "1"}):
        return None
    cells = maze.view(maze.dtype.str.replace("i", "u").replace("b", "u"))
    if maze.dtype.kind != "b" and cells.size and cells.max() > 1:
        return None
    zero_is_wall = given in ({"wall": "0"}, {"floor": "1"})
    walls: NDArray[np.uint8] = np.require(cells == 0 if zero_is_wall else cells, np.uint8, ["C"])
    return walls


def _posed(
    native: _native.Maze,
    starts: list[Cell],
    goals: list[Cell],
    rules: Rules,
    options: Mapping[str, Any],
) -> Maze:
    return _convert.wrap(Maze, native.posed(_ends(options, starts, goals), _rules(options, rules)))


def _ends(options: Mapping[str, Any], starts: list[Cell], goals: list[Cell]) -> Ends:
    start, goal = options.get("start"), options.get("goal")
    starts = starts if start is None else _cells(start, "the start")
    if isinstance(goal, str) and goal == "exit":
        return starts, [], True
    return starts, goals if goal is None else _cells(goal, "the goal"), False


def _cells(cells: Iterable[Any], name: str) -> list[Cell]:
    items = cells.tolist() if isinstance(cells, np.ndarray) else list(cells)
    if isinstance(cells, str) or not items:
        raise InputError(f"{name} must be a (row, col) or a list of them, not {cells!r}")
    return [pair(cell, name) for cell in (items if isinstance(items[0], Iterable) else [items])]


def _rules(options: Mapping[str, Any], rules: Rules) -> Rules:
    moves, breaks, fewest, order = rules
    if "breaks" in options or "fewest_breaks" in options:
        breaks, fewest = (
            optional(options.get("breaks"), "breaks"),
            bool(options.get("fewest_breaks")),
        )
    return str(options.get("moves") or moves), breaks, fewest, options.get("order", order)


def _refuse_unknown(options: Mapping[str, Any]) -> None:
    for name in options.keys() - ReadOptions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {name!r}")


def _restore(flags: bytes, shape: Cell, ends: Ends, rules: Rules) -> Maze:
    cells = np.frombuffer(zlib.decompress(flags), np.uint8).reshape(shape)
    return _convert.wrap(Maze, _native.Maze(cells, True).posed(ends, rules))
