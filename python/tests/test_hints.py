"""Sudoku hints and ratings."""

import pickle

import fewest
import numpy as np
import pytest
from fewest import sudoku

HARDEST = "000000039000001005003050800008090006070002000100400000009080050020000600400700000"


def test_the_steps_fill_a_board_and_the_hardest_is_its_rating():
    row = sudoku.generate(seed=1, rating=(7.0, 7.3))[0]
    hints = sudoku.hint(row["puzzle"], all=True, lang="ru")
    cells = list(row["puzzle"])
    for step in hints.steps:
        for at_row, at_col, symbol in step.place:
            cells[9 * at_row + at_col] = symbol
    assert "".join(cells) == row["answer"]
    assert max(step.rating for step in hints.steps) == sudoku.rate(row).rating == row["rating"]
    assert any(step.chains for step in hints.steps)
    assert "Решено" in str(hints)
    assert pickle.loads(pickle.dumps(hints)) == hints


def test_an_array_of_boards_is_rated():
    rows = sudoku.generate(seed=1, rating=2.6).rows(2)
    boards = np.array([sudoku.Board(row).cells for row in rows])
    assert sudoku.rate_many(boards).tolist() == [2.6, 2.6]


def test_a_limit_ends_a_long_chain_search():
    with pytest.raises(fewest.LimitError):
        sudoku.hint(HARDEST, all=True, timeout=0.05)
    with pytest.raises(fewest.LimitError):
        sudoku.rate(HARDEST, max_states=5000)
