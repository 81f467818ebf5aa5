"""Every kind of input gives the same answer, and bad input a clear error."""

import gzip
import json
import pickle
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
TYPES = [bool, np.uint8, np.int8, np.int16, ">i4", np.uint32, np.int64, ">u8", np.float32]
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
DIGITS = np.array([int(c) for c in PUZZLE.replace(".", "0")])
WALLS = np.array([[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]])


def layouts(array):
    """The same values in C order, in Fortran order, reversed, with gaps, unaligned and masked."""
    unaligned = np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)
    return [
        unaligned,
        np.ma.array(array),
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
    found = graph.solve(nx.grid_2d_graph(1, 3), (0, 0), (0, 2))
    assert found.path == ((0, 0), (0, 1), (0, 2))
    assert graph.verify(nx.grid_2d_graph(1, 3), found, start=(0, 0), goal=(0, 2))
    assert graph.solve("1 2 5\n2 7 5", 1, 7, weighted=True).path == ("1", "2", "7")


@pytest.mark.parametrize(
    ("given", "start", "goal", "path"),
    [
        ({"a": [("b", 5)], "b": [("c", 1)]}, "a", "c", ("a", "b", "c")),
        ({(0, 0): [(0, 1)]}, (0, 0), (0, 1), ((0, 0), (0, 1))),
        ({"n": 3, "edges": [[0, 1], [1, 2]]}, 2, 0, (2, 1, 0)),
        ([["007", "8"], ["8", "9"]], "007", "9", ("007", "8", "9")),
        ([["7", "8"], ["8", "9"]], "7", "9", ("7", "8", "9")),
        (np.array([[5, 6], [6, 7], [7, 8]]), np.int8(5), 7, (5, 6, 7)),
        (nx.path_graph(3).edges, 0, 2.0, (0, 1, 2)),
        (zip("ab", "bc", strict=True), "a", "c", ("a", "b", "c")),
    ],
)
def test_a_graph_is_read_from_the_usual_python_values(given, start, goal, path):
    assert graph.solve(given, start, goal, weighted=False).path == path


def test_a_graph_keeps_the_ends_that_came_with_it():
    problem = {"n": 4, "edges": [[0, 1], [1, 2], [2, 3]], "source": 0, "destination": 2}
    for given in [problem, graph.Graph(problem), pickle.loads(pickle.dumps(graph.Graph(problem)))]:
        assert graph.solve(given).path == (0, 1, 2)
        assert graph.solve(given, goal=3).distance == 3
        assert graph.count(given, 3) == 1
        assert graph.distances(given).distance.tolist() == [0, 1, 2, 3]
        assert graph.verify(given, [0, 1, 2]).verdict == "correct"
    with pytest.raises(fewest.InputError, match="no node to start from"):
        graph.solve([("a", "b")])
    with pytest.raises(fewest.InputError, match="no node to go to"):
        graph.solve([("a", "b")], "a")


@pytest.mark.filterwarnings("ignore::fewest.AssumptionWarning")
def test_a_first_line_in_doubt_is_refused_only_where_it_matters():
    contest = "5 3\n1 2\n2 3\n2 4\n"
    assert graph.solve(contest, 1, 4).distance == 2
    for ask in [lambda: graph.solve(contest, 1, 5), lambda: graph.Graph(contest)]:
        with pytest.raises(fewest.InputError, match='input_format="contest"'):
            ask()


@pytest.mark.parametrize("pair", [tuple, list])
def test_neighbours_may_be_paired_with_weights(pair):
    roads = {1: [pair([2, 5]), pair([3, 9])], 2: [pair([3, 1])]}
    assert graph.solve(roads, 1, 3, weighted=True) == fewest.Outcome(6, (1, 2, 3))


def test_a_lock_without_a_target_has_the_wheels_that_its_parts_show():
    assert lock.distances(slots=np.array([2, 2, 2])).tolist() == [1, 3, 3, 1]
    assert lock.distances(iter(["01"]), slots=2).tolist() == [1, 1, 1]


@pytest.mark.parametrize(
    ("read", "generator"),
    [(lock.Lock, lock.generate(1, slots=[16, 6, 9])), (sudoku.Board, sudoku.generate(1))],
)
def test_a_generated_row_is_the_puzzle_that_its_json_is(read, generator):
    for row in generator.rows(50):
        assert read(row) == read(json.dumps(row))


def test_a_generated_board_keeps_its_boxes():
    row = sudoku.generate(1, box=(3, 2))[0]
    assert sudoku.Board(row).box == (3, 2)
    assert sudoku.verify_many([row], [row["answer"]]).tolist() == ["correct"]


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
        (lambda: lock.solve(["0001"], "0002", deadends=["0003"]), "once"),
        (lambda: lock.solve_many([lock.Lock([], "1"), {"deadends": []}]), "item 1"),
        (lambda: lock.solve_many(lock.generate(1)), "endless"),
        (lambda: lock.solve_many(SAMPLES / "lock/cases.jsonl"), "`read`"),
        (lambda: maze.solve(maze.generate(1)), "endless"),
        (lambda: maze.solve(maze.Maze(WALLS), wall=0), "already built"),
        (lambda: maze.solve(sparse.csr_array(WALLS)), "toarray"),
        (lambda: maze.solve(WALLS, timeout="soon"), "timeout: `soon`"),
        (lambda: maze.solve(WALLS, moves=0), "`0`"),
        (lambda: maze.solve(WALLS, start=(0.5, 0)), "0.5"),
        (lambda: maze.solve(np.broadcast_to(0, (10**6, 10**6))), "limit"),
        (lambda: maze.solve({(0, 0): 1}), "cannot read"),
        (lambda: maze.verify_many(["S.E", "S?E"], [2, 2]), "item 1"),
        (lambda: maze.verify_many(["S.E"] * 2, "22"), "sequence"),
        (lambda: maze.Prepared(WALLS).solve_many([[0, 0, 0, 0], [0]]), "shape"),
        (lambda: maze.draw(WALLS, show="walls"), "path, distances"),
        (lambda: graph.Graph("roads.csv"), "cannot open roads.csv"),
        (lambda: graph.Graph([("a", "b", None)], weighted=True), "not a number"),
        (lambda: graph.Graph([("a", "b", 10**19 + 1)], weighted=True), "exact"),
        (lambda: graph.Graph(sparse.eye(2, dtype=complex), weighted=True), "complex"),
        (lambda: graph.solve_many("a b", [("a", "b"), ("a", "z")]), "item 1"),
        (lambda: sudoku.Board(np.broadcast_to(0, (10**6, 10**6))), "limit"),
        (lambda: sudoku.check_many(DIGITS[None] - 2), "-2"),
        (lambda: maze.solve(WALLS, start=(9, 9)), "9,9"),
        (lambda: maze.solve(WALLS, start=(-1, 0)), "-1"),
        (lambda: maze.solve(WALLS * 256), "256"),
        (lambda: maze.solve(np.zeros((0, 3), int)), "no cells"),
        (
            lambda: maze.count(WALLS, fewest_breaks=True),
            r"count\(\) cannot be combined with fewest_breaks=True",
        ),
        (lambda: graph.solve("a b", "a", "Kazan"), "Kazan"),
        (lambda: graph.Graph([("a", "b", -1)], weighted=True), "negative"),
        (lambda: graph.Graph([(1, "1")]), "print alike"),
        (lambda: sudoku.check_many(DIGITS[None] + 256), "261"),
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


@pytest.mark.parametrize("verb", [lock.solve, maze.solve, sudoku.solve, graph.Graph])
def test_an_unknown_option_is_a_type_error_that_lists_the_known(verb):
    with pytest.raises(TypeError, match="'colour'.*input_format"):
        verb("", colour=True)


def test_a_note_is_a_warning_about_the_caller_s_line():
    with pytest.warns(fewest.AssumptionWarning, match="weighted=True uses them") as warned:
        graph.solve("a b 5", "a", "b")
    assert [warning.filename for warning in warned] == [__file__]
