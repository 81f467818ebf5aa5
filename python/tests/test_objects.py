"""Arrays, tables and graphs of other libraries go by their type, and never through a reader."""

import pickle
import random

import fewest
import networkx as nx
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from fewest import graph, lock, maze, sudoku
from scipy import sparse

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
DIGITS = np.array([int(c) for c in PUZZLE.replace(".", "0")])
ROADS = {"target": ["b", "c", "c"], "id": [7, 8, 9], "source": ["a", "b", "a"], "km": [1, 2.5, 9]}
TABLES = [pd.DataFrame, pa.table]


def refusal(call):
    with pytest.raises(fewest.InputError) as raised:
        call()
    return str(raised.value)


@pytest.mark.parametrize("table", [*TABLES, dict, lambda it: pd.DataFrame(it).to_dict("records")])
def test_a_table_s_columns_go_by_name(table):
    roads = table(ROADS)
    assert graph.solve(roads, "c", "a", directed=True, weighted=False).distance is None
    assert graph.solve(roads, "a", "c", weighted=True).distance == 3.5
    assert graph.solve(roads, "a", "c", weighted="id").distance == 9
    with pytest.warns(fewest.AssumptionWarning, match="weights were ignored"):
        assert graph.solve(roads, "c", "a", directed=True, columns=[1, 3]).distance == 1
    assert "'miles'" in refusal(lambda: graph.Graph(roads, weighted="miles"))


@pytest.mark.parametrize("table", TABLES)
def test_a_table_whose_ends_cannot_be_told_is_refused(table):
    unclear = table({"year": [1, 2], "p": [3, 4], "q": [4, 5]})
    assert "columns=" in refusal(lambda: graph.Graph(unclear))
    gap = table({"source": [1, None], "target": [2, 3]})
    assert "where a node should be" in refusal(lambda: graph.Graph(gap))


def test_named_tuples_and_tables_of_queries_go_by_name_too():
    edges = pd.DataFrame(ROADS).itertuples()
    trips = pd.DataFrame({"goal": ["c", "a"], "start": ["a", "c"]})
    assert graph.solve_many(edges, trips, directed=True, weighted=False).tolist() == [1, -1]
    places = pd.DataFrame({"start_col": [2], "goal_row": [1], "goal_col": [2], "start_row": [0]})
    assert maze.solve_many(np.zeros((1, 3, 3)), queries=places, wall=2).tolist() == [1]


def test_what_only_looks_like_a_graph_is_refused():
    assert "`edges`" in refusal(lambda: graph.Graph(nx.path_graph(3).nodes))
    assert "-1" in refusal(lambda: graph.Graph(np.eye(4) - 1))


def test_whole_ids_stay_whole_beside_float_weights():
    rows = np.array([[0, 1, 0.5], [1, 2, 2], [2, 3, 1], [3, 4, 1]])
    for given in [rows, pd.DataFrame(rows), pd.DataFrame(rows, columns=["u", "v", "w"])]:
        assert repr(graph.solve(given, 0, 2, weighted=True).path) == "(0, 1, 2)"


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_every_form_of_a_networkx_graph_gives_its_distances(kind):
    rng, whole = random.Random(5), kind()
    names = rng.sample(range(100), 12)
    for _ in range(40):
        whole.add_edge(*rng.sample(names, 2), length=rng.randint(1, 9), year=2000)
    expected = nx.single_source_dijkstra_path_length(whole, names[0], weight="length")
    lightest = {"weight": "length", "multigraph_weight": min}
    views = [whole, whole.edges, whole.edges(data=True), whole.edges(data="length"), whole.adj]
    views += [nx.to_dict_of_dicts(whole), nx.node_link_data(whole)]
    views += [nx.to_pandas_adjacency(whole, **lightest), whole.subgraph(names)]
    if whole.is_multigraph():
        views.append(whole.edges(keys=True, data=True))
    for view in views:
        found = graph.distances(view, names[0], weighted="length")
        assert {node: found[node] for node in whole if found[node] is not None} == expected
    assert "'length'" in refusal(lambda: graph.Graph(whole, weighted=True))


def test_an_undirected_graph_stays_two_way_and_an_infinite_weight_closes_an_edge():
    assert graph.solve(nx.Graph([(0, 1)]), 1, 0, directed=True).distance == 1
    assert graph.solve(nx.DiGraph([(0, 1)]), 1, 0, directed=False).distance == 1
    closed = sparse.csr_array([[0, np.inf, 4], [0, 0, 0], [0, 1, 0]])
    for given in [closed, [(0, 1, np.inf), (0, 2, 4), (2, 1, 1)]]:
        assert graph.solve(given, 0, 1, weighted=True).distance == 5


@pytest.mark.parametrize("gap", [np.nan, np.inf])
def test_where_a_matrix_marks_its_gaps_zero_is_a_free_edge(gap):
    matrix = np.array([[0, 0, gap], [gap, 0, 3], [gap, gap, 0]])
    for given in [matrix, matrix.tolist(), np.ma.masked_invalid(matrix)]:
        assert graph.solve(given, 0, 2, weighted=True) == fewest.Outcome(3, (0, 1, 2))
        assert not graph.solve(given, 2, 0, weighted=False)


@pytest.mark.parametrize(
    ("given", "distances"),
    [
        (np.array([[0, 1], [0, 0]]), {"matrix": None, "edges": 1}),
        ([[0, 1, 5], [0, 0, 1], [2, 1, 0]], {"matrix": 2, "edges": 1}),
        ([[1, 2], [0, 2], [0, 1]], {"adjacency": 1, "edges": 1}),
    ],
)
def test_rows_with_two_readings_name_the_keyword_that_decides(given, distances):
    for form, distance in distances.items():
        assert f"input_format={form!r}" in refusal(lambda: graph.Graph(given))
        assert graph.solve(given, 1, 0, input_format=form, weighted=False).distance == distance


@pytest.mark.parametrize(
    "given",
    [
        [[1], [2], []],
        [[(1, 4)], [(2, 1)], []],
        [[0, 1], [1, 2]],
        [[0, 1, 0], [0, 0, 1], [0, 0, 0]],
        {(0, 1): 5, (1, 2): 1},
        {"graph": [[1], [2], []]},
        {"isConnected": [[1, 1, 0], [1, 1, 1], [0, 1, 1]]},
        {"nodes": [0, 1, 2], "edges": [(0, 1), (1, 2)]},
        {0: np.array([1]), 1: {2}, 2: None},
    ],
)
def test_lists_and_dicts_mean_what_their_json_does(given):
    assert graph.solve(given, 0, 2, weighted=False).path == (0, 1, 2)


def test_large_weights_are_exact_and_survive_pickling():
    large = 2**53 + 1
    matrix = sparse.csr_array(np.array([[0, large], [0, 0]]))
    for given in [f"0 -> 1: {large}", [(0, 1, large)], matrix]:
        restored = pickle.loads(pickle.dumps(graph.Graph(given, weighted=True)))
        assert graph.solve(restored, 0, 1).distance == large


def test_a_batch_of_mazes_is_the_same_in_every_form():
    rows = maze.generate(seed=2, size=(7, 9), style="braided").rows(40)
    expected = [row["distance"] for row in rows]
    drawings = [row["puzzle"] for row in rows]
    tokens = np.array([[["?#.SE".index(c) for c in line] for line in it] for it in drawings])
    legend = {"wall": 1, "floor": 2, "start_mark": 3, "goal_mark": 4}
    for given in [rows, drawings, pd.DataFrame(rows), pa.Table.from_pylist(rows)["puzzle"]]:
        assert maze.solve_many(given).tolist() == expected
    for given in [tokens, list(tokens), tokens.astype(np.float32), tokens.tolist()]:
        assert maze.solve_many(given, **legend).tolist() == expected
    built = [maze.Maze("\n".join(it)) for it in drawings]
    assert built == [maze.Maze(it) for it in drawings]
    queries = [(it.starts[0], it.goals[0]) for it in built]
    for given in [tokens == 1, built]:
        assert maze.solve_many(given, queries=queries).tolist() == expected
        assert set(maze.verify_many(given, expected, queries=queries)) == {"correct"}
    assert "39 queries" in refusal(lambda: maze.solve_many(built, queries=queries[1:]))
    tokens[5][tokens[5] == 4] = 2
    assert refusal(lambda: maze.solve_many(tokens, **legend)).startswith("item 5: no cell")


@pytest.mark.parametrize(
    ("given", "options"),
    [
        ([[0, 100, 0], [0, -1, 0], [0, 0, 0]], {"wall": [100, -1]}),
        ([[1, np.inf, 1], [1, np.inf, 1], [1, 1, 1]], {"wall": np.inf}),
        ([[0, np.inf, 0], [0, 1, 0], [0, 0, 0]], {}),
        ([[0, None, 0], [0, np.nan, 0], [0, 0, 0]], {"wall": np.nan}),
        (np.ma.masked_equal([[0, 7, 0], [0, 7, 0], [0, 0, 0]], 7), {}),
        (np.array([1, 0, 1, 1, 0, 1, 1, 1, 1], bool), {"floor": True}),
        ([["S", 1, 0], [0, 1, 0], [0, 0, 0]], {}),
        (pd.DataFrame([list(".+."), list(".+."), list("...")]), {}),
        ({"grid": [" #", " #", "   "]}, {}),
        ([[1, 9, 1], [1, 9, 1], [1, 1, 1]], {"costs": True}),
    ],
)
def test_the_cells_of_a_maze_take_any_tokens(given, options):
    posed = maze.Maze(given, (0, 0), (0, 2), **options)
    assert maze.solve(posed).distance == maze.solve(pickle.loads(pickle.dumps(posed))).distance == 6
    assert not posed.walls.flags.writeable


def test_a_dict_gives_a_maze_its_ends_and_breaks():
    grid = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]
    assert maze.solve({"grid": grid, "sx": 2, "sy": 0, "end_pos": [0, 0], "k": 1}).distance == 2
    assert maze.solve(["#.#", "#.#", "#.#", "#.#"]).distance == 3
    assert "'start'" in refusal(lambda: maze.solve({"grid": grid, "strat": [1, 0]}))
    assert "floor=" in refusal(lambda: maze.solve([[0, 2], [3, 0]], wall=0))


def test_boards_come_from_columns_and_tokens():
    lines = [PUZZLE, "11" + "." * 79]
    frame = pd.DataFrame({"id": [1, 2], "mine": lines})
    for given in [pa.chunked_array([lines]), pd.Series(lines), pa.table({"puzzle": lines})]:
        assert sudoku.check_many(given).tolist() == [True, False]
    assert sudoku.check_many(frame, column="mine").tolist() == [True, False]
    board, solution = sudoku.Board(PUZZLE), sudoku.solve(PUZZLE).solution.cells
    assert sudoku.Board(np.where(DIGITS, DIGITS, np.nan)) == board
    assert sudoku.Board(DIGITS + 1, blank=1) == sudoku.Board((DIGITS + 9) % 10, blank=9) == board
    assert sudoku.Board(DIGITS * 10, symbols=range(10, 100, 10)) == board
    verdicts = sudoku.verify_many(np.stack([DIGITS + 1] * 2), [solution + 1, solution], blank=1)
    assert verdicts.tolist() == ["correct", "illegal"]
    assert "symbols=" in refusal(lambda: sudoku.Board(DIGITS, blank=5))


def test_pencil_marks_survive_pickling():
    marked = sudoku.Board("13 23 34 4\n34 4 1 2\n2 1 4 3\n4 3 2 1")
    assert pickle.loads(pickle.dumps(marked)) == marked != sudoku.Board(marked.cells)


def test_rows_of_letters_are_the_board_that_their_text_is():
    for rows in [["A..D", ".DA.", "B..C", ".CB."], ["0123456789ABCDEF", *["." * 16] * 15]]:
        assert sudoku.Board(rows) == sudoku.Board("\n".join(rows))


@pytest.mark.parametrize("table", [pd.DataFrame, pa.Table.from_pylist])
def test_a_table_of_generated_rows_is_a_batch(table):
    locks, boards = lock.generate(seed=1, distance=7).rows(3), sudoku.generate(seed=1).rows(3)
    assert lock.solve_many(table(locks)).tolist() == [7] * 3
    assert set(sudoku.verify_many(table(boards), table(boards)["answer"])) == {"correct"}
    assert lock.generate(seed=locks[0]["seed"], distance=7).rows(3) == locks


def test_messages_name_python_s_arguments():
    assert "start=" in refusal(lambda: graph.solve([("a", "b")]))
    said = refusal(lambda: maze.solve("S.E", breaks=1, moves="octile"))
    assert said.startswith('breaks= cannot be combined with moves="octile"')


def test_a_file_is_read_in_its_encoding_and_a_string_as_it_is():
    text = "Омск -> Уфа"
    for given in [text, text.encode("cp1251")]:
        assert graph.Graph(given, encoding="windows-1251").nodes == ("Омск", "Уфа")
