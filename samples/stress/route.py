"""A contest program with a mistake: the fewest edges from node 1 to node n, or -1."""

from collections import deque

n, m = map(int, input().split())
near: list[list[int]] = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    near[a].append(b)

moves, queue = {1: 0}, deque([1])
while queue:
    node = queue.popleft()
    for other in near[node]:
        if other not in moves:
            moves[other] = moves[node] + 1
            queue.append(other)
print(moves.get(n, -1))
