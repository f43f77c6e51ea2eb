"""The searches that a student would write for 3x3, as baselines. Boards are tuples with 0 for the blank."""

import heapq
from collections import deque
from collections.abc import Iterator

Tiles = tuple[int, ...]
START, GOAL = (1, 3, 5, 2, 4, 6, 7, 8, 0), (4, 6, 7, 5, 8, 1, 2, 3, 0)
STEPS = [[abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for b in range(9)] for a in range(9)]
NEIGHBOURS = [[b for b in range(9) if STEPS[a][b] == 1] for a in range(9)]


def successors(board: Tiles) -> Iterator[Tiles]:
    blank = board.index(0)
    for cell in NEIGHBOURS[blank]:
        moved = list(board)
        moved[blank], moved[cell] = moved[cell], 0
        yield tuple(moved)


def breadth_first(start: Tiles = START, goal: Tiles = GOAL) -> int:
    seen, queue = {start}, deque([(start, 0)])
    while queue:
        board, depth = queue.popleft()
        for moved in successors(board):
            if moved == goal:
                return depth + 1
            if moved not in seen:
                seen.add(moved)
                queue.append((moved, depth + 1))
    return -1


def a_star(start: Tiles = START, goal: Tiles = GOAL) -> int:
    home = [goal.index(tile) for tile in range(9)]

    def manhattan(board: Tiles) -> int:
        return sum(STEPS[cell][home[tile]] for cell, tile in enumerate(board) if tile)

    closed: set[Tiles] = set()
    heap = [(manhattan(start), 0, start)]
    while heap:
        _, minus_depth, board = heapq.heappop(heap)
        if board == goal:
            return -minus_depth
        if board not in closed:
            closed.add(board)
            for moved in successors(board):
                if moved not in closed:
                    heapq.heappush(heap, (1 - minus_depth + manhattan(moved), minus_depth - 1, moved))
    return -1
