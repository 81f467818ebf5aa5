"""Shortest paths in a puzzle of your own.

A state is any hashable value, and `moves(state)` gives the states one move away. `goal` is a state
or a function that tests one. Exceptions of your functions pass through.

>>> fewest.search.solve(1, lambda n: [n + 1, n * 2], 10).path
(1, 2, 4, 5, 10)
"""

from ._verbs import count, distances, layers, solve, solve_with_costs, solve_zero_one

__all__ = ["count", "distances", "layers", "solve", "solve_with_costs", "solve_zero_one"]
