"""Seeded streams of puzzles."""

import itertools
import secrets
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._options import Limits, bounds, natural

if TYPE_CHECKING:
    from typing_extensions import Unpack

SHARE = 256


class Generator:
    """An endless seeded stream of puzzles, made by a module's `generate`.

    An item is the flat row that `generate --json` prints, as a dict, and the other verbs take it as
    a puzzle. It depends only on the options, the seed and its index.

    >>> boards = fewest.sudoku.generate(seed=1, clues=30)
    >>> boards[5] == boards.rows(5, 7)[0]
    True
    >>> fewest.sudoku.solve(boards[5]).status
    'unique'
    """

    def __init__(
        self, puzzle: Literal["lock", "maze", "sudoku"], seed: int | None, options: dict[str, Any]
    ) -> None:
        self._seed = secrets.randbits(48) if seed is None else natural(seed, "the seed")
        self._puzzle, self._options = puzzle, options
        self._native: _native.Generator = getattr(_native.Generator, puzzle)(self._seed, **options)

    @property
    def seed(self) -> int:
        """The seed, which was picked at random if none was given."""
        return self._seed

    def rows(
        self, start: int, stop: int | None = None, **limits: "Unpack[Limits]"
    ) -> list[dict[str, Any]]:
        """The items at the indices of `range(start, stop)`, or the first `start` of them."""
        first, end = (0, start) if stop is None else (start, stop)
        return self._native.rows(
            natural(first, "an index"), natural(end, "an index"), bounds(limits)
        )

    def __getitem__(self, index: int) -> dict[str, Any]:
        return self.rows(index, index + 1)[0]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        """Every item in turn. Shares start small, in case items are slow."""
        first = 0
        for doublings in itertools.count():
            size = SHARE if doublings >= SHARE.bit_length() else 1 << doublings
            yield from self.rows(first, first + size)
            first += size

    def __reduce__(self) -> tuple[Any, ...]:
        return Generator, (self._puzzle, self._seed, self._options)

    def __repr__(self) -> str:
        given = "".join(f", {name}={value!r}" for name, value in self._options.items() if value)
        return f"fewest.{self._puzzle}.generate(seed={self._seed}{given})"
