"""A solution to LeetCode 752 with a mistake. Find it with `fewest lock stress`."""

from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        seen = {"0000", *deadends}
        queue = deque([("0000", 0)])
        while queue:
            code, moves = queue.popleft()
            if code == target:
                return moves
            for wheel in range(4):
                for turn in (1, -1):
                    digit = (int(code[wheel]) + turn) % 10
                    near = f"{code[:wheel]}{digit}{code[wheel + 1 :]}"
                    if near not in seen:
                        seen.add(near)
                        queue.append((near, moves + 1))
        return -1
