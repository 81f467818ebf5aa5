"""The items of a stream that repeat no earlier one, by their positions among themselves."""

import threading
from typing import Any

from . import _native
from ._errors import LimitError
from ._options import Keywords


class DistinctRows:
    """Remembers the index of each distinct item, so that the stream is searched only once."""

    def __init__(self, stream: _native.Generator) -> None:
        self._stream, self._forms = stream, _native.Distinct()
        self._indices: list[int] = []
        self._next_index = 0
        self._lock = threading.Lock()

    def rows(self, first: int, end: int, limits: Keywords) -> list[dict[str, Any]]:
        fresh: dict[int, dict[str, Any]] = {}
        with self._lock:
            while len(self._indices) < end:
                if (reason := self._forms.shortfall()) is not None:
                    raise LimitError(reason, "distinct")
                wanted = end - len(self._indices)
                found, self._next_index = self._forms.sift(
                    self._stream, self._next_index, wanted, limits
                )
                for row in found:
                    if len(self._indices) >= first:
                        fresh[row["index"]] = row
                    self._indices.append(row["index"])
        return [
            fresh.get(index) or self._stream.rows(index, index + 1, limits)[0]
            for index in self._indices[first:end]
        ]
