"""Mazes: shortest routes on a grid.

Each verb takes a `Maze`, a 2-D array or nested lists with 0 for floor, or text, a picture or a file
in any form that the command reads. Cells are `(row, col)`. `start` and `goal` are a cell or a list
of cells, and `goal` may be `"exit"`. By default they are the marks of a drawing, or the top left
and bottom right of a matrix.

>>> fewest.maze.solve([[0, 1], [0, 0]]).path
((0, 0), (1, 0), (1, 1))
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _convert, _native
from ._convert import Source
from ._errors import InputError
from ._maze import Cell, Given, Maze, Needs, Options, ReadOptions, as_maze, read_mazes
from ._options import Bounds, Limits, bounds, optional, pair, split
from ._results import Grade, Language, Replay, Route, route, whole
from ._stream import Generator

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Maze",
    "Prepared",
    "count",
    "distances",
    "draw",
    "explain",
    "generate",
    "read",
    "solve",
    "solve_many",
    "verify",
    "verify_many",
]


def read(source: Source, **options: "Unpack[ReadOptions]") -> Iterator[Maze]:
    """Each maze of a text, a picture or a file.

    >>> [maze.shape for maze in fewest.maze.read("S.E\\n\\nS.\\n.E")]
    [(1, 3), (2, 2)]
    """
    return read_mazes(source, Needs.START_AND_GOAL, **options)


def solve(maze: Given, **options: "Unpack[Options]") -> Route[Cell]:
    """A shortest route.

    >>> fewest.maze.solve([[0, 1, 0]], fewest_breaks=True)
    Route(distance=2, path=((0, 0), (0, 1), (0, 2)), breaks=1)
    """
    found, limits = _pose(maze, options)
    answer, breaks = found._native.solve(limits)
    return route(answer, breaks=breaks, _picture=partial(_svg, found))


def solve_many(mazes: Iterable[Given], **options: "Unpack[Options]") -> NDArray[np.float64]:
    """Each maze's distance, or -1. With `fewest_breaks` it is the walls broken.

    >>> fewest.maze.solve_many(["S.E", "S#E"]).tolist()
    [2.0, -1.0]
    """
    rest, limits = split(options)
    return _native.Maze.solve_many(
        [as_maze(maze, Needs.START_AND_GOAL, **rest)._native for maze in mazes], limits
    )


def count(maze: Given, **options: "Unpack[Options]") -> int:
    """The number of shortest routes.

    >>> fewest.maze.count("S..\\n..E")
    3
    """
    found, limits = _pose(maze, options)
    return whole(found._native.count(limits))


def distances(maze: Given, **options: "Unpack[Options]") -> NDArray[Any]:
    """The distance from the nearest start to every cell, -1 for walls and unreached cells.

    The array is `int32`, or `float64` for octile moves.

    >>> fewest.maze.distances([[0, 0, 0], [1, 1, 0]], start=(0, 0)).tolist()
    [[0, 1, 2], [-1, -1, 3]]
    """
    found, limits = _pose(maze, options, Needs.START)
    return found._native.distances(limits).reshape(found.shape)


def draw(
    maze: Given,
    *,
    show: Literal["route", "distances"] = "route",
    kind: Literal["png", "svg"] = "png",
    **options: "Unpack[Options]",
) -> bytes:
    """The content of a picture file, with a shortest route or the distances as a heat map.

    >>> fewest.maze.draw("S.E")[1:4]
    b'PNG'
    """
    if show not in ("route", "distances"):
        raise InputError(f"cannot show {show!r}; choose from route, distances")
    found, limits = _pose(maze, options, Needs.START_AND_GOAL if show == "route" else Needs.START)
    return found._native.picture(kind, show, limits)


def explain(maze: Given, *, lang: Language | None = None, **options: "Unpack[Options]") -> Replay:
    """Breadth-first search, step by step.

    >>> fewest.maze.explain("S.E").events()[0]["state"]
    [0, 0]
    """
    return Replay(partial(_record, *_pose(maze, options)), lang)


def verify(maze: Given, answer: object, **options: "Unpack[Options]") -> Grade:
    """Grade an answer: text, a number, a list of cells or directions, or None for "impossible".

    >>> fewest.maze.verify("S..\\n..E", "DRURD").verdict
    'longer'
    """
    found, limits = _pose(maze, options)
    return Grade(*found._native.verify(_convert.answer_text(answer), limits))


def verify_many(
    mazes: Iterable[Given], answers: Iterable[object], **options: "Unpack[Options]"
) -> NDArray[np.str_]:
    """The verdict on each maze's answer.

    >>> fewest.maze.verify_many(["S.E", "S#E"], ["RR", "RR"]).tolist()
    ['correct', 'illegal']
    """
    rest, limits = split(options)
    cases = _convert.cases(
        (as_maze(maze, Needs.START_AND_GOAL, **rest)._native for maze in mazes), answers
    )
    return _convert.verdicts(_native.Maze.verify_many(cases, limits))


def generate(
    seed: int | None = None,
    *,
    size: int | tuple[int, int] = 21,
    style: Literal["perfect", "braided", "scattered"] | None = None,
    walls: int | None = None,
    distance: int | None = None,
    unique_path: bool = False,
    unsolvable: bool = False,
) -> Generator:
    """A seeded stream of mazes with exactly these properties. `walls` is a percentage.

    >>> fewest.maze.solve(fewest.maze.generate(seed=1, size=30, distance=110)[0]).distance
    110
    """
    shape = pair(size if isinstance(size, Iterable) else (size, size), "the size")
    numbers = {"walls": optional(walls, "walls", 8), "distance": optional(distance, "distance")}
    return Generator(
        "maze",
        seed,
        {
            "size": shape,
            "style": style,
            **numbers,
            "unique_path": unique_path,
            "unsolvable": unsolvable,
        },
    )


class Prepared:
    """A map prepared once for many queries, from any number of threads.

    >>> prepared = fewest.maze.Prepared(np.zeros((4, 4), bool), moves="octile")
    >>> prepared.solve((0, 0), (0, 3)).distance
    3
    >>> prepared.solve_many([[(0, 0), (1, 1)], [(3, 3), (3, 3)]]).round(3).tolist()
    [1.414, 0.0]
    """

    def __init__(self, maze: Given, **options: "Unpack[Options]") -> None:
        self._maze, limits = _pose(maze, options, Needs.NOTHING)
        self._native = _native.Prepared(self._maze._native, limits)

    def solve(self, start: Cell, goal: Cell, **limits: "Unpack[Limits]") -> Route[Cell]:
        """A shortest route between two cells."""
        return route(
            self._native.solve(pair(start, "the start"), pair(goal, "the goal"), bounds(limits))
        )

    def solve_many(self, queries: ArrayLike, **limits: "Unpack[Limits]") -> NDArray[np.float64]:
        """The distance, or -1, for each `(start, goal)` of an (N, 2, 2) or (N, 4) array."""
        array = _convert.unsigned(np.asarray(queries), np.uint32, "queries")
        if array.size and array.shape[1:] not in ((4,), (2, 2)):
            raise InputError(f"queries must have the shape (N, 2, 2) or (N, 4), not {array.shape}")
        return self._native.solve_many(array.reshape(-1, 4), bounds(limits))

    def __reduce__(self) -> tuple[Any, ...]:
        return Prepared, (self._maze,)

    def __repr__(self) -> str:
        return f"Prepared({self._maze!r})"


def _pose(
    maze: Given, options: Mapping[str, Any], needs: Needs = Needs.START_AND_GOAL
) -> tuple[Maze, Bounds]:
    rest, limits = split(options)
    return as_maze(maze, needs, **rest), limits


def _record(maze: Maze, limits: Bounds) -> _native.Replay:
    return maze._native.explain(limits)


def _svg(maze: Maze) -> str:
    return draw(maze, kind="svg").decode()
