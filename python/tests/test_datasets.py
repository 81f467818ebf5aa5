"""Canonical forms, audits, distinct streams and tokens."""

import itertools
import pickle

import fewest
import numpy as np
import pandas as pd
import pytest
from fewest import Finding, lock, maze, sudoku


def test_an_array_a_frame_and_a_file_of_boards_get_the_same_audit(tmp_path):
    boards, solutions = sudoku.generate(seed=1).tokens(4)
    boards[3], solutions[3] = boards[0].T, solutions[0].T
    solutions[1] = solutions[2]
    lines = [["".join(map(str, it.ravel())) for it in array] for array in (boards, solutions)]
    frame = pd.DataFrame({"puzzle": lines[0], "solution": lines[1]})
    frame.to_csv(tmp_path / "set.csv", index=False)
    for data, labels, first in [
        (boards, solutions, 0),
        (frame, None, 0),
        (tmp_path / "set.csv", None, 2),
    ]:
        report = sudoku.audit(data, labels=labels, against=boards[2:3, ::-1])
        assert report.findings == (
            Finding(first + 1, "wrong_labels", None),
            Finding(first + 2, "leaked", 0),
            Finding(first + 3, "equivalent", first),
        )
        assert frame[report.kept].index.tolist() == [0]


def test_a_bad_item_is_counted_and_located_but_not_in_the_other_set():
    mazes = ["S.E", 7, "S..E"]
    report = maze.audit(mazes)
    assert (report.items, report.errors, list(report.messages)) == (3, 1, [1])
    with pytest.raises(fewest.InputError, match="against"):
        maze.audit(["S.E"], against=mazes)


def test_distinct_rows_are_the_same_in_any_order_and_run_out():
    stream = maze.generate(seed=1, size=7, distinct=True)
    rows = stream.rows(20)
    assert len(set(maze.canonical_many(rows))) == 20
    assert stream.rows(5, 9) == pickle.loads(pickle.dumps(stream)).rows(5, 9) == rows[5:9]
    few = iter(maze.generate(seed=1, size=5, distinct=True))
    assert len(list(itertools.islice(few, 2))) == 2
    with pytest.raises(fewest.LimitError, match="distinct"):
        next(few)


def test_tokens_spell_the_rows():
    mazes = maze.generate(seed=1, size=(7, 9), distance=range(6, 9), random_ends=True)
    for row, drawing, marked in zip(mazes.rows(5), *mazes.tokens(5), strict=True):
        assert ["".join(line) for line in np.array(list(".#SE"))[drawing]] == row["puzzle"]
        assert maze.solve(np.where(marked < 2, "#", np.array(list(".#SE."))[marked])).distance == (
            (marked == 4).sum() + 1
        )
    locks = lock.generate(seed=1, detour=2)
    for row, codes, path in zip(locks.rows(5), *locks.tokens(5), strict=True):
        codes, path = (["".join(map(str, it - 1)) for it in a if it.any()] for a in (codes, path))
        assert codes == [row["start"], row["target"], *row["deadends"]]
        assert path == row["answer"].split()
    inputs, targets = sudoku.generate(seed=1, size=10, clues=90).tokens(1)
    assert (inputs > 0).sum() == 90 and (targets.sum(axis=1) == 55).all()
    assert sudoku.generate(seed=1).tokens(0)[0].shape == (0, 9, 9)


def test_an_audit_takes_the_ends_and_the_measure_and_is_true_without_findings():
    assert fewest.maze.audit([[[0, 0, 0]]], (0, 0), (0, 1), labels=[2], measure="cells")
    assert not fewest.maze.audit([[[0, 0, 0]]], (0, 0), (0, 1), labels=[2])
    assert fewest.maze.audit("0 0 0\nOutput: 1\n", (0, 0), (0, 1))
    with pytest.raises(fewest.InputError, match="1 puzzles and 0 labels"):
        fewest.maze.audit(["S.E"], labels=[])
