"""Weights, all pairs and costs beside their peers: one thread, answers checked.

pip install . scipy tcod dijkstra3d
python bench/python/paths.py [--data FOLDER]
"""

import argparse
from pathlib import Path

import dijkstra3d
import fewest
import numpy as np
from main import kronecker, race, row
from scipy import sparse
from scipy.sparse import csgraph

# A round of SciPy takes seconds.
FEW_ROUNDS = 3


def weighted_search() -> None:
    nodes, edges, rng = 1 << 20, 8_000_000, np.random.default_rng(18)
    ends = np.divmod(np.unique(rng.integers(0, nodes * nodes, edges)), nodes)
    weights = rng.integers(1, 256, len(ends[0])).astype(float)
    matrix = sparse.csr_array((weights, np.array(ends, np.int32)), shape=(nodes, nodes))
    graph = fewest.graph.Graph(matrix, weighted=True)

    expected = np.nan_to_num(csgraph.dijkstra(matrix, indices=0), posinf=-1)
    assert (fewest.graph.distances(graph, 0, threads=1).distance == expected).all()
    ours, theirs = race(
        lambda: fewest.graph.distances(graph, 0, threads=1),
        lambda: csgraph.dijkstra(matrix, indices=0, return_predecessors=True),
    )
    row("one weighted search, 2^20 nodes, 8 million edges", ours, "scipy `dijkstra`", theirs, 4)


def all_pairs(data: Path | None) -> None:
    name = "wiki-Vote" if data else "Kronecker 2^12"
    ids = np.loadtxt(data / "graph/wiki-Vote.txt", np.int32).T if data else kronecker(12)
    nodes, ends = np.unique(ids, return_inverse=True)
    ends = ends.reshape(2, -1).astype(np.int32)
    matrix = sparse.csr_array((np.ones(ends.shape[1]), ends), shape=(len(nodes),) * 2)
    graph = fewest.graph.Graph(matrix)

    expected = np.nan_to_num(csgraph.shortest_path(matrix, unweighted=True), copy=False, posinf=-1)
    assert (fewest.graph.matrix(graph, threads=1) == expected).all()
    ours, theirs = race(
        lambda: fewest.graph.matrix(graph, threads=1),
        lambda: csgraph.shortest_path(matrix, unweighted=True),
        rounds=FEW_ROUNDS,
    )
    row(f"all pairs by moves, {name}", ours, "scipy `shortest_path`", theirs, 10)


def field_of_costs() -> None:
    costs = np.random.default_rng(19).integers(1, 10, (1000, 1000), np.uint8)
    # The order that dijkstra3d would otherwise copy the costs into.
    by_columns = np.asfortranarray(costs)

    def ours() -> object:
        return fewest.maze.distances(costs, (0, 0), costs=True, threads=1)

    def theirs() -> object:
        return dijkstra3d.distance_field(by_columns, (0, 0), connectivity=4)

    assert np.array_equal(np.asarray(ours()), np.asarray(theirs()))
    times = race(ours, theirs)
    row("a 1000×1000 field of costs 1 to 9", times[0], "dijkstra3d", times[1], 5)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time paths with costs beside their peers.")
    parser.add_argument("--data", type=Path, help="a folder with graph/wiki-Vote.txt")
    options = parser.parse_args()
    print("\n### paths from Python\n\n| work | fewest | peer | its time | ratio | target |")
    print("|---|--:|---|--:|--:|---|")
    weighted_search()
    all_pairs(options.data)
    field_of_costs()


if __name__ == "__main__":
    main()
