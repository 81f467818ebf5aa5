class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        cells = {(r, c): kind for r, row in enumerate(grid) for c, kind in enumerate(row)}
        queue = [(cell, 0) for cell in cells if cells[cell] == 2]
        minute = 0
        while queue:
            (r, c), minute = queue.pop(0)
            for near in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if cells.get(near) == 1:
                    cells[near] = 2
                    queue.append((near, minute + 1))
        return -1 if 1 in cells.values() else minute
