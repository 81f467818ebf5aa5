"""The questions that can be asked about a board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from .. import _batches, _grading, _native, _sources
from .._generator import Generator, Span, Split, span
from .._options import MAX_THREADS, Keywords, check_choice, given, natural, optional, pair, split
from .._replay import Language, Replay
from .._results import Grade
from ._cells import as_values
from ._model import CELLS, Board, BoardLike, Options, ReadOptions, as_board, natives, stack
from ._results import Check, Conflict, Solution, SolutionBatch

if TYPE_CHECKING:
    from functools import partial
from typing_extensions import Unpack

# In the order of the numbers that the native `solve_many` gives.
STATUSES = np.array(["unique", "multiple", "unsolvable", "invalid"])


def check(board: BoardLike, **options: Unpack[ReadOptions]) -> Check:
    """Whether the filled cells obey the rules. A valid board may have no solution.

    >>> fewest.sudoku.check("1..1............").valid
    False
    """
    posed = as_board(board, given(options, ReadOptions))
    conflicts = tuple(
        Conflict(unit, index, symbol, tuple(cells))
        for unit, index, symbol, cells in posed._native.conflicts({})
    )
    return Check(not conflicts, conflicts, posed)


def check_many(
    boards: Iterable[BoardLike], *, threads: int | None = None, **options: Unpack[ReadOptions]
) -> NDArray[np.bool_]:
    """Whether each 9×9 board is valid.

    >>> fewest.sudoku.check_many(["." * 81, "11" + "." * 79]).tolist()
    [True, False]
    """
    array = stack(boards, given(options, ReadOptions))
    most = min(optional(threads, "threads") or 0, MAX_THREADS)
    return _native.Board.check_many(array.reshape(-1, CELLS), most)


def solve(board: BoardLike, **options: Unpack[Options]) -> Solution:
    """Solve a board, and prove that the solution is the only one or find another.

    >>> fewest.sudoku.solve("1..4.41.2..3.32.").status
    'unique'
    """
    posed, asked = _pose(board, options)
    status, *filled = posed._native.solve(asked)
    solution, other = (None if one is None else _sources.wrap(Board, one) for one in filled)
    return Solution(status, solution, other, check(posed).conflicts if status == "invalid" else ())


def solve_many(boards: Iterable[BoardLike], **options: Unpack[Options]) -> SolutionBatch:
    """Solve each 9×9 board. The solutions are (N, 81), or (N, 9, 9) if the boards were.

    >>> solved = fewest.sudoku.solve_many(np.zeros((2, 9, 9), int))
    >>> solved.status.tolist(), solved.solution.shape
    (['multiple', 'multiple'], (2, 9, 9))
    """
    rest, asked = split(options, Options, ReadOptions)
    array = stack(boards, rest)
    statuses, filled = _native.Board.solve_many(array.reshape(-1, CELLS), asked)
    return SolutionBatch(STATUSES[statuses], filled.reshape(array.shape))


def count(board: BoardLike, *, limit: int = 1_000_000, **options: Unpack[Options]) -> int:
    """The number of solutions, or `limit` if there are at least that many.

    >>> fewest.sudoku.count("." * 16)
    288
    """
    posed, asked = _pose(board, options)
    return posed._native.count({**asked, "count": True, "limit": limit})


def solutions(board: BoardLike, *, limit: int = 1000, **options: Unpack[Options]) -> list[Board]:
    """The solutions, up to `limit` of them.

    >>> sorted(map(str, fewest.sudoku.solutions(".....1..1.43.31.")))
    ['2431312412434312', '3421213412434312']
    """
    posed, asked = _pose(board, options)
    found = posed._native.solutions(natural(limit, "the limit"), asked)
    return [_sources.wrap(Board, native) for native in found]


def draw(
    board: BoardLike, *, kind: Literal["text", "svg"] = "text", **options: Unpack[ReadOptions]
) -> str:
    """The board with rules between its boxes, and its conflicts marked.

    >>> print(fewest.sudoku.draw("1..4.41.2..3.32."))
    +------+------+
    | 1  . | .  4 |
    | .  4 | 1  . |
    +------+------+
    | 2  . | .  3 |
    | .  3 | 2  . |
    +------+------+
    """
    check_choice(kind, "kind", "text", "svg")
    return check(board, **options)._picture(as_svg=kind == "svg")


def explain(
    board: BoardLike, *, lang: Language | None = None, **options: Unpack[ReadOptions]
) -> Replay:
    """The check, cell by cell.

    >>> "строк" in fewest.sudoku.explain("1..1............", lang="ru").text()
    True
    """
    return Replay(lang, as_board(board, given(options, ReadOptions)), {})


class VerifyOptions(Options, _grading.Grading, total=False):
    """The options of `verify`."""


def verify(board: BoardLike, answer: object, **options: Unpack[VerifyOptions]) -> Grade:
    """Grade a reply: text, chat messages, a filled board, or a `Solution`.

    >>> fewest.sudoku.verify("1..4.41.2..3.32.", "1234341221434322").cell
    (3, 3)
    """
    rubric, rest = _grading.rubric(options, VerifyOptions)
    posed, asked = _pose(board, rest)
    return _grading.grade(
        posed._native.verify({**asked, **rubric, "answer": _answer_text(answer, options)})
    )


def verify_many(
    boards: Iterable[BoardLike],
    answers: Iterable[object] | SolutionBatch,
    **options: Unpack[VerifyOptions],
) -> NDArray[np.str_]:
    """The verdict on each board's answer. The boards may be of any size.

    >>> fewest.sudoku.verify_many(["1..4.41.2..3.32."] * 2, ["1234341221434321", "none"]).tolist()
    ['correct', 'wrong']
    """
    rubric, rest = _grading.rubric(options, VerifyOptions)
    reading, asked = split(rest, Options, ReadOptions)
    posed = natives(boards, reading)
    if isinstance(answers, SolutionBatch):
        answers = _batch_answers(answers, posed)
    cases = _batches.cases(posed, _batches.each(answers, partial(_answer_text, options=options)))
    return _batches.verdicts(_native.Board.verify_many(cases, asked | rubric))


def generate(
    seed: int | str | None = None,
    *,
    size: int | None = None,
    box: tuple[int, int] | None = None,
    clues: Span | None = None,
    symmetry: str | None = None,
    level: Literal["singles", "locked", "pairs", "search"] | None = None,
    rating: float | str | tuple[float, float] | None = None,
    broken: bool | Literal["row", "column", "box"] = False,
    split: Split | None = None,
    distinct: bool = False,
) -> Generator:
    """A seeded stream of boards with one solution each: minimal, or with exactly `clues`.

    `symmetry` is `"half-turn"`, `"quarter-turn"`, `"mirror"`, `"flip"`, `"diagonal"` or `"full"`.
    `rating` is one such as 4.2, or the easiest and the hardest, for 9×9 boards.
    A `broken` board repeats a digit instead, in that kind of unit or, for True, in any.

    >>> fewest.sudoku.generate(seed=1, clues=24)[0]["puzzle"].count(".")
    57
    """
    options = {
        "size": optional(size, "size"),
        "box": None if box is None else pair(box, "the box"),
        "clues": span(clues, "clues"),
        "symmetry": symmetry,
        "level": level,
        "rating": "-".join(map(str, rating)) if isinstance(rating, tuple | list) else rating,
        "broken": "any" if broken is True else broken or None,
        "split": split,
        "distinct": bool(distinct),
    }
    return Generator("sudoku", seed, options)


def _pose(board: BoardLike, options: Mapping[str, Any]) -> tuple[Board, Keywords]:
    rest, asked = split(options, Options, ReadOptions)
    return as_board(board, rest), asked


def _answer_text(answer: object, options: Mapping[str, Any]) -> str:
    if not _grading.is_chat(answer):
        answer = as_values(answer, options)
    if isinstance(answer, Solution):
        answer = answer.status if answer.solution is None else answer.solution
    return str(answer) if isinstance(answer, Board) else _grading.answer_text(answer)


def _batch_answers(solved: SolutionBatch, boards: list[_native.Board]) -> Iterator[str]:
    """Each solution in the symbols of its board, or its status where there is none."""
    rows = _batches.cases(boards, solved.status.tolist())
    for (board, status), cells in zip(rows, solved.solution, strict=True):
        yield board.written(cells.tobytes()) if status in ("unique", "multiple") else status
