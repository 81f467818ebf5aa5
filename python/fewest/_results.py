"""The results that all the puzzles share."""

import decimal
import html
import json
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from . import _native

State = TypeVar("State", bound=Hashable)
Reason = Literal["start_blocked", "target_blocked", "unreachable"]
Verdict = Literal["correct", "longer", "illegal", "wrong", "malformed"]
Language = Literal["en", "ru"]
SHOWN = 8


@dataclass(frozen=True, slots=True, repr=False)
class Route(Generic[State]):
    """A shortest path from start to goal inclusive, or the reason that there is none.

    It is true if there is a path. `breaks` is set where a maze's walls may be broken.

    >>> fewest.lock.solve([], "0009")
    Route(distance=1, path=('0000', '0009'))
    >>> fewest.lock.solve(["0000"], "0009")
    Route(reason='start_blocked')
    """

    distance: int | float | None
    path: tuple[State, ...] | None
    reason: Reason | None = None
    breaks: int | None = None
    _picture: Callable[[], str] | None = field(default=None, compare=False)

    def __bool__(self) -> bool:
        return self.path is not None

    def __repr__(self) -> str:
        if self.path is None:
            return f"Route(reason={self.reason!r})"
        breaks = "" if self.breaks is None else f", breaks={self.breaks}"
        path = repr(self.path) if len(self.path) <= SHOWN else f"({', '.join(self._shown(repr))})"
        return f"Route(distance={self.distance!r}, path={path}{breaks})"

    def _shown(self, write: Callable[[object], str], most: int = SHOWN) -> list[str]:
        path = self.path or ()
        if len(path) <= most:
            return [write(state) for state in path]
        return [*map(write, path[: most // 2]), "...", *map(write, path[-most // 2 :])]

    def _repr_html_(self) -> str:
        states = self._shown(lambda state: f"<code>{html.escape(str(state))}</code>", 200)
        title = f"distance {self.distance}" if self else f"no path: {self.reason}"
        body = self._picture() if self._picture else " → ".join(states)
        return f"<p><b>{title}</b></p><div>{body}</div>"


def route(
    found: tuple[Any, Any, Any], name: Callable[[Any], State] | None = None, **more: Any
) -> Route[State]:
    """A native route, with `name` applied to its states."""
    distance, path, reason = found
    states = None if path is None else tuple(path if name is None else map(name, path))
    return Route(distance, states, reason, **more)


def whole(digits: str) -> int:
    """A count of any length; `int` alone refuses more than 4,300 digits."""
    return int(decimal.Decimal(digits))


@dataclass(frozen=True, slots=True)
class Grade:
    """What an answer is worth. It is true only if the verdict is `correct`.

    `step` is the first bad move from 1, `cell` the first bad Sudoku cell, `distance` the best.

    >>> grade = fewest.lock.verify(["0001"], "0002", answer="0000 0001 0002")
    >>> grade.verdict, grade.step, bool(grade)
    ('illegal', 1, False)
    """

    verdict: Verdict
    explanation: str
    step: int | None = None
    cell: tuple[int, int] | None = None
    distance: int | float | None = None

    def __bool__(self) -> bool:
        return self.verdict == "correct"


class Replay:
    """The textbook algorithm at work. Print it for the narration; Jupyter shows the page.

    >>> replay = fewest.lock.explain([], "1")
    >>> replay.events()[0]["event"]
    'enqueue'
    >>> replay.html().startswith("<!")
    True
    """

    def __init__(self, record: Callable[[], _native.Replay], lang: Language | None) -> None:
        self._record, self._lang = record, lang
        self._conclusion = self._recording.conclusion(lang)

    @cached_property
    def _recording(self) -> _native.Replay:
        return self._record()

    def text(self, *, full: bool = False) -> str:
        """The narration. A long search is folded into a line per layer unless `full`."""
        return self._recording.text(self._lang, full)

    def events(self) -> list[dict[str, Any]]:
        """The events that `explain --json` prints."""
        return [json.loads(event) for event in self._recording.events()]

    def html(self) -> str:
        """The replay as one page that works offline."""
        return self._recording.html(self._lang)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Replay: {self._conclusion}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Replay, (self._record, self._lang)

    def _repr_html_(self) -> str:
        frame = 'title="Replay" sandbox="allow-scripts" style="width:100%;height:46rem;border:0"'
        return f'<iframe {frame} srcdoc="{html.escape(self.html())}"></iframe>'
