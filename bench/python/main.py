"""The Python package beside its peers: one thread, conversion included, answers checked.

pip install . scipy tcod dijkstra3d
python bench/python/main.py [GROUP...] [--data FOLDER] [--bench target/release/fewest-bench]
"""

import argparse
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import fewest
import numpy as np
import peers
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import breadth_first_order

ROUNDS = 9
MAPS = ["brc202d", "Aftershock", "maze512-1-0", "random512-10-0", "8room_000"]


def race(*contestants: Callable[[], object], rounds: int = ROUNDS) -> list[float]:
    """The median seconds of each. They take turns, so drift affects all alike."""
    times: list[list[float]] = [[] for _ in contestants]
    for _ in range(rounds):
        for contestant, taken in zip(contestants, times, strict=True):
            start = time.perf_counter()
            contestant()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken) for taken in times]


def row(work: str, ours: float, peer: str, theirs: float, target: float | None) -> None:
    def duration(seconds: float) -> str:
        size, unit = next(
            pair for pair in [(1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")] if seconds >= pair[0]
        )
        return f"{float(f'{seconds / size:.3g}'):g} {unit}"

    ratio = theirs / ours
    verdict = (
        "" if target is None else f"{target:.3g}×: {'met' if ratio >= target else '**missed**'}"
    )
    print(
        f"| {work} | {duration(ours)} | {peer} | {duration(theirs)} |",
        f"{float(f'{ratio:.3g}'):g}× | {verdict} |",
    )


def one_liner(
    work: str, ours: Callable[..., Any], peer: Callable[..., Any], cases: list[Any], target: float
) -> None:
    assert [ours(*case) for case in cases] == [peer(*case) for case in cases]
    times = race(lambda: [ours(*case) for case in cases], lambda: [peer(*case) for case in cases])
    row(work, times[0] / len(cases), "textbook Python", times[1] / len(cases), target)


def classics(bench: Path) -> None:
    rng = random.Random(10)
    samples = [[f"{code:04}" for code in rng.sample(range(1, 10_000), 501)] for _ in range(50)]
    locks = [(codes[1:], codes[0]) for codes in samples]
    one_liner("`open_lock`, 500 deadends", fewest.open_lock, peers.open_lock, locks, 500)

    puzzles = [item["puzzle"] for item in fewest.sudoku.generate(10, clues=30).rows(1000)]
    boards = [([list(puzzle[at : at + 9]) for at in range(0, 81, 9)],) for puzzle in puzzles]
    one_liner(
        "`is_valid_sudoku`, 30 clues", fewest.is_valid_sudoku, peers.is_valid_sudoku, boards, 8
    )

    array = np.tile(
        np.stack([fewest.sudoku.Board(puzzle).cells for puzzle in puzzles]), (1000, 1, 1)
    )
    assert fewest.sudoku.check_many(array, threads=1).all()
    (ours,) = race(lambda: fewest.sudoku.check_many(array, threads=1))
    row(
        "`check_many`, a million boards",
        ours,
        "the Rust call",
        in_rust(bench, "boards", array),
        1 / 1.5,
    )


def in_rust(bench: Path, kind: str, array: NDArray[Any]) -> float:
    """The seconds that the library takes on the same batch."""
    with tempfile.NamedTemporaryFile() as file:
        array.tofile(file.name)
        return float(subprocess.check_output([bench, "python", "--as-peer", kind, file.name]))


def small_mazes(bench: Path) -> None:
    rows = fewest.maze.generate(10, size=31).rows(10_000)
    text = "".join("".join(item["puzzle"]) for item in rows).encode()
    walls = np.frombuffer(text, np.uint8).reshape(-1, 31, 31) == ord("#")
    batches: dict[str, Callable[[], NDArray[Any]]] = {
        "rows": lambda: fewest.maze.solve_many(rows, threads=1),
        "an array": lambda: fewest.maze.solve_many(walls, (1, 1), (29, 29), threads=1),
    }
    assert all(
        solve().tolist() == [item["distance"] for item in rows] for solve in batches.values()
    )
    rust = in_rust(bench, "mazes", walls) / len(rows)
    for form, taken in zip(batches, race(*batches.values()), strict=True):
        row(
            f"`solve_many`, 31×31 mazes as {form}",
            taken / len(rows),
            "the Rust call",
            rust,
            1 / 1.5,
        )


def mazes(data: Path | None) -> None:
    ours_times, best_times = [], []
    for number, name in enumerate(MAPS):
        if data:
            walls = fewest.maze.Maze(data / f"maze/{name}.map", start=(0, 0), goal=(0, 0)).walls
        else:
            name = f"{7 * number}% noise"
            walls = np.random.default_rng(number).random((512, 512)) < 0.07 * number
        floor = np.argwhere(~walls)
        start = (int(floor[len(floor) // 2][0]), int(floor[len(floor) // 2][1]))

        def ours(walls: Any = walls, start: tuple[int, int] = start) -> Any:
            return fewest.maze.distances(walls, start=start, threads=1)

        rivals = peers.maze_distances(walls, start)
        assert all((peers.plain(rival(), walls) == ours()).all() for rival in rivals.values())
        taken, *theirs = race(ours, *rivals.values())
        best, rival_name = min(zip(theirs, rivals, strict=True))
        row(f"maze distances, {name}", taken, rival_name, best, None)
        ours_times.append(taken)
        best_times.append(best)
    means = [statistics.geometric_mean(times) for times in (ours_times, best_times)]
    row("maze distances, geometric mean", means[0], "the best of three", means[1], 10)


def kronecker(scale: int) -> NDArray[np.int32]:
    """The two ends of each edge of a Graph500 graph, in which a few nodes have most edges."""
    edges, rng = 16 << scale, np.random.default_rng(4)
    ends = np.zeros((2, edges), np.int32)
    for _ in range(scale):
        quarter = rng.random(edges, np.float32)
        ends <<= 1
        ends[0] |= quarter >= 0.76
        ends[1] |= ((quarter >= 0.57) & (quarter < 0.76)) | (quarter >= 0.95)
    return rng.permutation(1 << scale).astype(np.int32)[ends]


def graph() -> None:
    scale = 20
    ends = kronecker(scale)
    one_way = sparse.csr_array(
        (np.ones(ends.shape[1]), (ends[0], ends[1])), shape=(1 << scale,) * 2
    )
    matrix, start = (one_way + one_way.T).tocsr(), int(ends[0, 0])
    built = fewest.graph.Graph(matrix, weighted=False)

    order, before = breadth_first_order(matrix, start)
    found = fewest.graph.distances(built, start, threads=1).distance
    assert (found >= 0).sum() == len(order)
    assert (found[order[1:]] == found[before[order[1:]]] + 1).all()
    ours, theirs = race(
        lambda: fewest.graph.distances(built, start, threads=1),
        lambda: breadth_first_order(matrix, start),
    )
    row("graph distances, Kronecker 2^20", ours, "scipy `breadth_first_order`", theirs, 5)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the Python package beside its peers.")
    parser.add_argument("--data", type=Path, help="a folder with the maps in maze/")
    parser.add_argument("--bench", type=Path, default=Path("target/release/fewest-bench"))
    parser.add_argument("groups", nargs="*", help="of classics, small-mazes, mazes and graph")
    options = parser.parse_args()
    print("\n### python\n\n| work | fewest | peer | its time | ratio | target |")
    print("|---|--:|---|--:|--:|---|")
    groups: dict[str, Callable[[], None]] = {
        "classics": lambda: classics(options.bench),
        "small-mazes": lambda: small_mazes(options.bench),
        "mazes": lambda: mazes(options.data),
        "graph": graph,
    }
    for name in options.groups or groups:
        groups[name]()


if __name__ == "__main__":
    main()
