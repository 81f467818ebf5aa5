"""Sudoku: check the rules, solve, count, hint, rate and grade.

Each verb takes a `Board`, or anything that makes one together with its options. The `_many` verbs
take an (N, 81) or (N, 9, 9) array with 0 for a blank, or a sequence of boards.

>>> fewest.sudoku.solve("1..4.41.2..3.32.").solution
Board('1234341221434321')
"""

from ._datasets import audit, canonical, canonical_many
from ._hints import Hints, Rating, Step, hint, rate, rate_many
from ._model import Board, read
from ._results import Check, Conflict, Solution, SolutionBatch
from ._stress import stress
from ._verbs import (
    check,
    check_many,
    count,
    draw,
    explain,
    generate,
    solutions,
    solve,
    solve_many,
    verify,
    verify_many,
)

__all__ = [
    "Board",
    "Check",
    "Conflict",
    "Hints",
    "Rating",
    "Solution",
    "SolutionBatch",
    "Step",
    "audit",
    "canonical",
    "canonical_many",
    "check",
    "check_many",
    "count",
    "draw",
    "explain",
    "generate",
    "hint",
    "rate",
    "rate_many",
    "read",
    "solutions",
    "solve",
    "solve_many",
    "stress",
    "verify",
    "verify_many",
]
