"""Canonical forms of locks, and audits of sets of them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from .. import _batches, _datasets, _native
from .._audit import Audit
from .._options import Measure, split
from ._model import NAMES, LockLike, LockOptions, Options, WholeOptions, as_lock

if TYPE_CHECKING:
    from typing_extensions import Unpack


def canonical(
    lock: LockLike | None = None, target: str | None = None, **options: Unpack[Options]
) -> str:
    """A line that two locks share exactly when they are the same up to symmetry.

    >>> fewest.lock.canonical(["90"], "70")
    '10,10 03 01'
    """
    rest, asked = split(options, Options, LockOptions)
    return _native.canonical(as_lock(lock, target, **rest)._native, asked)


def canonical_many(locks: Iterable[LockLike], **options: Unpack[WholeOptions]) -> list[str]:
    """The form of each lock, found on all cores.

    >>> len(set(fewest.lock.canonical_many(fewest.lock.generate(seed=1).rows(5))))
    5
    """
    rest, asked = split(options, WholeOptions, LockOptions)
    return _native.canonical_many(_natives(locks, rest), asked)


def audit(
    locks: Any,
    *,
    labels: Any = None,
    against: Any = None,
    measure: Measure | None = None,
    **options: Unpack[WholeOptions],
) -> Audit:
    """The wrong labels and repeats among `locks`, and those that are also in `against`.

    A set is a file, text, an array, a frame or a sequence. Its rows' own labels are graded, unless
    `labels` gives others. `measure` is what a length among them counts.

    >>> rows = fewest.lock.generate(seed=1).rows(5)
    >>> report = fewest.lock.audit(rows + rows[:1], against=rows[3:])
    >>> report.duplicates, report.leaked, report.wrong_labels
    (1, 2, 0)
    """
    rest, asked = split(options, WholeOptions, LockOptions)
    kind = _datasets.Kind("lock", rest, lambda batch: _natives(batch, rest), NAMES)
    return _datasets.audit(kind, locks, labels, against, {**asked, "measure": measure})


def _natives(locks: Iterable[LockLike], options: dict[str, Any]) -> list[_native.Lock]:
    return _batches.each(locks, lambda lock: as_lock(lock, None, **options)._native, NAMES)
