"""The questions that can be asked about a maze."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _batches, _grading, _native
from .._generator import Generator, Span, Split, span
from .._options import Keywords, Measure, check_choice, optional, pair, split
from .._replay import Language, Replay
from .._results import Grade, Outcome, outcome, whole
from ._model import Maze, MazeLike, as_maze, natives
from ._options import Cell, Cells, Goals, Needs, Options, ReadOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(
    maze: MazeLike,
    start: Cells | None = None,
    goal: Goals | None = None,
    *,
    nearest: bool = False,
    measure: Measure | None = None,
    **options: Unpack[Options],
) -> Outcome[Cell]:
    """A shortest path from any start to any goal.

    Where there is none, `nearest` asks for the way to the reachable cell that is closest to a goal.

    >>> fewest.maze.solve([[0, 1, 0]], fewest_breaks=True)
    Outcome(distance=2, path=((0, 0), (0, 1), (0, 2)), breaks=1)
    """
    posed, asked = _pose(maze, start, goal, options)
    found, breaks, way = posed._native.solve(
        {**asked, "measure": measure, "nearest": bool(nearest)}
    )
    picture = partial(draw, posed, kind="svg")
    return outcome(found, breaks=breaks, nearest=way and tuple(way), _picture=picture)


def solve_many(
    mazes: Iterable[MazeLike],
    start: Cells | None = None,
    goal: Goals | None = None,
    *,
    queries: ArrayLike | None = None,
    measure: Measure | None = None,
    **options: Unpack[Options],
) -> NDArray[Any]:
    """Each maze's distance, or -1. With `fewest_breaks` it is the walls broken.

    `queries` gives each maze its own `(start, goal)`. The array is `int32`, or `float64` if any
    maze has octile moves or costs.

    >>> fewest.maze.solve_many(["S.E", "S#E"]).tolist()
    [2, -1]
    """
    posed, asked = _pose_many(mazes, start, goal, queries, options)
    found, is_whole = _native.Maze.solve_many(posed, {**asked, "measure": measure})
    return found.astype(np.int32) if is_whole and options.get("moves") != "octile" else found


def count(
    maze: MazeLike,
    start: Cells | None = None,
    goal: Goals | None = None,
    **options: Unpack[Options],
) -> int:
    """The number of shortest paths.

    >>> fewest.maze.count("S..\\n..E")
    3
    """
    posed, asked = _pose(maze, start, goal, options)
    return whole(posed._native.count(asked))


def distances(
    maze: MazeLike,
    start: Cells | None = None,
    *,
    within: float | None = None,
    **options: Unpack[Options],
) -> NDArray[Any]:
    """The distance from the nearest start to every cell, -1 for walls and unreached cells.

    The array is `int32`, or `float64` for octile moves or costs. The search stops at `within`.

    >>> fewest.maze.distances([[0, 0, 0], [1, 1, 0]], start=(0, 0)).tolist()
    [[0, 1, 2], [-1, -1, 3]]
    """
    posed, asked = _pose(maze, start, None, options, "start")
    return posed._native.distances({**asked, "within": within}).reshape(posed.shape)


@overload
def draw(
    maze: MazeLike,
    start: Cells | None = ...,
    goal: Goals | None = ...,
    *,
    kind: Literal["text", "svg"] = ...,
    show: Literal["path", "distances"] = ...,
    nearest: bool = ...,
    within: float | None = ...,
    **options: Unpack[Options],
) -> str: ...
@overload
def draw(
    maze: MazeLike,
    start: Cells | None = ...,
    goal: Goals | None = ...,
    *,
    kind: Literal["png"],
    show: Literal["path", "distances"] = ...,
    nearest: bool = ...,
    within: float | None = ...,
    **options: Unpack[Options],
) -> bytes: ...
def draw(
    maze: MazeLike,
    start: Cells | None = None,
    goal: Goals | None = None,
    *,
    kind: Literal["text", "svg", "png"] = "text",
    show: Literal["path", "distances"] = "path",
    nearest: bool = False,
    within: float | None = None,
    **options: Unpack[Options],
) -> str | bytes:
    """The maze with a shortest path or with its distances. Text and SVG are `str`; PNG is `bytes`.

    `nearest` is for a path, as in `solve`, and `within` is for distances.

    >>> print(fewest.maze.draw("S#E\\n..."))
    S ██E
    → → ↑
    >>> fewest.maze.draw("S.E", kind="png", show="distances")[1:4]
    b'PNG'
    """
    check_choice(kind, "kind", "text", "svg", "png")
    check_choice(show, "show", "path", "distances")
    posed, asked = _pose(
        maze, start, goal, options, "start and goal" if show == "path" else "start"
    )
    picture = posed._native.picture(
        kind, show, {**asked, "nearest": nearest or None, "within": within}
    )
    return picture if kind == "png" else picture.decode()


def explain(
    maze: MazeLike,
    start: Cells | None = None,
    goal: Goals | None = None,
    *,
    no_goal: bool = False,
    depth_first: bool = False,
    lang: Language | None = None,
    **options: Unpack[Options],
) -> Replay:
    """Breadth-first search, step by step, or Dijkstra's algorithm where moves have costs.

    With `no_goal` it reaches all that it can. `depth_first` shows that search beside it.

    >>> fewest.maze.explain("S.E").events()[0]["state"]
    [0, 0]
    """
    posed, asked = _pose(maze, start, goal, options, "start" if no_goal else "start and goal")
    return Replay(lang, posed, {**asked, "no_goal": no_goal, "depth_first": depth_first})


class VerifyOptions(Options, _grading.Marks, total=False):
    """The options of `verify`."""


def verify(
    maze: MazeLike,
    answer: object,
    *,
    start: Cells | None = None,
    goal: Goals | None = None,
    **options: Unpack[VerifyOptions],
) -> Grade:
    """Grade a reply: text, chat messages, a number, cells or directions, or an `Outcome`.

    >>> fewest.maze.verify("S..\\n..E", "DRURD").verdict
    'longer'
    """
    rubric, rest = _grading.rubric(options, VerifyOptions)
    posed, asked = _pose(maze, start, goal, rest)
    return _grading.grade(
        posed._native.verify({**asked, **rubric, "answer": _grading.answer_text(answer)})
    )


def verify_many(
    mazes: Iterable[MazeLike],
    answers: Iterable[object],
    *,
    start: Cells | None = None,
    goal: Goals | None = None,
    queries: ArrayLike | None = None,
    **options: Unpack[VerifyOptions],
) -> NDArray[np.str_]:
    """The verdict on each maze's answer.

    >>> fewest.maze.verify_many(["S.E", "S#E"], ["RR", "RR"]).tolist()
    ['correct', 'illegal']
    """
    rubric, rest = _grading.rubric(options, VerifyOptions)
    posed, asked = _pose_many(mazes, start, goal, queries, rest)
    cases = _batches.cases(posed, _batches.each(answers, _grading.answer_text))
    return _batches.verdicts(_native.Maze.verify_many(cases, asked | rubric))


def generate(
    seed: int | str | None = None,
    *,
    size: int | tuple[int, int] = 21,
    style: Literal["perfect", "braided", "scattered"] | None = None,
    walls: int | None = None,
    distance: Span | None = None,
    unique_path: bool = False,
    unsolvable: bool = False,
    random_ends: bool = False,
    split: Split | None = None,
    distinct: bool = False,
) -> Generator:
    """A seeded stream of mazes with exactly these properties. `walls` is a percentage.

    >>> fewest.maze.solve(fewest.maze.generate(seed=1, size=30, distance=110)[0]).distance
    110
    """
    options = {
        "size": pair(size if isinstance(size, Iterable) else (size, size), "the size"),
        "style": style,
        "walls": optional(walls, "walls", 8),
        "distance": span(distance, "distance"),
        "unique_path": bool(unique_path),
        "unsolvable": bool(unsolvable),
        "random_ends": bool(random_ends),
        "split": split,
        "distinct": bool(distinct),
    }
    return Generator("maze", seed, options)


def _pose(
    maze: MazeLike,
    start: Cells | None,
    goal: Goals | None,
    options: Mapping[str, Any],
    needs: Needs = "start and goal",
) -> tuple[Maze, Keywords]:
    rest, asked = split(options, Options, ReadOptions)
    return as_maze(maze, start, goal, rest, needs), asked


def _pose_many(
    mazes: object,
    start: Cells | None,
    goal: Goals | None,
    queries: object,
    options: Mapping[str, Any],
) -> tuple[list[_native.Maze], Keywords]:
    rest, asked = split(options, Options, ReadOptions)
    return natives(mazes, start, goal, queries, rest, asked.get("threads")), asked
