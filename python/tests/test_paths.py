"""Costs, maps that change, and many paths in one graph."""

import itertools
import math
import pickle
from typing import Any

import fewest
import numpy as np
import pytest


def test_a_changed_map_answers_as_a_maze_of_the_same_cells() -> None:
    rng = np.random.default_rng(1)
    costs = rng.integers(0, 9, (7, 9)).astype(float)
    level = fewest.maze.Map(costs, costs=True, moves="octile")
    for _ in range(100):
        cell, start, goal = (tuple(rng.integers(0, costs.shape).tolist()) for _ in range(3))
        level[cell] = costs[cell] = rng.choice([0.5, 3, math.inf])
        expected = fewest.maze.solve(costs, start, goal, costs=True, moves="octile")
        assert level.solve(start, goal).distance == expected.distance
        assert level[cell] == costs[cell]
    copy = pickle.loads(pickle.dumps(level))
    assert [copy[cell] for cell in np.ndindex(costs.shape)] == costs.ravel().tolist()


def test_a_door_that_is_opened_again_keeps_its_cost() -> None:
    level = fewest.maze.Map([[1, 7, 1]], costs=True)
    level[0, 1] = True
    assert not level.solve((0, 0), (0, 2))
    level[0, 1] = False
    assert level.solve((0, 0), (0, 2)).distance == 8


@pytest.mark.parametrize(
    ("costs", "cell", "value", "message"),
    [
        (True, (0, 1), -3, "the cost -3 of cell 0,1 is negative"),
        (True, (0, 1), math.nan, "is not a number"),
        (True, (0, 1), "#", "True, False or a cost"),
        (False, (0, 1), 5, "costs=True"),
        (False, (0, 2), True, "outside the 1×2 map"),
        (False, (-1, 0), True, "cannot be -1"),
    ],
)
def test_a_bad_change_is_refused(costs: bool, cell: Any, value: Any, message: str) -> None:
    level = fewest.maze.Map([[0, 0]], costs=costs)
    with pytest.raises(fewest.InputError, match=message):
        level[cell] = value
    assert level.solve((0, 0), (0, 1))


def test_the_steps_of_a_flow_lead_to_the_nearest_goal() -> None:
    flow = fewest.maze.Map([[0, 0, 0, 0, 1, 0]]).flow([(0, 0), (0, 3)])
    assert flow.distance.tolist() == [[0, 1, 1, 0, -1, -1]]
    assert flow.steps[0, :, 1].tolist() == [0, -1, 1, 0, 0, 0]
    assert (flow.path_to((0, 2)), flow.path_to((0, 5))) == (((0, 2), (0, 3)), None)


def test_within_and_nearest_are_those_of_the_command() -> None:
    assert fewest.maze.distances("S~..", cost={"~": 2}, within=3).tolist() == [[0, 2, 3, -1]]
    assert fewest.graph.distances("a -> b -> c", "a", within=1).distance.tolist() == [0, 1, -1]
    assert fewest.maze.solve("S.#E", nearest=True).nearest == ((0, 0), (0, 1))


@pytest.mark.parametrize("weighted", [False, True])
def test_a_matrix_and_many_queries_agree_with_single_searches(weighted: bool) -> None:
    edges = np.random.default_rng(2).integers(0, 40, (120, 3)).tolist()
    graph = fewest.graph.Graph(
        edges if weighted else [edge[:2] for edge in edges],
        directed=True,
        weighted=weighted,
        input_format="edges",
    )
    nodes = list(graph.nodes)
    expected = np.stack([fewest.graph.distances(graph, node).distance for node in nodes])
    found = fewest.graph.matrix(graph)
    assert found.dtype == expected.dtype
    assert (found == expected).all()
    assert (fewest.graph.matrix(graph, nodes[::-3], nodes[5]) == expected[::-3, 5:6]).all()
    queries = list(itertools.product(nodes, nodes))
    assert (fewest.graph.solve_many(graph, queries) == expected.ravel()).all()


def test_a_matrix_that_cannot_fit_is_refused() -> None:
    with pytest.raises(fewest.InputError, match="does not fit in memory"):
        fewest.graph.matrix("a b", ["a"] * 10**6, ["b"] * 10**6)


def test_a_search_with_costs_keeps_whole_sums_exact_and_names_a_bad_move() -> None:
    found = fewest.search.solve_with_costs(0, lambda n: [(n + 1, 2**60 + 1)], 3)
    assert found.distance == 3 * 2**60 + 3
    with pytest.raises(fewest.InputError, match="the move from 'a' to 'b' is -1"):
        fewest.search.solve_with_costs("a", lambda _: [("b", -1)], "b")


def test_weights_are_not_ignored_in_silence():
    edges = [("a", "b", 5)]
    with pytest.warns(fewest.AssumptionWarning, match="weighted=True"):
        assert fewest.graph.solve(edges, "a", "b").distance == 1
    assert fewest.graph.solve(edges, "a", "b", weighted=False).distance == 1


def test_a_drawing_takes_the_options_of_its_verb():
    assert "→" in fewest.maze.draw("S..#E", nearest=True)
    assert "2" not in fewest.maze.draw("S...", show="distances", within=1)
