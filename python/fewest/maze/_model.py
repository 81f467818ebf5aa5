"""The `Maze` class, and how arrays, text and files become one."""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .. import _native, _sources
from .._errors import InputError, warn
from .._options import given
from .._sources import Source
from ._options import (
    CHARACTERS,
    Cell,
    Cells,
    Ends,
    Goals,
    Needs,
    ReadOptions,
    Rules,
    characters,
    ends,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

NativeMaze = _native.Maze
# The mazes that are read at a time: few, since each may be large.
SHARE = 8
WALL_FLAG = 1


class Maze:
    """A grid with its starts, goals and rules.

    `maze` is a 2-D array or nested lists with 0 for floor, a dict, or text, a picture or a file in
    any form that the command reads. `start` and `goal` are a cell or a list of cells, and `goal`
    may be `"exit"`. By default they are the marks or the openings of a drawing, or the top left and
    bottom right of a matrix. The options are:

    - `moves`: 4, 8 or `"octile"`.
    - `breaks`: the most walls that a path may break. `fewest_breaks=True` breaks as few as it can.
    - `order`: the order of neighbours, such as `"DLRU"`, for the very path that a queue finds.
    - `wall`, `floor`, `start_mark`, `goal_mark`: the characters or numbers that mean these.
    - `input_format`: as `--input-format`.

    >>> maze = fewest.maze.Maze("S#E\\n...")
    >>> maze.shape, maze.starts, maze.goals
    ((2, 3), ((0, 0),), ((0, 2),))
    >>> maze.walls.astype(int).tolist()
    [[0, 1, 0], [0, 0, 0]]
    """

    __module__ = "fewest.maze"
    __slots__ = ("_native",)
    _native: NativeMaze

    def __init__(
        self,
        maze: MazeLike,
        start: Cells | None = None,
        goal: Goals | None = None,
        **options: Unpack[ReadOptions],
    ) -> None:
        built = as_maze(maze, start, goal, given(options, ReadOptions))
        self._native = _sources.certain(built)._native

    @property
    def shape(self) -> tuple[int, int]:
        """The rows and columns."""
        return self._native.shape()

    @property
    def starts(self) -> tuple[Cell, ...]:
        """The cells where a path may begin."""
        return tuple(self._native.ends()[0])

    @property
    def goals(self) -> tuple[Cell, ...]:
        """The cells where a path may end."""
        return tuple(self._native.ends()[1])

    @property
    def walls(self) -> NDArray[np.bool_]:
        """Which cells are walls. Thin walls lie between cells and do not show here."""
        return (self._native.flags() & WALL_FLAG).astype(bool).reshape(self.shape)

    @property
    def _rules(self) -> Rules:
        return Rules(*self._native.rules())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self._native == other._native

    def __hash__(self) -> int:
        return hash((self.shape, self.starts, self.goals))

    def __reduce__(self) -> tuple[Any, ...]:
        flags = zlib.compress(self._native.flags().tobytes(), 1)
        return _restore, (flags, self.shape, (*self._native.ends(), False), self._rules)

    def __str__(self) -> str:
        return self._native.picture("text", "", {}).decode()

    def __repr__(self) -> str:
        start, goal = (
            cells[0] if len(cells) == 1 else f"{len(cells)} cells" for cells in self._native.ends()
        )
        return f"<Maze of {self.shape[0]}×{self.shape[1]} from {start} to {goal}>"

    def _repr_svg_(self) -> str:
        return self._native.picture("svg", "", {}).decode()


MazeLike = Maze | Source | Mapping[str, Any] | Sequence[Any] | NDArray[Any]


def read(
    source: Source,
    *,
    start: Cells | None = None,
    goal: Goals | None = None,
    **options: Unpack[ReadOptions],
) -> Iterator[Maze]:
    """Each maze of a text, a picture or a file. `start` and `goal` replace the mazes' own.

    >>> [maze.shape for maze in fewest.maze.read("S.E\\n\\nS.\\n.E")]
    [(1, 3), (2, 2)]
    """
    found = _read(source, ends(start, goal, [], []), given(options, ReadOptions), "start and goal")
    return map(_sources.certain, found)


def as_maze(
    maze: object,
    start: Cells | None,
    goal: Goals | None,
    options: Mapping[str, Any],
    needs: Needs = "start and goal",
) -> Maze:
    """`maze` with these ends and options applied."""
    if isinstance(maze, Maze):
        if start is None and goal is None and not options:
            return maze
        for name in (*CHARACTERS, "input_format"):
            if name in options:
                raise InputError(f"this Maze is already built; pass `{name}` when you make it")
        new_ends = ends(start, goal, *maze._native.ends())
        return _sources.wrap(Maze, maze._native.posed(new_ends, maze._rules.changed(options)))

    walls = _walls(maze, options)
    if walls is None:
        return _sources.only(_read(maze, ends(start, goal, [], []), options, needs), "maze")
    native = NativeMaze(walls, False)
    first, last = (0, 0), (walls.shape[0] - 1, walls.shape[1] - 1)
    takes_corner = start is None and needs != "nothing"
    if takes_corner and walls[first] and walls[last] and not characters(options):
        warn("both corners are 1, which was taken as a wall; if 0 is the wall, add wall=0")
    new_ends = ends(start, goal, [first], [last])
    return _sources.wrap(Maze, native.posed(new_ends, Rules().changed(options)))


def _read(source: object, ends: Ends, options: Mapping[str, Any], needs: Needs) -> Iterator[Maze]:
    keywords = {**options, **characters(options)}
    reader = NativeMaze.read(_sources.source(source), keywords, ends, needs)
    return _sources.puzzles(reader, Maze, SHARE)


def _walls(maze: object, options: Mapping[str, Any]) -> NDArray[np.uint8] | None:
    """The walls of an array of 0 and 1. Anything else is for the reader to make sense of."""
    if not isinstance(maze, np.ndarray) or maze.dtype.kind not in "biuf" or hasattr(maze, "mask"):
        return None
    if maze.ndim != 2:
        raise InputError(f"a maze has two dimensions, but this array has the shape {maze.shape}")
    _sources.check_size(maze.shape)
    meanings = characters(options)
    zero_is_wall = meanings in ({"wall": "0"}, {"floor": "1"})
    if not (zero_is_wall or meanings in ({}, {"wall": "1"}, {"floor": "0"})):
        return None
    cells = np.asarray(maze)
    if not _is_zero_one(cells):
        return None
    if zero_is_wall or cells.itemsize > 1:
        cells = cells == 0 if zero_is_wall else cells != 0
    return np.ascontiguousarray(cells).view(np.uint8)


def _is_zero_one(cells: NDArray[Any]) -> bool:
    if cells.dtype.kind == "b" or not cells.size:
        return True
    if cells.dtype.kind == "f":
        return bool(((cells == 0) | (cells == 1)).all())
    # Seen without a sign, a negative number is large, so one pass finds both kinds of stranger.
    return bool(cells.view(cells.dtype.str.replace("i", "u")).max() <= 1)


def _restore(flags: bytes, shape: Cell, ends: Ends, rules: Rules) -> Maze:
    cells = np.frombuffer(zlib.decompress(flags), np.uint8).reshape(shape)
    return _sources.wrap(Maze, NativeMaze(cells, True).posed(ends, rules._asdict()))
