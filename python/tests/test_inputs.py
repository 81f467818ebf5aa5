"""Every kind of input gives the same answer, and bad input a clear error."""

import gzip
import random
from pathlib import Path

import fewest
import networkx as nx
import numpy as np
import pytest
from fewest import graph, lock, maze, sudoku
from scipy import sparse
from scipy.sparse.csgraph import shortest_path

SAMPLES = Path(__file__).parents[2] / "samples"
TYPES = [bool, np.uint8, np.int8, np.int16, ">i4", np.uint32, np.int64, np.uint64]
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
DIGITS = np.array([int(c) for c in PUZZLE.replace(".", "0")])
WALLS = np.array([[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]])


def layouts(array):
    """The same values in C order, in Fortran order, reversed in memory, and with gaps."""
    return [
        array,
        np.asfortranarray(array),
        array[::-1].copy()[::-1],
        np.repeat(array, 2, axis=-1)[..., ::2],
    ]


@pytest.mark.parametrize("dtype", TYPES)
def test_a_maze_is_read_from_any_integer_array(dtype):
    for array in layouts(WALLS.astype(dtype)):
        assert maze.solve(array).distance == 5
        assert maze.distances(array).tolist() == [[0, -1, 6, 7], [1, -1, 5, -1], [2, 3, 4, 5]]
    assert maze.solve((1 - WALLS).astype(dtype), wall=0).distance == 5


@pytest.mark.parametrize("dtype", TYPES[1:])
def test_boards_are_read_from_any_integer_array(dtype):
    broken = DIGITS.copy()
    broken[2] = 5
    for shape in [(2, 81), (2, 9, 9)]:
        for array in layouts(np.stack([DIGITS, broken]).reshape(shape).astype(dtype)):
            assert sudoku.check_many(array).tolist() == [True, False]
            solved = sudoku.solve_many(array)
            assert solved.status.tolist() == ["unique", "invalid"]
            assert sudoku.verify(array[0], solved.solution[0])


def test_text_files_and_lists_agree(tmp_path):
    file = tmp_path / "maze.gz"
    file.write_bytes(
        gzip.compress("\n".join(" ".join(map(str, row)) for row in WALLS).encode("utf-16"))
    )
    for given in [file, str(file), file.read_bytes(), WALLS.tolist(), ["S#..", ".#.#", "...E"]]:
        assert maze.Maze(given) == maze.Maze(WALLS)
    for given in [
        DIGITS,
        DIGITS.reshape(9, 9).tolist(),
        [list(PUZZLE[n : n + 9]) for n in range(0, 81, 9)],
    ]:
        assert sudoku.Board(given) == sudoku.Board(PUZZLE)
    assert [lock.solve(found).distance for found in lock.read(SAMPLES / "lock/cases.jsonl")] == [
        6,
        None,
        8,
    ]


def test_is_valid_sudoku_agrees_with_sets():
    rng = random.Random(36)
    for _ in range(2000):
        board = [
            [rng.choice("123456789") if rng.random() < 0.1 else "." for _ in range(9)]
            for _ in range(9)
        ]
        filled = [(r, c, d) for r, row in enumerate(board) for c, d in enumerate(row) if d != "."]
        units = {
            unit for r, c, d in filled for unit in [("r", r, d), ("c", c, d), (r // 3, c // 3, d)]
        }
        valid = len(units) == 3 * len(filled)
        assert fewest.is_valid_sudoku(board) is valid
        assert fewest.is_valid_sudoku(tuple(map(tuple, board))) is valid


@pytest.mark.parametrize("directed", [False, True])
def test_graphs_agree_with_networkx_and_scipy(directed):
    random_graph = nx.gnm_random_graph(200, 300, seed=4, directed=directed)
    for number, (_, _, data) in enumerate(random_graph.edges(data=True)):
        data["weight"] = number % 7 + 1
    matrix = nx.to_scipy_sparse_array(random_graph)
    for weighted in [False, True]:
        expected = np.nan_to_num(
            shortest_path(matrix, indices=0, unweighted=not weighted), posinf=-1
        )
        for given in [
            random_graph,
            matrix,
            sparse.coo_matrix(matrix),
            nx.to_dict_of_dicts(random_graph),
        ]:
            assert (
                graph.distances(given, 0, weighted=weighted).distance.tolist() == expected.tolist()
            )


def test_node_labels_come_back_as_they_were_given():
    route = graph.solve(nx.grid_2d_graph(1, 3), (0, 0), (0, 2))
    assert route.path == ((0, 0), (0, 1), (0, 2))
    assert graph.verify(nx.grid_2d_graph(1, 3), (0, 0), (0, 2), route)
    assert graph.solve("1 2 5\n2 7 5", 1, 7, weighted=True).path == ("1", "2", "7")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fewest.open_lock([201], "0202"), "strings"),
        (lambda: fewest.open_lock("0201", "0202"), "list of codes"),
        (lambda: fewest.is_valid_sudoku([["x1"] * 9] * 9), "x1"),
        (lambda: lock.solve('{"deadend": [], "target": "0"}'), "rename"),
        (lambda: lock.solve(SAMPLES / "lock/pasted.txt"), "more than one"),
        (lambda: lock.solve(SAMPLES / "nowhere.txt"), "nowhere.txt"),
        (lambda: lock.solve([], "0", timeout=-1), "timeout"),
        (lambda: maze.solve(WALLS, start=(9, 9)), "9,9"),
        (lambda: maze.solve(WALLS, start=(-1, 0)), "-1"),
        (lambda: maze.solve(WALLS * 256), "256"),
        (lambda: maze.solve(np.zeros((0, 3), int)), "no cells"),
        (lambda: maze.count(WALLS, fewest_breaks=True), "--count"),
        (lambda: graph.solve("a b", "a", "Kazan"), "Kazan"),
        (lambda: graph.Graph([("a", "b", -1)], weighted=True), "negative"),
        (lambda: graph.Graph([(1, "1")]), "print alike"),
        (lambda: sudoku.check_many(DIGITS[None] + 256), "256"),
        (lambda: sudoku.solve_many(DIGITS[None] + 9), "board"),
        (lambda: sudoku.check_many([PUZZLE, PUZZLE[:80]]), "item 1"),
        (lambda: sudoku.verify_many([PUZZLE], []), "0 answers"),
        (lambda: sudoku.generate(1, clues=10), "17"),
    ],
)
def test_bad_input_raises_a_value_error_that_names_it(call, message):
    with pytest.raises(fewest.InputError, match=message) as raised:
        call()
    assert isinstance(raised.value, ValueError)


def test_an_assumption_is_a_warning():
    with pytest.warns(fewest.AssumptionWarning, match="no header"):
        assert lock.solve("0001 0002,0003").distance == 5
