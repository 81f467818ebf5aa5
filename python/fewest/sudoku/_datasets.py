"""Canonical forms of boards, and audits of sets of them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import numpy as np

from .. import _datasets, _native
from .._audit import Audit
from .._options import split
from ._cells import NAMES, box_of
from ._model import CELLS, BoardLike, Options, ReadOptions, as_board, natives, stack
from ._verbs import _answer_text

if TYPE_CHECKING:
    from typing_extensions import Unpack


def canonical(board: BoardLike, **options: Unpack[Options]) -> str:
    """A line that two boards share exactly when they are the same up to symmetry.

    >>> fewest.sudoku.canonical("4...............")
    '...............1'
    """
    rest, asked = split(options, Options, ReadOptions)
    return _native.canonical(as_board(board, rest)._native, asked)


def canonical_many(boards: Iterable[BoardLike], **options: Unpack[Options]) -> list[str]:
    """The form of each board, found on all cores.

    >>> len(set(fewest.sudoku.canonical_many(fewest.sudoku.generate(seed=1).rows(5))))
    5
    """
    rest, asked = split(options, Options, ReadOptions)
    return _native.canonical_many(natives(boards, rest), asked)


def audit(
    boards: Any, *, labels: Any = None, against: Any = None, **options: Unpack[Options]
) -> Audit:
    """The wrong labels and repeats among `boards`, and those that are also in `against`.

    A set is a file, text, an array, a frame or a sequence. Its rows' own labels are graded, unless
    `labels` gives others.

    >>> rows = fewest.sudoku.generate(seed=1).rows(5)
    >>> report = fewest.sudoku.audit(rows + rows[:1], against=rows[3:])
    >>> report.duplicates, report.leaked, report.wrong_labels
    (1, 2, 0)
    """
    rest, asked = split(options, Options, ReadOptions)
    kind = _datasets.Kind(
        "sudoku",
        {**rest, "box": box_of(rest)},
        lambda batch: _natives(batch, rest),
        NAMES,
        lambda label: _answer_text(label, rest),
    )
    return _datasets.audit(kind, boards, labels, against, asked)


def _natives(boards: Any, options: dict[str, Any]) -> Any:
    """An array of 9×9 boards stays one, since they come by the million."""
    is_numbers = isinstance(boards, np.ndarray) and boards.dtype.kind in "biuf"
    if is_numbers and boards.shape[1:] in ((CELLS,), (9, 9)):
        return stack(boards, options).reshape(-1, CELLS)
    return natives(boards, options)
