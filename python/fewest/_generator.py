"""What `generate` gives."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._options import Limits, bounds, natural

if TYPE_CHECKING:
    from typing_extensions import Unpack

# The most items that iteration makes at a time.
SHARE = 256
# A picked seed is short enough to note down, and exact as a JSON number.
SEED_BITS = 48


class Generator:
    """An endless seeded stream of puzzles, made by a module's `generate`. Index or iterate it.

    An item is the flat row that `generate --json` prints, as a dict, and the other verbs take it as
    a puzzle. It depends only on the options, the seed and its index.

    >>> boards = fewest.sudoku.generate(seed=1, clues=30)
    >>> boards.seed, boards[5]["clues"], next(iter(boards))["index"]
    (1, 30, 0)
    >>> fewest.sudoku.solve(boards[5]).status
    'unique'
    """

    __module__ = "fewest"

    def __init__(
        self,
        puzzle: Literal["lock", "maze", "sudoku"],
        seed: int | str | None,
        options: dict[str, Any],
    ) -> None:
        # A row has its seed as text, since it can outgrow a JSON number.
        seed = int(seed) if isinstance(seed, str) and seed.isdecimal() else seed
        self._seed = secrets.randbits(SEED_BITS) if seed is None else natural(seed, "the seed")
        self._puzzle, self._options = puzzle, options
        self._native: _native.Generator = getattr(_native.Generator, puzzle)(self._seed, options)

    @property
    def seed(self) -> int:
        """The seed, which was picked at random if none was given."""
        return self._seed

    def rows(
        self, start: int, stop: int | None = None, /, **limits: Unpack[Limits]
    ) -> list[dict[str, Any]]:
        """The items at the indices of `range(stop)` or `range(start, stop)`, made on all cores.

        >>> [row["index"] for row in fewest.lock.generate(seed=1).rows(5, 8)]
        [5, 6, 7]
        """
        first, end = (0, start) if stop is None else (start, stop)
        indices = natural(first, "an index"), natural(end, "an index")
        return self._native.rows(*indices, bounds(limits))

    def __getitem__(self, index: int) -> dict[str, Any]:
        if isinstance(index, slice):
            raise TypeError("a generator has no slices; use `rows(start, stop)`")
        return self.rows(index, natural(index, "an index") + 1)[0]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        # Shares start small, in case items are slow.
        first, share = 0, 1
        while True:
            yield from self.rows(first, first + share)
            first, share = first + share, min(2 * share, SHARE)

    def __reduce__(self) -> tuple[Any, ...]:
        return Generator, (self._puzzle, self._seed, self._options)

    def __repr__(self) -> str:
        options = "".join(
            f", {name}={value!r}"
            for name, value in self._options.items()
            if value is not None and value is not False and value != []
        )
        return f"fewest.{self._puzzle}.generate(seed={self._seed}{options})"
