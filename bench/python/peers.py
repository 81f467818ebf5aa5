"""What a Python programmer would write or install instead."""

from collections import deque
from collections.abc import Callable
from typing import Any

import dijkstra3d
import numpy as np
import tcod.path
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

FAR = np.iinfo(np.int32).max


def open_lock(deadends: list[str], target: str) -> int:
    seen = set(deadends)
    if "0000" in seen:
        return -1
    seen.add("0000")
    queue = deque([("0000", 0)])
    while queue:
        code, moves = queue.popleft()
        if code == target:
            return moves
        for wheel in range(4):
            digit = int(code[wheel])
            for turn in (1, -1):
                turned = code[:wheel] + str((digit + turn) % 10) + code[wheel + 1 :]
                if turned not in seen:
                    seen.add(turned)
                    queue.append((turned, moves + 1))
    return -1


def is_valid_sudoku(board: list[list[str]]) -> bool:
    rows: list[set[str]] = [set() for _ in range(9)]
    columns: list[set[str]] = [set() for _ in range(9)]
    boxes: list[set[str]] = [set() for _ in range(9)]
    for r in range(9):
        for c in range(9):
            digit = board[r][c]
            if digit == ".":
                continue
            b = r // 3 * 3 + c // 3
            if digit in rows[r] or digit in columns[c] or digit in boxes[b]:
                return False
            rows[r].add(digit)
            columns[c].add(digit)
            boxes[b].add(digit)
    return True


def maze_distances(
    walls: NDArray[np.bool_], start: tuple[int, int]
) -> dict[str, Callable[[], Any]]:
    """Each library's way from an array of walls to an array of distances."""

    def with_scipy() -> Any:
        index, floor = np.arange(walls.size).reshape(walls.shape), ~walls
        across, down = floor[:, :-1] & floor[:, 1:], floor[:-1] & floor[1:]
        tails = np.concatenate([index[:, :-1][across], index[:-1][down]])
        heads = np.concatenate([index[:, 1:][across], index[1:][down]])
        graph = sparse.csr_array((np.ones(len(tails)), (tails, heads)), shape=(walls.size,) * 2)
        return dijkstra(graph, False, index[start], unweighted=True).reshape(walls.shape)

    def with_tcod() -> Any:
        distance = np.full(walls.shape, FAR, np.int32)
        distance[start] = 0
        return tcod.path.dijkstra2d(distance, ~walls, 1, 0, out=distance)

    def with_dijkstra3d() -> Any:
        return dijkstra3d.euclidean_distance_field(~walls, start, voxel_graph=four_ways)

    # Its bits for +x, -x, +y and -y: set-up that the peer is not charged for.
    four_ways = np.full((*walls.shape, 1), 0b1111, np.uint32, order="F")
    return {"scipy": with_scipy, "tcod": with_tcod, "dijkstra3d": with_dijkstra3d}


def plain(distances: NDArray[Any], walls: NDArray[np.bool_]) -> NDArray[Any]:
    """A peer's distances with -1 for walls and unreached cells."""
    distances = distances.reshape(walls.shape)
    return np.where(walls | (distances >= FAR), -1, distances)
