"""What is raised for bad input and at a limit, and what is warned about."""

import inspect
import warnings


class InputError(ValueError):
    """Input that cannot be read, or a request that makes no sense.

    `line` is the line of a text or a file, from 1, if the fault has one.

    >>> fewest.open_lock(["021"], "0202")
    Traceback (most recent call last):
    fewest.InputError: `021` has 3 symbols, but the lock has 4 wheels; ...
    """

    __module__ = "fewest"
    line: int | None

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class LimitError(RuntimeError):
    """A search gave up, so the answer is unknown.

    `limit` is `"max-states"`, `"timeout"` or `"max-depth"`.

    >>> fewest.lock.distances(start="0000", max_states=10)
    Traceback (most recent call last):
    fewest.LimitError: gave up at the limit on states
    """

    __module__ = "fewest"
    limit: str

    # Unpickling passes only the message, and sets `limit` afterwards.
    def __init__(self, message: str, limit: str = "") -> None:
        super().__init__(message)
        self.limit = limit


class AssumptionWarning(UserWarning):
    """A reader has a remark on its input: what the command prints as a note.

    >>> import warnings
    >>> with warnings.catch_warnings():
    ...     warnings.simplefilter("error", fewest.AssumptionWarning)
    ...     fewest.graph.solve("a b 5", "a", "b")
    Traceback (most recent call last):
    fewest.AssumptionWarning: the weights were ignored; weighted=True uses them
    """

    __module__ = "fewest"


def warn(note: str) -> None:
    """Issue `note` as a warning about the line that called into this package."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").startswith("fewest."):
        frame, level = frame.f_back, level + 1
    warnings.warn(note, AssumptionWarning, stacklevel=level)
