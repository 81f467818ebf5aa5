"""What is raised for bad input and at a limit, and what is warned about."""


class InputError(ValueError):
    """Input that cannot be read, or a request that makes no sense. `line` counts from 1.

    >>> fewest.open_lock(["021"], "0202")
    Traceback (most recent call last):
    fewest.InputError: `021` has 3 symbols, but the lock has 4 wheels; ...
    """

    __module__ = "fewest"

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class LimitError(RuntimeError):
    """A search gave up, so the answer is unknown. `limit` is the name of the limit.

    >>> fewest.lock.distances(start="0000", max_states=10)
    Traceback (most recent call last):
    fewest.LimitError: gave up at the limit on states
    """

    __module__ = "fewest"

    def __init__(self, message: str, limit: str = "") -> None:
        super().__init__(message)
        self.limit = limit


class AssumptionWarning(UserWarning):
    """A reader assumed something about its input: what the command prints as a note."""

    __module__ = "fewest"
