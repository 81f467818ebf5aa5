"""What an audit gives."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Finding(NamedTuple):
    """One flaw of one item. `flaw` is the name of the count that it adds to.

    A place is a line of a file or text, and otherwise a position from 0. `same_as` is the place of
    the item that it repeats, which for a leak is in the other set.

    >>> fewest.maze.audit(["S.E", "E.S"]).findings
    (Finding(place=1, flaw='equivalent', same_as=0),)
    """

    place: int
    flaw: str
    same_as: int | None


@dataclass(frozen=True, eq=False)
class Audit:
    """The counts of the command's `audit --json`, and where each finding is.

    `kept` says for each item whether it belongs in the cleaned set. `difficulty` is the least, the
    quartiles and the most of the moves or the clues. `messages` has the error of each bad item, by
    its place. It is true if there is no finding.

    >>> report = fewest.lock.audit(fewest.lock.generate(seed=1, distance=7).rows(20))
    >>> report.items, report.findings, report.constant_answer, report.constant_score
    (20, (), '7', 1.0)
    """

    __module__ = "fewest"

    items: int
    ambiguous: int
    unsolvable: int
    wrong_labels: int
    duplicates: int
    equivalent: int
    leaked: int
    errors: int
    unknown: int
    labelled: int
    difficulty: tuple[int, ...] | None
    levels: dict[str, int]
    constant_answer: str | None
    constant_score: float | None
    findings: tuple[Finding, ...] = field(repr=False)
    messages: dict[int, str] = field(repr=False)
    kept: NDArray[np.bool_] = field(repr=False)

    def __bool__(self) -> bool:
        return not self.findings


Finding.__module__ = "fewest"
