"""The `Maze` class, and how arrays, text and files become one."""

from __future__ import annotations

import contextlib
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from .. import _batches, _native, _objects, _sources
from .._errors import InputError
from .._options import given, optional
from .._sources import Source
from . import _arrays, _legend
from ._options import Cell, Cells, Ends, Goals, Needs, ReadOptions, Rules, ends, query_rows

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
    - `wall`, `floor`, `start_mark`, `goal_mark`: the characters or numbers that mean these, one or
      a list. Masked cells and `inf` are walls too.
    - `costs`: each number is the cost of entering its cell. `cost` gives characters of a
      drawing their costs, as in `{"~": 5}`.
    - `input_format`, `encoding`, `sheet`: for text and files, as in the command.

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
        """Which cells are walls, read-only. Thin walls lie between cells and do not show here."""
        walls = (self._native.flags() & WALL_FLAG).astype(bool).reshape(self.shape)
        walls.flags.writeable = False
        return walls

    @property
    def _rules(self) -> Rules:
        return Rules(*self._native.rules())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Maze) and self._native == other._native

    def __hash__(self) -> int:
        return hash((self.shape, self.starts, self.goals))

    def __reduce__(self) -> tuple[Any, ...]:
        flags = zlib.compress(self._native.flags().tobytes(), 1)
        own_ends = (*self._native.ends(), False)
        return _restore, (flags, self._native.costs(), self.shape, own_ends, self._rules)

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
        for name in options:
            if name not in Rules._fields:
                raise InputError(f"this Maze is already built; pass `{name}` when you make it")
        new_ends = ends(start, goal, *maze._native.ends())
        return _sources.wrap(Maze, maze._native.posed(new_ends, maze._rules.changed(options)))

    if _objects.is_text(maze):
        return _sources.only(_read(maze, ends(start, goal, [], []), options, needs), "maze")
    if (problem := _objects.as_mapping(maze)) is not None:
        maze, own_start, own_goal, breaks = _arrays.unpack(problem)
        if breaks is not None and not options.keys() & {"breaks", "fewest_breaks"}:
            options = {**options, "breaks": breaks}
        start, goal = own_start if start is None else start, own_goal if goal is None else goal
        if isinstance(maze, str):
            maze, options = _sources.content(maze), {**options, "encoding": None}
        return as_maze(maze, start, goal, options, needs)
    return _of_cells(_arrays.cells_of(maze), start, goal, options, needs)


def natives(
    mazes: Any,
    start: Cells | None,
    goal: Goals | None,
    queries: object,
    options: Mapping[str, Any],
    threads: int | None,
) -> list[NativeMaze]:
    """The mazes of a batch, each with its own of `queries` if there are any."""
    is_priced = options.get("costs") or options.get("cost")
    is_table = _objects.column_names(mazes) is not None
    is_block = _objects.is_array(mazes) and not is_table and np.ndim(mazes) > 1
    is_block = is_block and np.asanyarray(mazes).dtype.kind in "biuf" and not is_priced
    items: Any = mazes if is_block else _batches.items_of(mazes, _arrays.NAMES)
    rows = None if queries is None else query_rows(queries)
    if rows is not None and (start is not None or goal is not None):
        raise InputError("give queries=, or else start= and goal= for all the mazes")
    if rows is not None and len(rows) != len(items):
        raise InputError(f"there are {len(items)} mazes and {len(rows)} queries")

    def build(coded: _legend.Coded) -> list[NativeMaze]:
        most = optional(threads, "threads") or 0
        return _arrays.build(coded, start, goal, options, queries=rows, threads=most)

    if is_block:
        cells = _objects.array(mazes, "a batch")
        if cells.ndim > 3:
            raise InputError(f"a batch is (N, rows, cols) or flat squares, not {cells.shape}")
        return build(_legend.code(_arrays.folded(cells) if cells.ndim == 2 else cells, options))
    # One at a time is slower, but it takes any symbols and says exactly what is wrong.
    with contextlib.suppress(InputError):
        if not is_priced and (coded := _arrays.stacked(items, options)):
            return build(coded)
    pairs = iter([(start, goal)] * len(items) if rows is None else rows.reshape(-1, 2, 2).tolist())
    return _batches.each(items, lambda maze: _with_ends(maze, next(pairs), options))


def _with_ends(maze: object, pair: Sequence[Any], options: Mapping[str, Any]) -> NativeMaze:
    return as_maze(maze, pair[0], pair[1], options)._native


def _of_cells(
    cells: NDArray[Any],
    start: Cells | None,
    goal: Goals | None,
    options: Mapping[str, Any],
    needs: Needs,
) -> Maze:
    given_ends, rules = ends(start, goal, [], []), Rules().changed(options)
    if options.get("cost"):
        if cells.dtype.kind != "U":
            raise InputError("cost= is for the characters of a drawing; numbers take costs=True")
        rows = _sources.content("\n".join(map("".join, cells.tolist())))
        return _sources.only(_read(rows, given_ends, {**options, "encoding": None}, needs), "maze")
    if options.get("costs"):
        priced = NativeMaze(np.zeros(cells.shape, np.uint8), _legend.costs(cells, options))
        corners = ends(start, goal, [(0, 0)], [(cells.shape[0] - 1, cells.shape[1] - 1)])
        return _sources.wrap(Maze, priced.posed(corners, rules))
    if text := _legend.thin_walls(cells, options):
        thin = {**options, "input_format": "thin", "encoding": None}
        return _sources.only(_read(_sources.content(text), given_ends, thin, needs), "maze")
    coded = _legend.code(cells, options)
    marks = coded.legend or b""
    lacks_start = start is None and needs != "nothing" and _legend.START not in marks
    lacks_goal = goal is None and needs == "start and goal" and _legend.GOAL not in marks
    is_named = options.keys() & {"start_mark", "goal_mark"}
    if not coded.is_matrix and (lacks_start or lacks_goal) and not is_named:
        # A drawing without marks runs between the openings in its border, which its reader finds.
        drawing = {**rules, "input_format": "drawing"}
        return _sources.only(_read(_legend.drawn(coded), given_ends, drawing, needs), "maze")
    layer = coded._replace(cells=coded.cells[None])
    return _sources.wrap(Maze, _arrays.build(layer, start, goal, options, needs)[0])


def _read(source: object, ends: Ends, options: Mapping[str, Any], needs: Needs) -> Iterator[Maze]:
    prices = [f"{character}={cost}" for character, cost in options.get("cost", {}).items()]
    keywords = {**options, **_legend.as_characters(options), "cost": prices}
    reader = NativeMaze.read(*_sources.opened(source, keywords), ends, needs)
    return _sources.puzzles(reader, Maze, SHARE)


def _restore(
    flags: bytes, costs: NDArray[np.float64] | None, shape: Cell, ends: Ends, rules: Rules
) -> Maze:
    cells = np.frombuffer(zlib.decompress(flags), np.uint8).reshape(shape)
    return _sources.wrap(Maze, NativeMaze(cells, costs).posed(ends, rules._asdict()))
