"""The results that all the puzzles share."""

import decimal
import html
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

State = TypeVar("State", bound=Hashable)

# The most states of a path that are shown, in a `repr` and in Jupyter.
SHOWN_AS_TEXT = 8
SHOWN_AS_HTML = 200


@dataclass(frozen=True, slots=True, repr=False)
class Outcome(Generic[State]):
    """A shortest `path` from start to goal inclusive, or the `reason` that there is none.

    It is true if there is a path. `breaks` is set where a maze's walls may be broken, and `nearest`
    where a maze has no path and the way to the closest cell was asked for.

    >>> fewest.lock.solve([], "0009")
    Outcome(distance=1, path=('0000', '0009'))
    >>> blocked = fewest.lock.solve(["0000"], "0009")
    >>> bool(blocked), blocked.distance, blocked.reason
    (False, None, 'start_blocked')
    """

    __module__ = "fewest"

    distance: int | float | None
    path: tuple[State, ...] | None
    reason: Literal["start_blocked", "target_blocked", "unreachable"] | None = None
    breaks: int | None = None
    _picture: Callable[[], str] | None = field(default=None, compare=False)
    nearest: tuple[State, ...] | None = None

    def __bool__(self) -> bool:
        return self.path is not None

    def __repr__(self) -> str:
        if self.path is None:
            nearest = f", nearest=(..., {self.nearest[-1]!r})" if self.nearest else ""
            return f"Outcome(reason={self.reason!r}{nearest})"
        states = ", ".join(self._shown(repr, SHOWN_AS_TEXT)) + ("," if len(self.path) == 1 else "")
        breaks = "" if self.breaks is None else f", breaks={self.breaks}"
        return f"Outcome(distance={self.distance!r}, path=({states}){breaks})"

    def _repr_html_(self) -> str:
        states = self._shown(lambda state: f"<code>{html.escape(str(state))}</code>", SHOWN_AS_HTML)
        title = f"distance {self.distance}" if self else f"no path: {self.reason}"
        body = self._picture() if self._picture else " → ".join(states)
        return f"<p><b>{title}</b></p><div>{body}</div>"

    def _shown(self, write: Callable[[object], str], most: int) -> list[str]:
        path = self.path or ()
        if len(path) <= most:
            return [write(state) for state in path]
        return [*map(write, path[: most // 2]), "...", *map(write, path[-most // 2 :])]


@dataclass(frozen=True, slots=True)
class Grade:
    """What an answer is worth. It is true only if the `verdict` is `"correct"`.

    `step` is the first bad move from 1, `cell` the first bad Sudoku cell, `distance` the best.
    `progress` is how far the answer gets, from 0 to 1, and `mistakes` a board's wrong entries.

    >>> grade = fewest.lock.verify(["0001"], "0000 0001 0002", target="0002")
    >>> grade.verdict, grade.step, bool(grade)
    ('illegal', 1, False)
    >>> grade.explanation
    'move 1, from 0000 to 0001, enters a deadend'
    """

    __module__ = "fewest"

    verdict: Literal["correct", "longer", "illegal", "wrong", "malformed"]
    explanation: str
    step: int | None = None
    cell: tuple[int, int] | None = None
    distance: int | float | None = None
    progress: float = 0.0
    mistakes: tuple[tuple[int, int], ...] = ()

    def __bool__(self) -> bool:
        return self.verdict == "correct"


def outcome(
    native: tuple[Any, Any, Any], label: Callable[[Any], State] | None = None, **more: Any
) -> Outcome[State]:
    """A native outcome, with `label` applied to its states."""
    distance, path, reason = native
    states = None if path is None else tuple(path if label is None else map(label, path))
    return Outcome(distance, states, reason, **more)


def whole(digits: str) -> int:
    """A count of any length; `int` alone refuses more than 4,300 digits."""
    return int(decimal.Decimal(digits))
