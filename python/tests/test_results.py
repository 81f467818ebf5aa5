"""Results and puzzles are immutable, pickle whole, and draw themselves safely."""

import dataclasses
import json
import math
import pickle
import random
import subprocess
import sys

import fewest
import numpy as np
import pytest
from fewest import graph, lock, maze, search, sudoku

THIN = "+--+--+--+\n|S |     |\n+  +  +  +\n|     |E |\n+--+--+--+\n"
WATER = "type octile\nheight 1\nwidth 3\nmap\n.W.\n"
BOARD = ".....1..1.43.31."


def copied(value):
    return pickle.loads(pickle.dumps(value))


def test_puzzles_and_results_pickle():
    for value in [
        lock.Lock(["b0"], "f3", start="a0", slots=[16, 6]),
        maze.Maze(THIN),
        maze.Maze(WATER, start=(0, 0), goal=(0, 2), moves="octile"),
        maze.Maze(np.eye(3, k=1, dtype=bool), breaks=2, order="DLRU"),
        sudoku.Board("AB" + "." * 14, symbols="ABCD"),
        lock.solve([], "09"),
        maze.solve(THIN),
        sudoku.check("11" + "." * 14),
        sudoku.solve(BOARD),
        sudoku.verify(BOARD, None),
    ]:
        assert copied(value) == value
        assert hash(copied(value)) == hash(value)
    for generator in [lock.generate(), maze.generate(size=9), sudoku.generate(size=4)]:
        assert copied(generator).rows(3) == generator.rows(3)
    assert copied(maze.explain(THIN)).events() == maze.explain(THIN).events()
    assert copied(maze.Prepared(THIN)).solve((0, 0), (1, 2)).distance == 5
    assert copied(fewest.LimitError("gave up", "timeout")).limit == "timeout"


@pytest.mark.parametrize("directed", [False, True])
def test_a_pickled_graph_keeps_the_order_of_its_edges(directed):
    rng = random.Random(1)
    for _ in range(50):
        edges = [
            (f"n{rng.randrange(12)}", f"n{rng.randrange(12)}", rng.randrange(2)) for _ in range(40)
        ]
        original = graph.Graph(edges, directed=directed, weighted=True)
        ends = edges[0][0], edges[-1][1]
        assert repr(copied(original)) == repr(original)
        assert (
            graph.explain(copied(original), *ends).events()
            == graph.explain(original, *ends).events()
        )


def test_results_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        lock.solve([], "1").distance = 0
    with pytest.raises(ValueError, match="read-only"):
        sudoku.Board(BOARD).cells[0, 0] = 1
    for array in [
        copied(sudoku.solve_many(["." * 81])).solution,
        copied(graph.distances("a b", "a")).distance,
    ]:
        assert not array.flags.writeable


def test_a_generator_s_repr_makes_it_again():
    for generator in [
        lock.generate(deadends=0),
        maze.generate(style="scattered", walls=0),
        sudoku.generate(broken=True),
    ]:
        assert eval(repr(generator))[0] == generator[0]


@pytest.mark.parametrize("module", [lock, maze])
def test_a_batch_gives_the_distances_of_its_puzzles(module):
    rows = module.generate(1).rows(200) + module.generate(1, unsolvable=True).rows(3)
    found = module.solve_many(rows)
    assert found.dtype == np.int32
    assert found.tolist() == [row["distance"] for row in rows]
    assert set(module.verify_many(rows, found)) == {"correct"}
    assert module.solve_many([]).shape == module.verify_many([], []).shape == (0,)


def test_fractional_distances_are_kept_in_a_batch():
    assert maze.solve_many([maze.Maze("S.\n.E", moves="octile")]).tolist() == [math.sqrt(2)]
    assert graph.solve_many([(1, 2, 0.5)], [(1, 2)], weighted=True).tolist() == [0.5]


def test_what_the_sudoku_solver_says_is_a_correct_answer():
    unsolvable = "12345678." + "........9" + "." * 63
    lettered = sudoku.Board("A" + "." * 80, symbols="ABCDEFGHI")
    boards = [sudoku.generate(1)[0], unsolvable, "11" + "." * 79, lettered]
    solved = sudoku.solve_many(boards)
    assert solved.status.tolist() == ["unique", "unsolvable", "invalid", "multiple"]
    assert set(sudoku.verify_many(boards, solved)) == {"correct"}
    assert all(sudoku.verify(board, sudoku.solve(board)) for board in boards)


def test_a_limit_in_a_batch_names_its_item():
    with pytest.raises(fewest.LimitError, match="^item 1: gave up"):
        maze.solve_many(["SE", maze.generate(1, size=101)[0]], max_states=100)
    with pytest.raises(fewest.LimitError, match="^item 600: gave up"):
        sudoku.solve_many([sudoku.generate(1)[0]["answer"]] * 600 + ["." * 81], max_states=5)


def test_jupyter_gets_pictures_in_which_names_stay_text():
    name = "</script><img onerror=alert(1)>"
    assert "<svg" in maze.solve(THIN)._repr_html_()
    assert "<svg" in sudoku.solve(BOARD)._repr_svg_()
    for shown in [graph.solve([("a", name)], "a", name), graph.explain([("a", name)], "a", name)]:
        assert "<img" not in shown._repr_html_()


def test_a_count_may_have_more_digits_than_int_parses():
    diamonds = [
        edge
        for n in range(0, 30_000, 2)
        for edge in [(n, n + 1), (n, -n - 1), (n + 1, n + 2), (-n - 1, n + 2)]
    ]
    assert graph.count(diamonds, 0, 30_000) == 2**15_000
    assert maze.count(np.zeros((40, 40), bool)) == math.comb(78, 39)


@pytest.mark.parametrize("puzzle", ["lock", "maze", "sudoku"])
def test_generated_rows_are_the_command_s_and_their_answers_are_correct(puzzle):
    command = [
        sys.executable,
        "-m",
        "fewest",
        puzzle,
        "generate",
        "--seed",
        "7",
        "-n",
        "20",
        "--json",
    ]
    printed = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    module = getattr(fewest, puzzle)
    rows = module.generate(7).rows(20)
    assert (
        rows
        == [json.loads(line) for line in printed]
        == [row for row, _ in zip(module.generate(7), range(20), strict=False)]
    )
    assert set(module.verify_many(rows, [row["answer"] for row in rows])) == {"correct"}


def test_a_search_passes_exceptions_through_and_tells_limits_from_no_path():
    with pytest.raises(ZeroDivisionError):
        search.solve(3, lambda n: [n - 1, 1 // n], -5)
    with pytest.raises(TypeError, match="unhashable"):
        list(search.layers(0, lambda n: [[n]]))
    with pytest.raises(fewest.LimitError) as raised:
        search.solve(0, lambda n: [n + 1], -1, max_states=100)
    assert raised.value.limit == "max-states"
    assert search.solve(0, lambda n: [], 1).reason == "unreachable"
