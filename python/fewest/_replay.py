"""What `explain` gives."""

import html
import json
from typing import Any, Literal

from . import _native

Language = Literal["en", "ru"]


class Replay:
    """The textbook algorithm at work, made by a module's `explain`.

    Print it for the narration; Jupyter shows the page.

    >>> fewest.lock.explain([], "1", lang="en")
    <Replay: ...1 move...>
    """

    __module__ = "fewest"

    def __init__(self, lang: Language | None, puzzle: Any, *arguments: object) -> None:
        self._lang, self._puzzle, self._arguments = lang, puzzle, arguments
        self._native: _native.Replay = puzzle._native.explain(*arguments)
        self._conclusion = self._native.conclusion(lang)

    def text(self, *, full: bool = False) -> str:
        """The narration. A long search is folded into a line per layer unless `full`.

        >>> replay = fewest.lock.explain([], "555")
        >>> len(replay.text()) < len(replay.text(full=True))
        True
        """
        return self._native.text(self._lang, full)

    def events(self) -> list[dict[str, Any]]:
        """The events that `explain --json` prints.

        >>> fewest.lock.explain([], "1").events()[0]
        {'event': 'enqueue', 'state': '0', 'distance': 0, 'previous': None}
        """
        return [json.loads(event) for event in self._native.events()]

    def html(self) -> str:
        """The replay as one page that works offline.

        >>> fewest.lock.explain([], "1").html().lower().startswith("<!doctype html>")
        True
        """
        return self._native.html(self._lang)

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Replay: {self._conclusion}>"

    def __reduce__(self) -> tuple[Any, ...]:
        # A pickle holds the question, which is far smaller than the events and gives the same ones.
        return Replay, (self._lang, self._puzzle, *self._arguments)

    def _repr_html_(self) -> str:
        return framed(self.html())


def framed(page: str) -> str:
    """A page as an element of a notebook."""
    frame = 'title="Replay" sandbox="allow-scripts" style="width:100%;height:46rem;border:0"'
    return f'<iframe {frame} srcdoc="{html.escape(page)}"></iframe>'
