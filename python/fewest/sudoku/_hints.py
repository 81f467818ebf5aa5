"""Sudoku as people solve it: hints with reasons, and ratings."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from .. import _native
from .._options import split
from .._replay import Language, framed
from ._model import BoardLike, Options, ReadOptions, as_board, natives

if TYPE_CHECKING:
    from typing_extensions import Unpack

# A row, a column and a symbol.
Mark = tuple[int, int, str]


@dataclass(frozen=True, slots=True)
class Step:
    """One step, with the keys of `hint --json`. A candidate is `(row, col, symbol)`.

    >>> step = fewest.sudoku.hint("1..4.41.2..3.32.", lang="en").steps[0]
    >>> step.technique, step.rating, step.place
    ('hidden single', 1.2, ((0, 1, '2'),))
    """

    __module__ = "fewest.sudoku"

    technique: str
    rating: float
    place: tuple[Mark, ...]
    eliminate: tuple[Mark, ...]
    reason: str
    cells: tuple[tuple[int, int], ...] = field(repr=False)
    candidates: tuple[Mark, ...] = field(repr=False)
    units: tuple[tuple[str, int], ...] = field(repr=False)
    chains: tuple[tuple[dict[str, Any], ...], ...] = field(repr=False, hash=False)


@dataclass(frozen=True, slots=True)
class Hints:
    """The `steps` from a board, and where they end. Print it for the reasons and the drawings;
    Jupyter shows the page. It is true unless the steps fell short or the board has a mistake.

    `mistakes` are those of a `"mistaken"` board, or the suspects of one with no solution: each is
    `"entered"` or `"struck"`, a row, a column and a symbol.

    >>> hints = fewest.sudoku.hint("1134341221434321")
    >>> hints.status, hints.mistakes
    ('invalid', (('entered', 0, 1, '1'),))
    """

    __module__ = "fewest.sudoku"

    status: Literal["unfinished", "solved", "multiple", "mistaken", "invalid", "unsolvable"]
    steps: tuple[Step, ...]
    mistakes: tuple[tuple[str, int, int, str], ...]
    conclusion: str
    _text: str = field(repr=False)
    _page: str = field(repr=False)

    def html(self) -> str:
        """A page that plays the steps, and works offline.

        >>> fewest.sudoku.hint("1..4.41.2..3.32.", all=True).html().startswith("<!doctype html>")
        True
        """
        return self._page

    def __bool__(self) -> bool:
        return self.status in ("unfinished", "solved")

    def __str__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        return framed(self._page)


@dataclass(frozen=True, slots=True)
class Rating:
    """A board's `rating` and its hardest `technique`, if its `status` is `"unique"`.

    >>> fewest.sudoku.rate("." * 81)
    Rating(status='multiple', rating=None, technique=None)
    """

    __module__ = "fewest.sudoku"

    status: Literal["unique", "multiple", "unsolvable", "invalid"]
    rating: float | None
    technique: str | None

    def __bool__(self) -> bool:
        return self.rating is not None


def hint(
    board: BoardLike, *, all: bool = False, lang: Language | None = None, **options: Unpack[Options]
) -> Hints:
    """The easiest next step, or `all` of them to the end, from the board's entries and marks.

    >>> fewest.sudoku.hint("1..4.41.2..3.32.", all=True, lang="en").conclusion
    'Solved in 8 steps. The hardest is hidden single (1.2).'
    """
    rest, asked = split(options, Options, ReadOptions)
    native = as_board(board, rest)._native
    status, conclusion, lines, text, page = _native.sudoku_hint(
        native, {**asked, "all": bool(all), "lang": lang}
    )
    found = [json.loads(line) for line in lines.splitlines()]
    steps = tuple(_step(**row) for row in found if "technique" in row)
    wrong = found[-1].get("mistakes") or found[-1].get("suspects", ())
    mistakes = tuple((one["kind"], *one["cell"], one["symbol"]) for one in wrong)
    return Hints(status, steps, mistakes, conclusion, text, page)


def rate(board: BoardLike, **options: Unpack[Options]) -> Rating:
    """The hardest step that a board needs, on Sudoku Explainer's scale.

    >>> fewest.sudoku.rate("1..4.41.2..3.32.").rating
    1.2
    """
    rest, asked = split(options, Options, ReadOptions)
    return Rating(*_native.sudoku_rate(as_board(board, rest)._native, asked))


def rate_many(boards: Iterable[BoardLike], **options: Unpack[Options]) -> NDArray[np.float64]:
    """Each board's rating, on all cores, or NaN if it has not exactly one solution.

    >>> fewest.sudoku.rate_many(["1..4.41.2..3.32.", "." * 81]).tolist()
    [1.2, nan]
    """
    rest, asked = split(options, Options, ReadOptions)
    return np.array(_native.sudoku_rate_many(natives(boards, rest), asked), np.float64)


def _step(technique: str, rating: float, reason: str, **lists: list[Any]) -> Step:
    tuples: dict[str, Any] = {key: tuple(map(tuple, items)) for key, items in lists.items()}
    return Step(technique, rating, reason=reason, **tuples)
