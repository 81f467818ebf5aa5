"""Combination locks: the fewest turns from a start to a target, around the deadends.

Each verb takes a `Lock`, or anything that makes one together with its options.

>>> fewest.lock.solve(["0001"], "0003").distance
5
>>> fewest.lock.solve('Input: deadends = ["0001"], target = "0003"').distance
5
"""

from ._datasets import audit, canonical, canonical_many
from ._model import Lock, read
from ._stress import stress
from ._verbs import count, distances, explain, generate, solve, solve_many, verify, verify_many

__all__ = [
    "Lock",
    "audit",
    "canonical",
    "canonical_many",
    "count",
    "distances",
    "explain",
    "generate",
    "read",
    "solve",
    "solve_many",
    "stress",
    "verify",
    "verify_many",
]
