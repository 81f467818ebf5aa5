"""What `generate` gives."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._distinct import DistinctRows
from ._errors import InputError
from ._options import Limits, bounds, natural
from ._replay import Language

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._tokens import Tokens

# A number, or several to draw from: `range(20, 30)` or `"20-29"`.
Span = int | range | str
Split = Literal["train", "validation", "test"]

# The most items that iteration makes at a time.
SHARE = 256
# A picked seed is short enough to note down, and exact as a JSON number.
SEED_BITS = 48


def span(value: object, name: str) -> int | str | None:
    """A number or a range, as the library reads it."""
    if isinstance(value, range):
        if value.step != 1 or not value:
            raise InputError(f"{name} cannot be {value}; give a range with a step of 1, not empty")
        return f"{value.start}-{value.stop - 1}"
    return value if value is None or isinstance(value, str) else natural(value, name)


class Generator:
    """An endless seeded stream of puzzles, made by a module's `generate`. Index or iterate it.

    An item is the flat row that `generate --json` prints, as a dict, and the other verbs take it as
    a puzzle. It depends only on the options, the seed and its index. With `split`, it is in no
    other split at any seed. With `distinct`, repeats up to symmetry are passed over, and running
    out of puzzles is a `LimitError`.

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
        shaping = {name: value for name, value in options.items() if name != "distinct"}
        stream: _native.Generator = getattr(_native.Generator, puzzle)(self._seed, shaping)
        self._native = stream
        self._stream = DistinctRows(stream) if options.get("distinct") else stream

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
        return self._stream.rows(*indices, bounds(limits))

    def tokens(self, start: int, stop: int | None = None, /, **limits: Unpack[Limits]) -> Tokens:
        """The same items as two `uint8` arrays for a model: the puzzles, and their answers.

        A maze has 0 for floor, 1 for a wall, 2 and 3 for its ends, and in the answer 4 for the
        path. A board has 0 for a blank. A lock lists its start, target and deadends, and its answer
        the path, as each slot plus 1, padded with 0.

        >>> inputs, targets = fewest.sudoku.generate(seed=1).tokens(2)
        >>> inputs.shape, int(inputs.min()), int(targets.min())
        ((2, 9, 9), 0, 1)
        """
        from . import _tokens  # It needs NumPy, which the command starts without.

        rows = self.rows(start, stop, **limits)
        # Without rows, the first item still gives the arrays their shape.
        inputs, targets = _tokens.OF[self._puzzle](rows or self.rows(1, **limits))
        return inputs[: len(rows)], targets[: len(rows)]

    def worksheet(
        self, number: int, /, *, lang: Language | None = None, **limits: Unpack[Limits]
    ) -> tuple[str, str]:
        """The first `number` items as two pages of HTML to print: the worksheet, and its key.

        >>> sheet, key = fewest.lock.generate(seed=1, distance=7).worksheet(4, lang="en")
        >>> sheet.count("7 moves"), key.count("7 moves")
        (0, 4)
        """
        indices = [row["index"] for row in self.rows(number, **limits)]
        return self._native.worksheet(self._seed, indices, lang, bounds(limits))

    def __getitem__(self, index: int) -> dict[str, Any]:
        if isinstance(index, slice):
            raise TypeError("a generator has no slices; use `rows(start, stop)`")
        return self.rows(index, natural(index, "an index") + 1)[0]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        # Shares start small, in case items are slow.
        # Distinct items may run out, and none that was found is to be lost with its share.
        first, share, most = 0, 1, 1 if self._options.get("distinct") else SHARE
        while True:
            yield from self.rows(first, first + share)
            first, share = first + share, min(2 * share, most)

    def __reduce__(self) -> tuple[Any, ...]:
        return Generator, (self._puzzle, self._seed, self._options)

    def __repr__(self) -> str:
        options = "".join(
            f", {name}={value!r}"
            for name, value in self._options.items()
            if value is not None and value is not False and value != []
        )
        return f"fewest.{self._puzzle}.generate(seed={self._seed}{options})"
